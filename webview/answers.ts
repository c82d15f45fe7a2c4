import { memberCount, type Answer, type Intent, type Place } from '../src/protocol';
import { element, type Child } from './dom';
import { paged } from './pages';
import { explanation, pathRow, type Open } from './steps';

export type Send = (intent: Intent) => void;

/** More members than this start folded, so that what follows them stays in sight. */
const UNFOLDED_MEMBERS = 10;

export function answerList(answers: Answer[], placeOf: (at: number) => Place, send: Send): HTMLElement {
  const list = element('ol', { class: 'answers' });
  const more = paged(list, answers, 'answer', (answer, at) =>
    element(
      'li',
      { class: 'answer' },
      element('h3', { title: answer.value, dir: 'auto' }, answer.label),
      ...evidence(answer, placeOf(at), send),
    ),
  );
  return element('div', {}, list, more);
}

export function evidence(
  { path, conditions, findings, searched, members }: Answer,
  place: Place,
  send: Send,
): Child[] {
  const open: Open = (step, triple) => send({ type: 'openStep', place, step, triple });
  return [
    pathRow(path, 0, 'Path', open),
    ...conditions.map((step, at) => pathRow([step], path.length + at, 'Condition', open)),
    ...[...findings, ...searched].map((sentence) => element('p', { class: 'finding' }, sentence)),
    explanation([...path, ...conditions], open),
    members &&
      members.total > 0 &&
      element(
        'details',
        { class: 'members', ...(members.total <= UNFOLDED_MEMBERS && { open: '' }) },
        element('summary', {}, memberCount(members)),
        answerList(members.listed, (member) => ({ ...place, member }), send),
      ),
  ];
}
