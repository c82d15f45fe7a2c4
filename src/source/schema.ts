import type { MoveSource, Offer, Plan } from '../plan';
import { Lexicon, type Sense } from '../terms';

/** A relation between two classes. One that joins several pairs is listed once for each. */
export interface SchemaRelation {
  iri: string;
  label: string;
  domain: string;
  range: string;
}

export interface SchemaTerm {
  iri: string;
  name: string;
  owner: string;
}

/** Offers moves from classes and relations alone, with no facts. Training examples are made on it. */
export class SchemaSource implements MoveSource {
  private readonly lexicon: Lexicon;

  constructor(
    private readonly relations: readonly SchemaRelation[],
    private readonly terms: readonly SchemaTerm[],
    private readonly classNames: ReadonlyMap<string, string | undefined>,
  ) {
    this.lexicon = new Lexicon({
      name: (id) => terms[id].name,
      identified: () => [],
      entity(id) {
        const { iri, name, owner } = terms[id];
        return { term: iri, label: name, classKey: owner, className: classNames.get(owner), links: 0 };
      },
    });
    terms.forEach((_, id) => this.lexicon.add(id, id));
  }

  async lookup(spans: readonly string[]): Promise<Sense[][]> {
    return this.lexicon.lookup(spans);
  }

  async offers(plans: readonly Plan[]): Promise<Offer[][]> {
    return plans.map((plan) => this.exits(plan).map(({ offer }) => offer));
  }

  private exits(plan: Plan): { offer: Offer; end: string }[] {
    const owner = this.classOf(plan);
    const exits = new Map<string, { offer: Offer; end: string }>();
    for (const { iri, label, domain, range } of this.relations) {
      for (const [direction, near, end] of [
        ['forward', domain, range],
        ['backward', range, domain],
      ] as const) {
        if (near !== owner || exits.has(direction + iri)) continue;
        const offer = { relation: iri, direction, label, leadsTo: this.classNames.get(end), isEmpty: false };
        exits.set(direction + iri, { offer, end });
      }
    }
    return [...exits.values()];
  }

  private classOf(plan: Plan): string | undefined {
    if (plan.kind === 'start') return this.terms.find(({ iri }) => iri === plan.terms[0])?.owner;
    return this.exits(plan.from).find(
      ({ offer }) => offer.relation === plan.relation && offer.direction === plan.direction,
    )?.end;
  }
}
