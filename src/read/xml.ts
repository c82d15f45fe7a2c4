// Reads XML, and hands its elements to the vocabulary that the root element calls for.
import { SaxesParser, type SaxesAttributeNS } from '@rubensworks/saxes';
import { owlXml } from './owl-xml';
import { rdfXml } from './rdf-xml';
import { checkDepth, cutShort, ParseError, type Document, type Syntax, type TripleSink } from './syntax';
import { iriTerm, OWL, RDF } from './terms';
import type { Attribute, Element, ElementReader } from './xml-element';
import { defineEntities } from './xml-entities';

const XMLNS = 'http://www.w3.org/2000/xmlns/';

function readerFor(element: Element, document: Document, sink: TripleSink): ElementReader {
  const { tag: root, line } = element;
  if (root.local.toLowerCase() === 'html') throw new ParseError('This is an HTML page, not RDF.', line);
  const hasRdfAttribute = Object.values(root.attributes).some(({ uri }) => uri === RDF);
  if (root.uri === OWL && root.local === 'Ontology' && !hasRdfAttribute)
    return owlXml(document, sink, element);
  if (root.uri && Object.values(root.ns).includes(RDF)) return rdfXml(document, sink);
  throw new ParseError(
    `This is XML with the root <${root.name}>, which is neither RDF/XML nor OWL/XML.`,
    line,
  );
}

export const xml: Syntax = (document, sink) => {
  const sax = new SaxesParser({ xmlns: true });
  let reader: ElementReader | undefined;
  let depth = 0;
  let line = 0;
  let attributeList: Attribute[] = [];
  // Comments and CDATA sections split one text into several events.
  let text = '';
  let atEnd = false;

  const flushText = (endLine: number): void => {
    if (text && depth > 0) reader?.text(text, endLine);
    text = '';
  };
  sax.on('doctype', (doctype) => defineEntities(doctype, sax));
  sax.on('text', (more) => (text += more));
  sax.on('cdata', (more) => (text += more));
  sax.on('opentagstart', () => {
    // The character after the name has been read, and may have been a line break.
    line = sax.column === 0 ? sax.line - 1 : sax.line;
    attributeList = [];
    flushText(line);
    checkDepth(++depth, line);
  });
  sax.on('attribute', (attribute) =>
    attributeList.push({ parsed: attribute as SaxesAttributeNS, line: sax.line }),
  );
  sax.on('opentag', (tag) => {
    const element = { tag, attributes: attributeList, line, contentLine: sax.line };
    reader ??= readerFor(element, document, sink);
    for (const { parsed } of attributeList) {
      if (parsed.uri === XMLNS && parsed.value)
        sink.prefix(parsed.prefix && parsed.local, iriTerm(parsed.value, document.baseIRI));
    }
    reader.open(element);
  });
  sax.on('closetag', () => {
    flushText(sax.line);
    depth--;
    reader?.close(sax.line);
  });
  sax.on('error', ({ message }) => {
    if (atEnd) throw cutShort(sax.line);
    throw new ParseError(`The XML is not well formed: ${message.replace(/^\d+:\d+: /, '')}`, sax.line);
  });
  return {
    write: (chunk) => void sax.write(chunk),
    end() {
      atEnd = true;
      sax.close();
    },
  };
};
