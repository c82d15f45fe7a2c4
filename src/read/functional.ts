// OWL functional syntax, which nests `Name(operands…)` and nothing else.
import type { Term } from '../graph';
import { tokenizer, type TokenType } from './functional-tokens';
import { OntologyMapping } from './owl-mapping';
import { Prefixes } from './owl-prefixes';
import { isNamed, type Construct, type Leaf, type Tree } from './owl-tree';
import { Writer } from './owl-writer';
import { checkDepth, cutShort, ParseError, type Document, type Syntax, type TripleSink } from './syntax';
import { blankNodes, iriTerm, RDF, textTerm, typedTerm } from './terms';

interface Token {
  type: TokenType;
  value: string;
  line: number;
}

const PLAIN_LITERAL = `${RDF}PlainLiteral`;
const PREFIX_DECLARATION = ['word', '(', 'word', '=', 'iri', ')'];

function unexpected({ value, line }: Token): ParseError {
  return new ParseError(`Unexpected "${value}".`, line);
}

class Reader {
  private readonly prefixes: Prefixes;
  private readonly blank: (label?: string) => Term;
  private readonly open: Construct[] = [];
  /** Tokens whose meaning depends on the next: a keyword, a literal so far, or a prefix declaration so far. */
  private held: Token[] = [];
  private mapping?: OntologyMapping;
  private closed = false;
  private line = 1;

  constructor(
    private readonly document: Document,
    private readonly sink: TripleSink,
  ) {
    this.prefixes = new Prefixes(sink);
    this.blank = blankNodes(document.blankPrefix);
  }

  take(token: Token): void {
    this.line = token.line;
    if (this.closed) throw new ParseError('There is more text after the end of the ontology.', token.line);
    if (!this.mapping) return this.beforeOntology(token);
    if (this.held.length > 0 && this.completes(token)) return;
    const { type, value, line } = token;
    if (type === 'string') this.held.push(token);
    else if (type === ')') this.close(this.mapping);
    else if (type === '(' && isNamed(this.open.at(-1), 'HasKey')) this.start('', line);
    else if (type !== 'word') this.leaf('iri', this.iri(token), line);
    else if (value.startsWith('_:')) this.leaf('anonymous', this.blank(value.slice(2)), line);
    else if (value.includes(':')) this.leaf('iri', this.iri(token), line);
    else if (/^\d+$/.test(value)) this.leaf('number', value, line);
    else this.held.push(token);
  }

  end(): void {
    if (!this.closed) throw cutShort(this.line);
  }

  private beforeOntology(token: Token): void {
    if (token.type !== PREFIX_DECLARATION[this.held.length]) throw unexpected(token);
    this.held.push(token);
    const [keyword, , name, , namespace] = this.held;
    if (keyword.value !== 'Prefix' && keyword.value !== 'Ontology') throw unexpected(keyword);
    if (keyword.value === 'Ontology' && token.type === '(')
      this.mapping = new OntologyMapping(new Writer(this.sink, this.blank), keyword.line);
    else if (token.type === ')') this.prefixes.declare(name.value.replace(/:$/, ''), this.iri(namespace));
    else return;
    this.held = [];
  }

  /** Settles what is held, and tells whether the token was part of it. */
  private completes(token: Token): boolean {
    const [first] = this.held;
    if (first.type === 'word') {
      if (token.type !== '(') throw unexpected(first);
      this.held = [];
      this.start(first.value, first.line);
      return true;
    }
    const isTyped = this.held.length === 2;
    if (!isTyped && token.type === '^^') return this.held.push(token) > 0;
    this.held = [];
    const language = token.type === 'language' ? token.value : undefined;
    const term = isTyped ? typedLiteral(first.value, this.iri(token)) : textTerm(first.value, language);
    this.leaf('literal', term, first.line);
    return isTyped || language !== undefined;
  }

  private iri(token: Token): Term {
    if (token.type === 'iri') return iriTerm(token.value, this.document.baseIRI);
    if (token.type === 'word' && token.value.includes(':'))
      return this.prefixes.expand(token.value, token.line);
    throw unexpected(token);
  }

  private start(name: string, line: number): void {
    checkDepth(this.open.push({ kind: 'construct', name, operands: [], line }), line);
  }

  private close(mapping: OntologyMapping): void {
    const construct = this.open.pop();
    if (!construct) {
      this.closed = true;
      mapping.end();
    } else if (construct.name) this.add(construct);
    // The two groups of a key become one list.
    else construct.operands.forEach((operand) => this.add(operand));
  }

  private leaf(kind: Leaf['kind'], term: Term, line: number): void {
    this.add({ kind, term, line });
  }

  private add(tree: Tree): void {
    if (this.open.length > 0) this.open[this.open.length - 1].operands.push(tree);
    else this.mapping?.take(tree);
  }
}

/** `"text@en"^^rdf:PlainLiteral` is OWL's long form of `"text"@en`. */
function typedLiteral(text: string, datatype: Term): Term {
  if (datatype !== PLAIN_LITERAL) return typedTerm(text, datatype);
  const [, plain = text, language] = /^(.*)@([a-z0-9-]*)$/is.exec(text) ?? [];
  return textTerm(plain, language);
}

export const functional: Syntax = (document, sink) => {
  const reader = new Reader(document, sink);
  const tokens = tokenizer((type, value, line) => reader.take({ type, value, line }));
  return {
    write: (chunk) => tokens.write(chunk),
    async end() {
      await tokens.end();
      reader.end();
    },
  };
};
