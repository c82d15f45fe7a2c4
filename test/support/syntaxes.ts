import { OWL, RDF, RDFS } from '../../src/read/terms';
import { EX, PREFIXES } from './fixtures';

/** Each wraps a body so that the body's first line is line 1. */
export const wrap = {
  turtle: (body) =>
    `${PREFIXES}@prefix rdf: <${RDF}> . @prefix swrl: <http://www.w3.org/2003/11/swrl#> . ${body}`,
  rdfXml: (body) =>
    `<rdf:RDF xmlns:rdf="${RDF}" xmlns:rdfs="${RDFS}" xmlns:owl="${OWL}" xmlns="${EX}" xml:base="${EX}">${body}</rdf:RDF>`,
  owlXml: (body) =>
    `<Ontology xmlns="${OWL}" xml:base="${EX}" ontologyIRI="${EX}o"><Prefix name="" IRI="${EX}"/>${body}</Ontology>`,
  functional: (body) => `Prefix(:=<${EX}>) Ontology(:o ${body})`,
  jsonLd: (body) => `{"@context": {"@vocab": "${EX}", "@base": "${EX}", "owl": "${OWL}"}, ${body}}`,
};

/** One graph in each syntax, with a blank node and a literal of two lines. */
export const SAME_GRAPH = {
  turtle: wrap.turtle(':o a owl:Ontology .\n:a :p _:x .\n_:x :q """é\nb"""@en-GB .'),
  rdfXml: wrap.rdfXml(`<owl:Ontology rdf:about="o"/>
<rdf:Description rdf:about="a"><p rdf:nodeID="x"/></rdf:Description>
<rdf:Description rdf:nodeID="x"><q xml:lang="en-GB">é\nb</q></rdf:Description>`),
  owlXml: wrap.owlXml(`
<ObjectPropertyAssertion><ObjectProperty IRI="p"/><NamedIndividual IRI="a"/><AnonymousIndividual nodeID="x"/></ObjectPropertyAssertion>
<DataPropertyAssertion><DataProperty IRI="q"/><AnonymousIndividual nodeID="x"/><Literal xml:lang="en-GB">é\nb</Literal></DataPropertyAssertion>`),
  functional: wrap.functional(
    '\nObjectPropertyAssertion(:p :a _:x)\nDataPropertyAssertion(:q _:x "é\nb"@en-GB)',
  ),
  jsonLd: wrap.jsonLd(`"@graph": [{"@id": "o", "@type": "owl:Ontology"},
{"@id": "a", "p": {"@id": "_:x"}},
{"@id": "_:x", "q": {"@value": "é\\nb", "@language": "en-GB"}}]`),
};
