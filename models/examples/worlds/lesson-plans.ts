// Turns the plan of a lesson, with its slots filled, into a script.
import { owl, rdf, rdfs, sh, skos, type Step } from '../../../src/links';
import { stagesOf, type Comparator, type Move } from '../../../src/plan';
import {
  close,
  COUNT_THEM,
  either,
  follow,
  INSTANCES,
  isNegated,
  keep,
  names,
  naming,
  oneOf,
  open,
  startAt,
  where,
  type Script,
  type Turn,
} from '../turns';
import { strideAlong, strideOf, type Stride } from './lesson-links';
import { needed, type Slots } from './slots';
import type { World } from './world';

/** The focus is what a stride reaches from a name. A plan can start there, or keep by it. */
export interface Tie {
  terms: string[];
  stride: Stride;
}

export interface Planned {
  script: Script;
  /** Some of the nodes that it ends at, whatever the conditions. */
  nodes: readonly number[];
  tie?: Tie;
}

const ALL: Record<string, string[]> = {
  classes: [owl('Class'), rdfs('Class')],
  properties: [owl('ObjectProperty'), owl('DatatypeProperty'), rdf('Property')],
  objectProperties: [owl('ObjectProperty')],
  datatypeProperties: [owl('DatatypeProperty')],
  annotationProperties: [owl('AnnotationProperty')],
  individuals: [owl('NamedIndividual')],
  concepts: [skos('Concept')],
  shapes: [sh('NodeShape')],
};
const WORDS: Partial<Record<string, Script>> = {
  count: COUNT_THEM,
  it: oneOf({ kind: 'itself' }),
  any: oneOf({ kind: 'ask' }),
  or: open({ as: 'or' }),
  used: oneOf({ kind: 'used' }),
  unused: oneOf({ kind: 'used', isNegated: true }),
  true: where(({ isValue, label }) => isValue === true && label === 'true'),
  minus: oneOf({ kind: 'compute', operator: 'difference' }),
  'some(': open({ as: 'having' }),
  'no(': open({ as: 'having', isNegated: true }),
  'highest(': open({ as: 'rank', order: 'highest', top: 1 }),
  'lowest(': open({ as: 'rank', order: 'lowest', top: 1 }),
  'descending(': open({ as: 'rank', order: 'highest' }),
  'ascending(': open({ as: 'rank', order: 'lowest' }),
  'column(': open({ as: 'column' }),
  'tally(': open({ as: 'column', aggregate: 'count' }),
  ')': close(),
  'count)': close('count'),
};

const isAmong = (forms: Step[], step: Step): boolean =>
  forms.some(
    ({ relation, direction, aspect }) =>
      step.relation === relation && step.direction === direction && step.aspect === aspect,
  );

const along = ({ forms, want }: Stride, fits: (move: Move) => boolean = () => true): Turn =>
  follow((move) => move.does.kind === 'follow' && isAmong(forms, move.does) && fits(move), want, true);

export const startingBy = ({ terms, stride }: Tie): Script => [startAt(...terms), along(stride)];

export function keepingBy({ terms, stride: { forms } }: Tie, negated = false): Turn {
  const [{ relation, direction }] = forms;
  if (direction === 'backward' && [rdf('type'), rdfs('subClassOf')].includes(relation))
    return naming('keep', terms, negated);
  return where((move) => {
    const [only, ...more] = move.does.kind === 'join' ? stagesOf(move.does.with) : [undefined];
    const isStep = only?.kind === 'follow' && more.length === 0 && isAmong(forms, only);
    return isStep && isNegated(move) === negated && names(move, terms);
  });
}

