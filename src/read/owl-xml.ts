// OWL/XML, whose elements are functional syntax's constructs with a few operands moved into attributes.
import type { Term } from '../graph';
import { OntologyMapping } from './owl-mapping';
import { Prefixes } from './owl-prefixes';
import { unexpected, type Leaf, type Tree } from './owl-tree';
import { Writer } from './owl-writer';
import { checkDepth, ParseError, type Document, type TripleSink } from './syntax';
import { blankNodes, iriTerm, OWL, RDF, SCHEME, textTerm, typedTerm } from './terms';
import { rejectStrayText, type Element, type ElementReader } from './xml-element';

const HOLDS_TEXT = new Set(['Literal', 'IRI', 'AbbreviatedIRI', 'Import']);
const UNTYPED = new Set([`${RDF}PlainLiteral`, `${RDF}langString`]);

interface Frame {
  element: Element;
  base: string;
  language?: string;
  text: string;
  operands: Tree[];
}

function attribute({ tag }: Element, name: string): string | undefined {
  return (tag.attributes as Partial<typeof tag.attributes>)[name]?.value;
}

/**
 * Protégé shortens an IRI by cutting the base off its front, so that "/Pizza" under "http://x/onto" means
 * "http://x/onto/Pizza". Resolving it as XML Base says would give another term than the author's.
 */
function joined(reference: string, base: string): Term {
  const isStandard = SCHEME.test(reference) || /^(\.\.?\/|\/\/|#)/.test(reference);
  return iriTerm(isStandard ? reference : base + reference, base);
}

function required(element: Element, name: string): string {
  const value = attribute(element, name);
  if (value === undefined) throw new ParseError(`<${element.tag.name}> lacks its ${name}.`, element.line);
  return value;
}

export function owlXml({ baseIRI, blankPrefix }: Document, sink: TripleSink, root: Element): ElementReader {
  const prefixes = new Prefixes(sink);
  const blank = blankNodes(blankPrefix);
  const mapping = new OntologyMapping(new Writer(sink, blank), root.line);
  const frames: Frame[] = [];

  function attributeOperands({ attributes }: Element, base: string): Leaf[] {
    const leaves: Leaf[] = [];
    for (const { parsed, line } of attributes) {
      const { name, value } = parsed;
      if (name === 'IRI' || name === 'facet') leaves.push({ kind: 'iri', term: joined(value, base), line });
      else if (name === 'abbreviatedIRI')
        leaves.push({ kind: 'iri', term: prefixes.expand(value, line), line });
      else if (name === 'cardinality' && /^\s*\+?\d+\s*$/.test(value))
        leaves.push({ kind: 'number', term: value.trim(), line });
    }
    return leaves;
  }

  function literal({ element, base, language, text }: Frame): Term {
    const written = attribute(element, 'datatypeIRI');
    const datatype = written && joined(written, base);
    return datatype && !UNTYPED.has(datatype) ? typedTerm(text, datatype) : textTerm(text, language);
  }

  function treesOf(frame: Frame): Tree[] {
    const { element, base, text, operands } = frame;
    const { line, contentLine, tag } = element;
    const name = tag.local;
    const leaf = (kind: Leaf['kind'], term: Term): Leaf[] => {
      if (operands.length > 0) throw unexpected(operands[0], `the end of ${name}`);
      return [{ kind, term, line: contentLine }];
    };
    switch (name) {
      case 'Prefix':
        prefixes.declare(required(element, 'name'), iriTerm(required(element, 'IRI'), base));
        return operands.slice(1);
      case 'Literal':
        return leaf('literal', literal(frame));
      case 'IRI':
        return leaf('iri', joined(text.trim(), base));
      case 'AbbreviatedIRI':
        return leaf('iri', prefixes.expand(text.trim(), line));
      case 'AnonymousIndividual':
        return leaf('anonymous', blank(required(element, 'nodeID').replace(/^_:/, '')));
      case 'Import':
        return [{ kind: 'construct', name, operands: leaf('iri', iriTerm(text.trim(), base)), line }];
      case 'FacetRestriction':
        return operands;
      default:
        return [{ kind: 'construct', name, operands, line }];
    }
  }

  return {
    open(element) {
      const { tag, line, attributes } = element;
      if (tag.uri !== OWL) throw new ParseError(`<${tag.name}> is not an element of OWL/XML.`, line);
      checkDepth(frames.length, line);
      const parent = frames.at(-1);
      const [outerBase, ownBase] = [parent?.base ?? baseIRI, attribute(element, 'xml:base')];
      const base = ownBase === undefined ? outerBase : iriTerm(ownBase, outerBase);
      const language = attribute(element, 'xml:lang') ?? parent?.language;
      frames.push({ element, base, language, text: '', operands: attributeOperands(element, base) });
      if (parent) return;
      for (const name of ['ontologyIRI', 'versionIRI']) {
        const found = attributes.find(({ parsed }) => parsed.name === name);
        if (!found) break;
        mapping.take({ kind: 'iri', term: iriTerm(found.parsed.value, base), line: found.line });
      }
    },
    text(text, endLine) {
      const frame = frames[frames.length - 1];
      if (HOLDS_TEXT.has(frame.element.tag.local)) frame.text += text;
      else rejectStrayText(text, endLine);
    },
    close() {
      const frame = frames.pop();
      if (!frame || frames.length === 0) return mapping.end();
      for (const tree of treesOf(frame)) {
        if (frames.length === 1) mapping.take(tree);
        else frames[frames.length - 1].operands.push(tree);
      }
    },
  };
}
