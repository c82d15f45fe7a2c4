import { parseLiteral, toValue, type Graph } from '../graph';
import { labelRelations, localName, type Classes, type ClassId } from '../ontology';
import type { Catalogue } from './lexicon';
import type { Entity } from './senses';
import { humanise } from './words';

/** The class name of untyped records. */
export const UNNAMED = 'unnamed node';

/** What each node of a graph is called. A name's id is that of the literal or IRI that it comes from. */
export class Names implements Catalogue {
  private readonly labelRelations: number[];

  constructor(
    private readonly graph: Graph,
    private readonly classes: Classes,
    private readonly prefixes: ReadonlyMap<string, ReadonlySet<string>>,
  ) {
    this.labelRelations = labelRelations(graph);
  }

  /** The name to show: an English or untagged label if there is one. */
  label(node: number): string {
    const { graph } = this;
    const kind = graph.terms.kind(node);
    if (kind === 'literal') return this.name(node);
    const labels = this.labelRelations
      .flatMap((relation) =>
        [...graph.run(node, relation, 'forward')].map((row) => graph.triples.object[row]),
      )
      .filter((object) => graph.terms.kind(object) === 'literal')
      .map((object) => parseLiteral(graph.terms.term(object)))
      .filter(({ text }) => text.trim());
    const label = labels.find(({ language }) => !language || /^en\b/.test(language)) ?? labels.at(0);
    if (label) return label.text;
    if (kind === 'iri') return this.name(node);
    const className = this.className(this.classes.of(node));
    return className && className !== UNNAMED ? `unnamed ${className}` : UNNAMED;
  }

  /** A class or relation as English words. */
  phrase(node: number): string {
    const label = this.label(node);
    const words = humanise(label);
    // The capitals of `subClassOf` only marked its words.
    return /^\p{Ll}\S*$/u.test(label)
      ? words.replace(/ \p{Lu}(?=\p{Ll})/gu, (capital) => capital.toLowerCase())
      : words;
  }

  className(owner: ClassId): string | undefined {
    const definition = this.classes.definitions[owner];
    if (definition.kind === 'implied') return definition.isNameless ? UNNAMED : undefined;
    if (definition.kind === 'value') return definition.value;
    const node = this.graph.terms.idOf(definition.iri);
    return node === undefined ? humanise(localName(definition.iri)) : this.phrase(node);
  }

  name(id: number): string {
    const term = this.graph.terms.term(id);
    return this.graph.terms.kind(id) === 'literal' ? parseLiteral(term).text : localName(term);
  }

  entity(id: number): Entity {
    const classKey = this.classes.of(id);
    const { graph } = this;
    return {
      term: toValue(graph.terms.term(id)),
      label: this.label(id),
      classKey,
      className: this.className(classKey),
      links: graph.degree(id),
    };
  }

  identified(text: string): number[] {
    const colon = text.indexOf(':');
    if (colon < 0 || /\s/.test(text)) return [];
    const namespaces = [...(this.prefixes.get(text.slice(0, colon)) ?? [])];
    return [text, ...namespaces.map((namespace) => namespace + text.slice(colon + 1))]
      .flatMap((iri) => this.graph.terms.idOf(iri) ?? [])
      .filter((node) => this.graph.terms.kind(node) === 'iri' && this.graph.degree(node) > 0);
  }
}
