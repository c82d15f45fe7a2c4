import { isDeepStrictEqual } from 'node:util';
import { sampleOf } from '../links';
import type { ClassId } from '../ontology';
import { startOf, type Named, type Offer, type Plan } from '../plan';
import { absencesAt, commonest, type Absence } from './absences';
import { identityOffers, keepOffers } from './conditions';
import type { FocusRunner } from './focus';
import { followOffers, originOffers } from './follows';
import type { Indexes } from './indexes';

const CLASSED_NODES = 200;

/** Gathers all that can be done at the focus of a plan. */
export class Offers {
  private readonly absences = new WeakMap<Plan, Absence[]>();

  constructor(
    private readonly indexes: Indexes,
    private readonly runner: FocusRunner,
    private readonly language: string,
  ) {}

  async at(plan: Plan, named: Named, signal?: AbortSignal): Promise<Offer[]> {
    const { indexes } = this;
    const nodes = await this.runner.nodesAt(plan, signal);
    const start = await this.runner.nodesAt(startOf(plan), signal);
    const follows = nodes.length > 0 ? followOffers(indexes, { nodes, start }, named, this.language) : [];
    const owner = nodes.length > 0 ? this.commonestClass(nodes) : this.classOfEmptyFocus(plan);
    // All text is one class, so what other texts have says nothing of this one.
    const hasPeers = owner !== undefined && indexes.classes.definitions[owner].kind !== 'value';
    const absences = hasPeers ? absencesAt(indexes, owner, nodes, follows, named) : [];
    this.absences.set(plan, absences);
    const links = [...follows, ...absences.map(({ offer }) => offer)];
    if (nodes.length === 0) return links;

    if (plan.kind === 'start') {
      const mention = named.mentions.find(({ terms }) => isDeepStrictEqual(terms, plan.terms));
      return hasPeers
        ? [...links, ...originOffers(indexes), ...(mention ? identityOffers(indexes, nodes, mention) : [])]
        : links;
    }
    const { reach } = await this.runner.focusOf(plan, signal);
    const returned = start.filter((node) => reach.has(node));
    const exclusion: Offer[] =
      returned.length > 0 ? [{ does: { kind: 'exclude' }, isEmpty: returned.length === nodes.length }] : [];
    return [...links, ...exclusion, ...keepOffers(indexes, nodes, named)];
  }

  private commonestClass(nodes: readonly number[]): ClassId | undefined {
    const tally = new Map<ClassId, number>();
    for (const owner of sampleOf(nodes, CLASSED_NODES).map((node) => this.indexes.classes.of(node)))
      tally.set(owner, (tally.get(owner) ?? 0) + 1);
    return commonest(tally);
  }

  /** A chain can go on past a missing link, by the schema alone, so that all of the question is read. */
  private classOfEmptyFocus(plan: Plan): ClassId | undefined {
    if (plan.kind !== 'follow') return undefined;
    const isTaken = ({ offer: { does } }: Absence): boolean =>
      does.relation === plan.relation && does.direction === plan.direction;
    return this.absences.get(plan.from)?.find(isTaken)?.leadsTo;
  }
}
