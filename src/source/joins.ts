// The chains that tie another name of the question to the focus.
import { opposite } from '../graph';
import { BUILT_IN, isBuiltIn, rdf, rdfs, sampleOf, usualForm } from '../links';
import { extended, type Offer, type Plan } from '../plan';
import type { Mention } from '../terms';
import type { FocusRunner } from './focus';
import type { Follow } from './follows';
import type { Indexes } from './indexes';

interface Chain {
  plan: Plan;
  /** From the name. */
  steps: Follow[];
}

const MAX_NAMES = 6;
const MAX_JOINS = 10;
/** For one name, by the length of the chain. */
const MAX_OF_LENGTH = [0, 4, 3, 2];
/** Chains of three go on only from this many first steps. */
const MAX_WIDENED = 5;
const PROBED_NODES = 30;
/** A chain through more nodes than this ties the name to nearly everything. */
const MAX_BETWEEN = 20_000;

/** `keep` already asks these. */
const BELONGING = [rdf('type'), rdfs('subClassOf')];

/** Searches from both ends: out from the name, and then back along one of the focus's own links. */
export class Joins {
  private readonly starts = new WeakMap<Mention, Plan>();

  constructor(
    private readonly indexes: Indexes,
    private readonly runner: FocusRunner,
    private readonly followsAt: (plan: Plan) => Promise<Follow[]>,
  ) {}

  async at(focus: Plan, mentions: readonly Mention[], signal?: AbortSignal): Promise<Offer[]> {
    const { reach } = await this.runner.focusOf(focus, signal);
    const { classes } = this.indexes;
    const owners = new Set(
      sampleOf(await this.runner.nodesAt(focus, signal), PROBED_NODES).map((node) => classes.of(node)),
    );
    const arrivals = (await this.followsAt(focus)).filter(isOfData).flatMap((step) => this.reversed(step));
    const offers: Offer[] = [];

    for (const mention of mentions.slice(0, MAX_NAMES)) {
      const start = this.starts.get(mention) ?? { kind: 'start', terms: mention.terms };
      this.starts.set(mention, start);
      const first = (await this.grown({ plan: start, steps: [] })).filter(
        ({ steps: [{ does }] }) => !(does.direction === 'backward' && BELONGING.includes(does.relation)),
      );
      const found: Offer[] = [];
      const add = async (chains: Chain[]): Promise<void> => {
        const fitting: Offer[] = [];
        for (const { plan, steps } of chains) {
          const ends = await this.runner.nodesAt(plan, signal);
          const isEmpty = !ends.some((node) => reach.has(node));
          const isOfPeers = (): boolean =>
            !mention.isGuess && isOfData(steps[0]) && owners.has(classes.of(ends[0]));
          if (ends.length > 0 && (!isEmpty || isOfPeers()))
            fitting.push({ does: { kind: 'join', with: plan }, mention, isEmpty, via: viaOf(steps) });
        }
        const most = MAX_OF_LENGTH[chains[0]?.steps.length ?? 0] - Number(found.length > 0);
        found.push(...fitting.sort((a, b) => Number(a.isEmpty) - Number(b.isEmpty)).slice(0, most));
      };
      await add(first);
      const open = first.filter(({ steps }) => isPassable(steps[0]));
      await add(await this.closed(open, arrivals, signal));
      if (found.length === 0 && !mention.isGuess && mention.prior >= -1) {
        const second: Chain[] = [];
        for (const chain of open.slice(0, MAX_WIDENED)) second.push(...(await this.grown(chain)));
        await add(
          await this.closed(
            second.filter(({ steps }) => isPassable(steps[1])),
            arrivals,
            signal,
          ),
        );
      }
      offers.push(...found);
    }
    return offers.slice(0, MAX_JOINS);
  }

  private async grown(chain: Chain): Promise<Chain[]> {
    const steps = (await this.followsAt(chain.plan)).filter(
      ({ isEmpty, isUnusual, does }) => !isEmpty && !isUnusual && !does.aspect,
    );
    // Seen from the focus this step leads to subclasses, and those are meant at any depth.
    const deepened = (step: Follow): Follow =>
      step.does.relation === rdfs('subClassOf') ? { ...step, does: { ...step.does, depth: 'any' } } : step;
    return steps.flatMap((step) => longer(chain, deepened(step)));
  }

  /** Each chain with those of the last steps that some of its ends can take. */
  private async closed(chains: Chain[], arrivals: Follow[], signal?: AbortSignal): Promise<Chain[]> {
    const { links } = this.runner;
    const longest: Chain[] = [];
    for (const chain of chains) {
      const nodes = await this.runner.nodesAt(chain.plan, signal);
      const probes = nodes.length > MAX_BETWEEN ? [] : sampleOf(nodes, PROBED_NODES);
      for (const step of arrivals)
        if (links.sampler.from(probes, links.route(step.does)).size > 0) longest.push(...longer(chain, step));
    }
    return longest;
  }

  private reversed(step: Follow): Follow[] {
    const { links } = this.runner;
    const form = usualForm(links, step.does.relation, opposite(step.does.direction));
    if (!form || step.isUnusual || step.isEmpty) return [];
    const inherited = links.isInheritable(form.relation) || undefined;
    return [
      {
        ...step,
        label: this.indexes.names.phrase(form.relation),
        does: { kind: 'follow', ...form, inherited },
      },
    ];
  }
}

/** No chain turns straight back. */
function longer({ plan, steps }: Chain, step: Follow): Chain[] {
  const last = steps.at(-1)?.does;
  const turnsBack = last?.relation === step.does.relation && last.direction !== step.does.direction;
  return turnsBack ? [] : [{ plan: extended(plan, step.does), steps: [...steps, step] }];
}

function isOfData({ does }: Follow): boolean {
  return !does.aspect && !BUILT_IN.has(does.relation) && !isBuiltIn(does.relation);
}

/** That two things share a number or a word does not tie them. */
function isPassable(step: Follow): boolean {
  return isOfData(step) && !/^(number|date|(\w+ )?text)$/.test(step.leadsTo ?? '');
}

function viaOf(steps: Follow[]): Offer['via'] {
  return steps.map(({ label = '', does }) => ({ label, direction: opposite(does.direction) })).reverse();
}