/** models/README.md describes the words of a plan. `parts` are the plans that its capitals stand for. */
export function planned(
  plan: string,
  world: World,
  slots: Slots,
  focus: readonly number[],
  parts: Partial<Record<string, string>> = {},
): Planned {
  const words = plan.split(' ').flatMap((word) => parts[word]?.split(' ') ?? word);
  const groups: Script[][][] = [[[]]];
  const bases: (readonly number[])[] = [];
  let [nodes, tie]: [readonly number[], Tie | undefined] = [focus, undefined];

  function step(stride: Stride, fits?: (move: Move) => boolean): Turn {
    nodes = slots.ends(nodes, stride);
    // A branch that leads nowhere is not on offer.
    if (bases.length > 0) needed(nodes.at(0));
    return along(stride, fits);
  }

  function all(sort: string): Script {
    if (sort === 'terms') {
      nodes = world.startsOf();
      return where(({ does }) => does.kind === 'start' && does.everything === true);
    }
    const stride = needed(strideOf(world, 'instances'));
    const types = ALL[sort].filter((type) => slots.ends(world.graph.terms.idsOf([type]), stride).length > 0);
    nodes = slots.ends(world.graph.terms.idsOf([needed(types.at(0))]), stride);
    const isWhole = ({ mention }: Move): boolean => ALL[sort].length > 1 || mention?.terms.length === 1;
    return [{ pick: (options) => startAt(types[0]).pick(options.filter(isWhole)).slice(0, 1) }, INSTANCES];
  }

  function script(word: string): Script {
    const [head, slot, link] = word.replace('(', '').split(':');
    if (word in WORDS) return needed(WORDS[word]);
    if (slots.nodes.has(word)) {
      nodes = [needed(slots.nodes.get(word))];
      return startAt(...slots.terms(word));
    }
    switch (head) {
      case 'all':
        return all(slot);
      case 'and':
      case 'not': {
        const own = { terms: slots.terms(slot), stride: slots.stride(link, [needed(slots.nodes.get(slot))]) };
        if (head === 'and' && words.length === 1) tie = own;
        return keepingBy(own, head === 'not');
      }
      case 'may':
        return keep(slots.terms(slot)[0]);
      case 'as':
        return either(naming('join', slots.terms(slot)), naming('keep', slots.terms(slot)));
      case 'also':
      case 'ask':
      case 'overlap':
      case 'connect':
      case 'same':
        return naming(head, slots.terms(slot));
      case 'rule':
        return step(
          strideAlong(world, { relation: slots.terms(slot)[0], direction: 'forward', aspect: 'rule' }),
        );
      case 'in':
        return step(slots.stride(link, nodes), ({ leadsTo }) => leadsTo === `${slots.values.get(slot)} text`);
      case 'value':
      case 'larger':
      case 'smaller':
        return needed(needed(slots.quantity)[head]).map((relation) =>
          step(strideAlong(world, { relation, direction: 'forward' })),
        );
      case 'top':
        return open({ as: 'rank', order: 'highest', top: Number(slots.values.get(slot)) });
    }
    if (word.endsWith('(')) return comparison(head.replace('_', ' ') as Comparator, slots.values.get(slot));
    const stride = slots.stride(word, nodes);
    if (words.length === 2 && slots.nodes.has(words[0])) tie = { terms: slots.terms(words[0]), stride };
    return step(stride);
  }

  for (const word of words) {
    if (word === '{') groups.push([[]]);
    else if (word === ',') groups.at(-1)?.push([]);
    else {
      const next = word === '}' ? { inAnyOrder: needed(groups.pop()) } : script(word);
      groups.at(-1)?.at(-1)?.push(next);
    }
    if (word.endsWith('(')) bases.push(nodes);
    // The second side of a difference starts where the first did.
    if (word.endsWith(')')) nodes = bases.pop() ?? focus;
  }
  return { script: groups[0][0], nodes, tie };
}

function comparison(is: Comparator, value: string | undefined): Turn {
  return where(
    ({ does }) =>
      does.kind === 'open' &&
      does.as === 'compare' &&
      does.is === is &&
      does.values?.join().toLowerCase() === value?.toLowerCase(),
  );
}
