import type { NamedNode } from '@rdfjs/types';
import type { SaxesAttributeNS, SaxesTagNS } from '@rubensworks/saxes';
import { RdfXmlParser, type IActiveTag } from 'rdfxml-streaming-parser';
import type { Term } from '../graph';
import { Atom, leanFactory, type Statement } from './factory';
import { ParseError, type Document, type TripleSink } from './syntax';
import { iriTerm, RDF } from './terms';
import {
  declaredPrefix,
  rejectStrayText,
  type Attribute,
  type Element,
  type ElementReader,
} from './xml-element';

const [TYPE, NIL] = [`${RDF}type`, `${RDF}nil`];
const NAMES_A_NODE = new Set(['about', 'resource', 'ID', 'nodeID']);
/** RDF/XML still allows these with no prefix. */
const LEGACY_ATTRIBUTES = new Set(['about', 'resource', 'ID', 'parseType', 'type']);
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const WRAPPER = { uri: RDF, local: 'RDF', attributes: {} } as SaxesTagNS;

type OpenElement = Element & { byIri?: Map<Term, Attribute> };

/** The library's grammar, fed by Clew's XML reader in place of its own stream, which has no lines. */
class Grammar extends RdfXmlParser implements ElementReader {
  private readonly elements: OpenElement[] = [];
  /** The library's state for each open element, except those inside an XML literal. */
  private readonly states: IActiveTag[] = [];
  private closingLine = 0;
  private wrappers = 0;

  constructor(
    private readonly document: Document,
    private readonly sink: TripleSink,
  ) {
    super({
      baseIRI: document.baseIRI,
      dataFactory: leanFactory(document),
      allowDuplicateRdfIds: true,
    });
  }

  private get inXmlLiteral(): boolean {
    return this.states.at(-1)?.childrenTagsToString === true;
  }

  open(element: Element): void {
    const { tag, attributes } = element;
    // The library ignores the attributes of a root that is itself a node.
    if (this.elements.length === 0 && tag.uri + tag.local !== `${RDF}RDF`) this.onTag(WRAPPER);
    for (const { parsed } of attributes) this.prepare(parsed, tag);
    this.elements.push(element);
    this.closingLine = 0;
    this.onTag(tag);
  }

  text(text: string, endLine: number): void {
    const state = this.states[this.states.length - 1];
    if (this.inXmlLiteral) this.onText(text.replace(/[&<>]/g, (found) => ESCAPES[found]));
    else if (state.predicate && !state.hadChildren) this.onText(text);
    else rejectStrayText(text, endLine);
  }

  close(line: number): void {
    this.closingLine = line;
    this.onCloseTag();
    this.elements.pop();
    if (this.states.length > this.elements.length + this.wrappers) this.states.pop();
  }

  private prepare(attribute: SaxesAttributeNS, tag: SaxesTagNS): void {
    const { name, value } = attribute;
    const prefix = declaredPrefix(attribute);
    if (this.inXmlLiteral) attribute.value = value.replace(/[&<"]/g, (found) => ESCAPES[found]);
    else if (prefix !== undefined) {
      if (value) this.sink.prefix(prefix, this.iri(value));
      // The library would copy every declaration in scope for each element.
      delete tag.attributes[name];
    } else if (LEGACY_ATTRIBUTES.has(name)) attribute.uri = RDF;
    // The library takes these two IRIs unchecked.
    else if (name === 'xml:base' || (attribute.local === 'annotation' && attribute.uri === RDF))
      attribute.value = this.iri(value);
  }

  private iri(reference: string, state = this.states.at(-1)): Term {
    return iriTerm(reference, state?.baseIRI ?? this.document.baseIRI);
  }

  protected override onTagResource(
    tag: SaxesTagNS,
    state: IActiveTag,
    parent: IActiveTag,
    root: boolean,
  ): void {
    if (tag === WRAPPER) this.wrappers++;
    else if (!root && parent.text) rejectStrayText(parent.text, this.element.line);
    this.states.push(state);
    super.onTagResource(tag, state, parent, root);
  }

  protected override onTagProperty(tag: SaxesTagNS, state: IActiveTag, parent: IActiveTag): void {
    // The library heeds xml:base only on nodes.
    if ('xml:base' in tag.attributes) state.baseIRI = tag.attributes['xml:base'].value;
    this.states.push(state);
    super.onTagProperty(tag, state, parent);
  }

  override valueToUri(value: string, state?: IActiveTag): NamedNode {
    return new Atom(this.iri(value, state), 0) as unknown as NamedNode;
  }

  override uriToNamedNode(uri: string): NamedNode {
    return this.valueToUri(uri);
  }

  /** Protégé opens rdf:ID="1st", whose meaning is plain though it is no XML name. */
  override validateNcname(): void {}

  override newParseError(message: string): Error {
    return new ParseError(message, this.element.line);
  }

  override push(statement: Statement): boolean {
    const { subject, predicate, object } = statement;
    // On a property element, the library takes an rdf:type attribute for a literal.
    const type = predicate.id === TYPE && object.id.startsWith('"') ? this.attributeFor(TYPE) : undefined;
    this.sink.triple(
      subject.id,
      predicate.id,
      type ? this.iri(type.parsed.value) : object.id,
      this.lineOf(statement),
    );
    return true;
  }

  private get element(): OpenElement {
    return this.elements[this.elements.length - 1];
  }

  private attributeFor(predicate: Term): Attribute | undefined {
    const { element } = this;
    element.byIri ??= new Map(element.attributes.map((each) => [each.parsed.uri + each.parsed.local, each]));
    return element.byIri.get(predicate);
  }

  private lineOf({ predicate, object }: Statement): number {
    if (this.closingLine && object.id === NIL) return this.closingLine;
    const { tag, attributes, line, contentLine } = this.element;
    if (line === contentLine) return line;
    const stating = this.attributeFor(predicate.id);
    if (object.id.startsWith('"')) return stating?.line ?? contentLine;
    if (object.id === tag.uri + tag.local) return line;
    const naming = attributes.find(({ parsed }) => parsed.uri === RDF && NAMES_A_NODE.has(parsed.local));
    return (stating ?? naming)?.line ?? line;
  }
}

export function rdfXml(document: Document, sink: TripleSink): ElementReader {
  return new Grammar(document, sink);
}
