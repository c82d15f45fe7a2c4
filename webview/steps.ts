import { linkWords, type Step, type Triple } from '../src/protocol';
import { element, type Child } from './dom';

/** Steps are counted along the path and then the conditions. */
export type Open = (step: number, triple: number) => void;

/** `first` is the number of the row's first step. */
export function pathRow(steps: Step[], first: number, title: string, open: Open): Child {
  if (steps.length === 0) return undefined;
  const [{ direction, subject, object }] = steps;
  return element(
    'div',
    { class: 'path', role: 'group', 'aria-label': title },
    node(direction === 'forward' ? subject : object),
    ...steps.map((step, at) => stepButton(step, () => open(first + at, 0))),
  );
}

/** The rules and axioms behind the inferred steps, if there are any. */
export function explanation(steps: Step[], open: Open): Child {
  const rules = [...new Set(steps.flatMap((step) => step.rules))];
  // A path and its condition often rest on the same axiom, which is listed once.
  const items = new Map<string, HTMLElement>();
  steps.forEach(({ inferred, axioms, triples }, step) => {
    for (const { text, triple } of inferred ? axioms : []) {
      const attributes = { class: 'axiom', title: `Open ${placeOf(triples[triple])}` };
      items.set(
        text,
        element(
          'li',
          {},
          clickable(attributes, () => open(step, triple), element('bdi', {}, text)),
        ),
      );
    }
  });
  return (
    rules.length > 0 &&
    element(
      'details',
      { class: 'why' },
      element('summary', {}, `Inferred: ${rules.join(', ')}`),
      element('ul', {}, ...items.values()),
    )
  );
}

function stepButton(step: Step, open: () => void): HTMLElement {
  const { subject, object, direction, inferred, triples } = step;
  const place = placeOf(triples[0]);
  return clickable(
    {
      class: `step ${direction}${inferred ? ' inferred' : ''}`,
      title: `Open ${place}`,
      'aria-label': `${subject} ${linkWords(step)} ${object}${inferred ? ', inferred' : ''}. Open ${place}`,
    },
    open,
    element('span', { class: 'link' }, element('bdi', {}, linkWords(step))),
    node(direction === 'forward' ? object : subject),
  );
}

export function clickable(
  attributes: Record<string, string>,
  onClick: () => void,
  ...children: Child[]
): HTMLElement {
  const made = element('button', attributes, ...children);
  made.addEventListener('click', onClick);
  return made;
}

function placeOf({ file, line }: Triple): string {
  return `${file.split(/[\\/]/).at(-1)}${line ? `, line ${line}` : ''}`;
}

function node(label: string): HTMLElement {
  return element('bdi', { class: 'node' }, label);
}
