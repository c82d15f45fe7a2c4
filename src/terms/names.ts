import { unescape } from 'node:querystring';
import { parseLiteral, toValue, type Graph, type Term } from '../graph';
import { RDFS, SKOS, type Classes, type ClassId } from '../ontology';
import { Lexicon, type Catalogue, type Entity } from './lexicon';
import { humanise } from './words';

const PREFERRED_LABELS = [`${SKOS}prefLabel`, `${RDFS}label`];
/** By local name, which covers FOAF, schema.org, Dublin Core, SKOS, OBO and home-made vocabularies. */
const LABEL = /^(has_?)?(label|name|title|full_?name)$/i;
const SYNONYM =
  /^(altLabel|hiddenLabel|alternateName|alternative|notation|IAO_0000118|(has_?)?(exact|related|narrow|broad)?_?(synonym|alias|acronym|abbreviation|nickname))$/i;

/** Longer strings are prose, which nobody types as a name. */
const MAX_VALUE_LENGTH = 60;

/** What each node of a graph is called. A name's id is that of the literal or IRI that it comes from. */
export class Names implements Catalogue {
  private readonly labelRelations: number[];
  private readonly synonymRelations: number[];

  constructor(
    private readonly graph: Graph,
    private readonly classes: Classes,
    private readonly prefixes: ReadonlyMap<string, ReadonlySet<string>>,
  ) {
    const matching = (pattern: RegExp): number[] =>
      graph.predicates().filter((id) => pattern.test(localName(graph.terms.term(id))));
    const preferred = PREFERRED_LABELS.flatMap((iri) => graph.terms.idOf(iri) ?? []);
    this.labelRelations = [...new Set([...preferred, ...matching(LABEL)])];
    this.synonymRelations = matching(SYNONYM);
  }

  /** A lexicon of every label, synonym, local name and short value. */
  index(): Lexicon {
    const { graph } = this;
    const { terms, triples } = graph;
    const lexicon = new Lexicon(this);
    const naming = new Set([...this.labelRelations, ...this.synonymRelations]);
    const isValue = new Uint8Array(terms.size);
    for (let row = 0; row < graph.size; row++) {
      const [subject, object] = [triples.subject[row], triples.object[row]];
      if (terms.kind(object) !== 'literal') continue;
      // SPARQL cannot name a blank node, so a plan reaches one from its label, as from any value.
      if (naming.has(triples.predicate[row]) && terms.kind(subject) === 'iri') lexicon.add(subject, object);
      else isValue[object] = 1;
    }
    for (let node = 0; node < terms.size; node++) {
      const isIri = terms.kind(node) === 'iri' && graph.degree(node) > 0;
      if (!isIri && !isValue[node]) continue;
      const name = this.name(node);
      if (isIri || name.length <= MAX_VALUE_LENGTH) lexicon.add(node, node, name);
    }
    return lexicon;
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
    return kind === 'iri' ? this.name(node) : `unnamed ${this.className(this.classes.of(node)) ?? 'node'}`;
  }

  /** A class or relation as English words. */
  phrase(node: number): string {
    return humanise(this.label(node));
  }

  className(owner: ClassId): string | undefined {
    const definition = this.classes.definitions[owner];
    if (definition.kind === 'implied') return undefined;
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

function localName(iri: Term): string {
  let end = iri.length;
  while (end > 1 && '/#'.includes(iri[end - 1])) end--;
  const cut = Math.max(iri.lastIndexOf('#', end - 1), iri.lastIndexOf('/', end - 1));
  const name = iri.slice((cut < 0 ? iri.lastIndexOf(':', end - 1) : cut) + 1, end);
  return name.includes('%') ? unescape(name) : name;
}
