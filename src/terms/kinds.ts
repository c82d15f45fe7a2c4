import type { Graph } from '../graph';
import { ABOVE, into, isBuiltIn, linksOf, owl, rdfs, sampleOf, seq, sh, TELLING, type Route } from '../links';
import { localName, type Classes, type ClassId } from '../ontology';
import { humanise } from './words';

/** The class name of untyped records. */
export const UNNAMED = 'unnamed node';

export interface Kind {
  /** Equal for nodes of one kind. */
  key: string | number;
  /** Absent where the graph has no word for it. */
  name?: string;
  /** The class that the node is an instance or a subclass of. */
  owner?: number;
  isClass?: boolean;
  /** Only some of the nodes are of it. */
  isPartial?: boolean;
}

/** Files of shapes and single modules use terms that they never declare. */
const ROLES: [name: string, use: Route][] = [
  [
    'Class',
    into(
      sh('targetClass'),
      sh('class'),
      sh('datatype'),
      rdfs('domain'),
      rdfs('range'),
      owl('someValuesFrom'),
    ),
  ],
  ['Property', into(sh('path'), owl('onProperty'), rdfs('subPropertyOf'))],
];

const NAMED_ABOVE = seq(ABOVE, TELLING);
const SAMPLED = 16;
const MAX_REMEMBERED = 20_000;
const CLEAR_MAJORITY = 0.8;

/** Says what sort of thing a node is: "Ferry" for an instance, and "kind of Boat" for a class. */
export class Kinds {
  private readonly known = new Map<number, Kind>();
  private readonly ancestors = new Map<number, Set<number>>();

  constructor(
    private readonly graph: Graph,
    private readonly classes: Classes,
    private readonly phrase: (node: number) => string,
  ) {}

  of(node: number): Kind {
    if (this.known.size > MAX_REMEMBERED) for (const memory of [this.known, this.ancestors]) memory.clear();
    const kind = this.known.get(node) ?? this.find(node);
    this.known.set(node, kind);
    return kind;
  }

  private find(node: number): Kind {
    const key = this.classes.of(node);
    const definition = this.classes.definitions[key];
    if (definition.kind === 'value') return { key, name: definition.value };
    const links = linksOf(this.graph);
    const isNamed = this.graph.terms.kind(node) === 'iri';
    const parents = isNamed
      ? links.sampler.nodes(node, links.route({ relation: rdfs('subClassOf'), direction: 'forward' }))
      : [];
    const parent = parents.find((each) => this.isWorded(each));
    if (parent !== undefined) return this.under(parent, true);
    if (parents.length > 0) return { key: 'Class', name: 'Class', owner: node, isClass: true };
    if (definition.kind === 'named') {
      // That a property is functional or transitive says nothing of what it means.
      if (isBuiltIn(definition.iri) && definition.iri.endsWith('Property'))
        return { key: 'Property', name: 'Property' };
      return { key, name: this.nameOf(key), owner: this.graph.terms.idOf(definition.iri) };
    }
    const role = isNamed && ROLES.find(([, use]) => links.sampler.nodes(node, use).length > 0)?.[0];
    return role ? { key: role, name: role } : { key, name: this.nameOf(key) };
  }

  /** What to call a set of nodes. If only some are of a class that the question asks for, that class matters most. */
  describing(nodes: readonly number[], asked: readonly number[]): Kind | undefined {
    const common = this.common(nodes);
    if (!common || asked.length === 0 || asked.some((owner) => this.above(common.owner).has(owner)))
      return common;
    const kinds = sampleOf(nodes, SAMPLED).map((node) => this.of(node));
    for (const owner of asked) {
      const member = kinds.find((kind) => this.above(kind.owner).has(owner));
      if (member) return { ...this.under(owner, member.isClass), isPartial: true };
    }
    return common;
  }

  /** The kind of most of the nodes, else the lowest class above them all, else the commonest kind. */
  private common(nodes: readonly number[]): Kind | undefined {
    const kinds = sampleOf(nodes, SAMPLED).map((node) => this.of(node));
    const share = ({ key }: Kind): number => kinds.filter((other) => other.key === key).length / kinds.length;
    const distinct = [...new Map(kinds.map((kind) => [kind.key, kind])).values()].sort(
      (a, b) => share(b) - share(a),
    );
    const commonest = distinct.at(0);
    if (!commonest || share(commonest) >= CLEAR_MAJORITY) return commonest;
    const [first, ...others] = distinct.map(({ owner }) => this.above(owner));
    const shared = [...first].find((node) => this.isWorded(node) && others.every((above) => above.has(node)));
    return shared === undefined ? commonest : this.under(shared, commonest.isClass);
  }

  nameOf(owner: ClassId): string | undefined {
    const definition = this.classes.definitions[owner];
    if (definition.kind === 'implied') return definition.isNameless ? UNNAMED : undefined;
    if (definition.kind === 'value') return definition.value;
    const node = this.graph.terms.idOf(definition.iri);
    return node === undefined ? humanise(localName(definition.iri)) : this.phrase(node);
  }

  /** The class itself comes first. */
  private above(owner: number | undefined): Set<number> {
    if (owner === undefined) return new Set();
    const above = this.ancestors.get(owner) ?? new Set(linksOf(this.graph).sampler.nodes(owner, NAMED_ABOVE));
    this.ancestors.set(owner, above);
    return above;
  }

  /** An imported class often has only its number here. */
  private isWorded(node: number): boolean {
    return !/\d{4}/.test(this.phrase(node));
  }

  private under(owner: number, isClass = false): Kind {
    return { key: `under ${owner}`, name: (isClass ? 'kind of ' : '') + this.phrase(owner), owner, isClass };
  }
}
