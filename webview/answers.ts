import { counted, type Answer, type Intent } from '../src/protocol';
import { element } from './dom';
import { explanation, pathRow, type Open } from './steps';
import { button } from './toolkit';

export type Send = (intent: Intent) => void;

const PAGE = 500;

/** The answers with their paths. A long list is drawn a page at a time, and says how much is left. */
export function answerList(answers: Answer[], send: Send): HTMLElement {
  const list = element('ol', { class: 'answers' });
  const more = element('p', { class: 'more' });
  function drawPage(): void {
    const from = list.childElementCount;
    list.append(...answers.slice(from, from + PAGE).map((answer, at) => answerItem(answer, from + at, send)));
    const left = answers.length - list.childElementCount;
    more.replaceChildren(
      ...(left > 0 ? [button(`Show more (${counted(left, 'answer')} left)`, drawPage)] : []),
    );
  }
  drawPage();
  return element('div', {}, list, more);
}

function answerItem({ label, value, path, conditions }: Answer, answer: number, send: Send): HTMLElement {
  const open: Open = (step, triple) => send({ type: 'openStep', answer, step, triple });
  return element(
    'li',
    { class: 'answer' },
    element('h3', { title: value, dir: 'auto' }, label),
    pathRow(path, 0, 'Path', open),
    ...conditions.map((step, at) => pathRow([step], path.length + at, 'Condition', open)),
    explanation([...path, ...conditions], open),
  );
}
