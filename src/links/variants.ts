// The switches of a step: direct or any depth, and own or inherited.
import { BUILT_IN, type Usual } from './built-in';
import type { Candidate } from './candidates';
import type { Links } from './links';
import { anyOf, seq, unless } from './route';
import type { Step } from './step';

export type Manner = 'directly' | 'at any depth' | 'repeatedly' | 'inherited too';

export interface Variant {
  step: Step;
  /** Some of the nodes that it leads to. */
  ends: number[];
  /** How it differs from its siblings, if it has any. */
  manner?: Manner;
  /** This is what the step means when the question does not say. */
  isUsual: boolean;
}

/** The forms of a candidate that lead to different nodes, or nothing if none leads anywhere. */
export function variantsOf(links: Links, { step, from }: Candidate): Variant[] {
  const { sampler } = links;
  const endsOf = (form: Step): number[] => {
    const { stated, defined } = links.following(form, from, sampler);
    return [...sampler.from(from, anyOf(stated, defined)).keys()];
  };
  const differ = (narrow: number[], wide: number[]): boolean =>
    wide.length > narrow.length || wide.length >= sampler.limit;
  const switches = switchesOf(links, step);
  const isOn = (usual: Usual, wide: Step): boolean =>
    usual === 'if needed'
      ? sampler.from(from, seq(unless(links.route(step)), links.route(wide))).size > 0
      : usual === 'on' || (usual === 'backward' && step.direction === 'backward');

  const variants: Variant[] = [{ step, ends: endsOf(step), isUsual: true }];
  const widen = (usual: Usual, change: Partial<Step>, manner: Manner): void => {
    const narrow = variants[variants.length - 1];
    const wide = { ...narrow.step, ...change };
    const [ends, isUsual] = [endsOf(wide), isOn(usual, wide)];
    if (differ(narrow.ends, ends)) {
      if (manner !== 'repeatedly') narrow.manner ??= 'directly';
      narrow.isUsual &&= !isUsual;
      variants.push({ step: wide, ends, manner, isUsual });
    } else if (isUsual) narrow.step = wide;
  };
  if (switches.inherited) widen(switches.inherited, { inherited: true }, 'inherited too');
  const { ends } = variants[variants.length - 1];
  if (switches.depth) widen(switches.depth, { depth: 'any' }, 'at any depth');
  else if (switches.repeats && sampler.from(ends, links.route(variants[variants.length - 1].step)).size > 0)
    widen('off', { depth: 'any' }, 'repeatedly');
  return variants.some((variant) => variant.ends.length > 0) ? variants : [];
}

function switchesOf(
  links: Links,
  { relation, direction, aspect }: Step,
): { depth?: Usual; inherited?: Usual; repeats?: boolean } {
  const inherited = direction === 'forward' ? 'if needed' : 'on';
  if (aspect) return aspect === 'rule' ? { inherited } : {};
  const { properties } = links;
  return (
    BUILT_IN.get(relation) ?? {
      inherited: links.isInheritable(relation) ? inherited : undefined,
      depth: properties.transitivityOf(relation) ? 'off' : undefined,
      repeats: properties.inverseOf(relation) !== relation,
    }
  );
}
