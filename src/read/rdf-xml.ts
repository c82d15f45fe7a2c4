import type { NamedNode } from '@rdfjs/types';
import type { SaxesTagNS } from '@rubensworks/saxes';
import { RdfXmlParser, type IActiveTag } from 'rdfxml-streaming-parser';
import { Atom, leanFactory, type Statement } from './factory';
import { ParseError, type Document, type TripleSink } from './syntax';
import { iriTerm, RDF } from './terms';
import { rejectStrayText, type Element, type ElementReader } from './xml-element';

const NAMES_A_NODE = new Set(['about', 'resource', 'ID', 'nodeID']);
/** RDF/XML still allows these with no prefix. */
const LEGACY_ATTRIBUTES = new Set(['about', 'resource', 'ID', 'parseType', 'type']);
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const WRAPPER = { uri: RDF, local: 'RDF', attributes: {} } as SaxesTagNS;

/** The library's grammar, fed by Clew's XML reader in place of its own stream, which has no lines. */
class Grammar extends RdfXmlParser implements ElementReader {
  private readonly elements: Element[] = [];
  /** The library's state for each open element, except those inside an XML literal. */
  private readonly states: IActiveTag[] = [];
  private closingLine = 0;

  constructor(
    private readonly document: Document,
    private readonly sink: TripleSink,
  ) {
    super({ baseIRI: document.baseIRI, dataFactory: leanFactory(document.blankPrefix) });
  }

  private get inXmlLiteral(): boolean {
    return this.states.at(-1)?.childrenTagsToString === true;
  }

  open(element: Element): void {
    const { tag, attributes } = element;
    // The library ignores the attributes of a root that is itself a node.
    if (this.elements.length === 0 && tag.uri + tag.local !== `${RDF}RDF`) this.onTag(WRAPPER);
    for (const { parsed } of attributes) {
      if (this.inXmlLiteral) parsed.value = parsed.value.replace(/[&<"]/g, (found) => ESCAPES[found]);
      // The library would copy every declaration in scope for each element.
      else if (parsed.prefix === 'xmlns') delete tag.attributes[parsed.name];
      else if (LEGACY_ATTRIBUTES.has(parsed.name)) parsed.uri = RDF;
    }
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

  private wrappers = 0;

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
    if ('xml:base' in tag.attributes)
      state.baseIRI = this.valueToUri(tag.attributes['xml:base'].value, state).value;
    this.states.push(state);
    super.onTagProperty(tag, state, parent);
  }

  override valueToUri(value: string, { baseIRI = this.document.baseIRI }: IActiveTag): NamedNode {
    return new Atom(iriTerm(value, baseIRI), 0) as unknown as NamedNode;
  }

  override uriToNamedNode(uri: string): NamedNode {
    return this.valueToUri(uri, this.states[this.states.length - 1]);
  }

  override newParseError(message: string): Error {
    return new ParseError(message, this.element.line);
  }

  override push(statement: Statement): boolean {
    this.sink.triple(
      statement.subject.id,
      statement.predicate.id,
      statement.object.id,
      this.lineOf(statement),
    );
    return true;
  }

  private get element(): Element {
    return this.elements[this.elements.length - 1];
  }

  private lineOf({ predicate, object }: Statement): number {
    if (this.closingLine && object.id === `${RDF}nil`) return this.closingLine;
    const { tag, attributes, line, contentLine } = this.element;
    if (line === contentLine) return line;
    const stating = attributes.find(({ parsed }) => parsed.uri + parsed.local === predicate.id);
    if (object.id.startsWith('"')) return stating?.line ?? contentLine;
    if (object.id === tag.uri + tag.local) return line;
    const naming = attributes.find(({ parsed }) => parsed.uri === RDF && NAMES_A_NODE.has(parsed.local));
    return (stating ?? naming)?.line ?? line;
  }
}

export function rdfXml(document: Document, sink: TripleSink): ElementReader {
  return new Grammar(document, sink);
}
