import { counted, type Answer, type Intent, type Step } from '../src/protocol';
import { element } from './dom';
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

function answerItem({ label, value, path }: Answer, answer: number, send: Send): HTMLElement {
  const [first] = path;
  const steps = path.map((each, step) => stepButton(each, () => send({ type: 'openStep', answer, step })));
  return element(
    'li',
    { class: 'answer' },
    element('h3', { title: value, dir: 'auto' }, label),
    element(
      'div',
      { class: 'path', role: 'group', 'aria-label': 'Path' },
      node(first.direction === 'forward' ? first.subject : first.object),
      ...steps,
    ),
  );
}

function stepButton(
  { subject, relation, object, direction, triples: [{ file, line }] }: Step,
  open: () => void,
): HTMLElement {
  const place = `${file.split(/[\\/]/).at(-1)}, line ${line}`;
  const made = element(
    'button',
    {
      class: `step ${direction}`,
      title: `Open ${place}`,
      'aria-label': `${subject} ${relation} ${object}. Open ${place}`,
    },
    element('span', { class: 'link' }, element('bdi', {}, relation)),
    node(direction === 'forward' ? object : subject),
  );
  made.addEventListener('click', open);
  return made;
}

function node(label: string): HTMLElement {
  return element('bdi', { class: 'node' }, label);
}
