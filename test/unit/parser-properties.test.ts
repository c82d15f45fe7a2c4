import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ConflictWatch } from '../../src/read/conflicts';
import { functional } from '../../src/read/functional';
import { withPlainLineEnds } from '../../src/read/text';
import { turtle } from '../../src/read/turtle';
import { xml } from '../../src/read/xml';
import { EX } from '../support/fixtures';
import { isSound, parsedText, type Row } from '../support/parsed';
import { axioms, escapeXml, quoted, text } from '../support/random-owl';
import { SAME_GRAPH, wrap } from '../support/syntaxes';

const holds = (property) => fc.assert(property, { seed: 4, numRuns: 200 });
const piecesOf = (whole: string, size: number) => whole.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [];

async function rowsOf(file: string) {
  const { rows, problem } = await parsedText(file);
  assert.equal(problem, undefined);
  return rows;
}

describe('parsers, on random input', () => {
  it('give the same triples for functional syntax and OWL/XML', () =>
    holds(
      fc.asyncProperty(axioms, async (written) => {
        const triples = async (file) => (await rowsOf(file)).map((row) => row.slice(0, 3));
        assert.deepEqual(
          await triples(wrap.functional(written.functional)),
          await triples(wrap.owlXml(written.xml)),
        );
      }),
    ));

  it('give the same triples and lines wherever the chunks end', () =>
    holds(
      fc.asyncProperty(axioms, fc.integer({ min: 1, max: 30 }), async (written, size) => {
        for (const [syntax, file] of [
          [functional, wrap.functional(written.functional)],
          [xml, wrap.owlXml(written.xml)],
          [xml, SAME_GRAPH.rdfXml],
          [turtle, wrap.turtle(':a :p "b"@en_US, <c|d> .')],
        ] as const) {
          const rows: Row[] = [];
          const parser = syntax(
            { baseIRI: 'file:///clew/file.owl', blankPrefix: 'f' },
            { triple: (...row) => rows.push(row), prefix() {} },
          );
          for await (const piece of withPlainLineEnds(piecesOf(file.replaceAll('\n', '\r\n'), size)))
            parser.write(piece);
          await parser.end();
          assert.deepEqual(rows, await rowsOf(file));
        }
      }),
    ));

  it('refuse an OWL file that is cut anywhere', () =>
    holds(
      fc.asyncProperty(axioms, fc.nat(), async (written, place) => {
        for (const file of [wrap.functional(written.functional), wrap.owlXml(written.xml)]) {
          const cut = [...file].slice(0, 1 + (place % ([...file].length - 1))).join('');
          assert.match((await parsedText(cut)).problem?.message ?? '', /cut short/);
        }
      }),
    ));

  it('keep a literal as written, and give the line on which it starts', () =>
    holds(
      fc.asyncProperty(axioms, text, async (before, value) => {
        for (const [file, mark] of [
          [
            wrap.functional(`${before.functional} DataPropertyAssertion(:last :a\n${quoted(value)})`),
            ':last',
          ],
          [
            wrap.owlXml(
              `${before.xml}<DataPropertyAssertion><DataProperty IRI="last"/><NamedIndividual IRI="a"/>\n<Literal>${escapeXml(value)}</Literal></DataPropertyAssertion>`,
            ),
            '"last"',
          ],
          [
            wrap.rdfXml(
              `<rdf:Description rdf:about="a">\n<last>${escapeXml(value)}</last></rdf:Description>`,
            ),
            'about',
          ],
        ]) {
          const line = file.slice(0, file.indexOf(mark)).split('\n').length + 1;
          assert.deepEqual((await rowsOf(file)).at(-1), [`${EX}a`, `${EX}last`, `"${value}"`, line]);
        }
      }),
    ));

  it('pass on only IRIs and language tags that SPARQL can state', () =>
    holds(
      fc.asyncProperty(text, async (odd) => {
        const [inXml, inJson] = [escapeXml(odd), JSON.stringify(odd)];
        for (const file of [
          wrap.rdfXml(
            `<A rdf:about="${inXml}"><p xml:lang="${inXml}" rdf:annotation="${inXml}">b</p><p rdf:datatype="${inXml}"/></A>`,
          ),
          wrap.owlXml(
            `<Declaration><Class IRI="${inXml}"/></Declaration><Declaration><Class abbreviatedIRI=":${inXml}"/></Declaration>`,
          ),
          wrap.functional(`Declaration(Class(<${odd.replace(/[<>\n]/g, '|')}>))`),
          wrap.jsonLd(`"@id": ${inJson}, "p": {"@value": "b", "@language": ${inJson}}`),
        ]) {
          assert.deepEqual(
            (await rowsOf(file)).filter((row) => !isSound(row)),
            [],
          );
        }
      }),
    ));

  it('find the line of a merge conflict wherever the chunks end', () =>
    holds(
      fc.property(text, fc.integer({ min: 1, max: 30 }), (before, size) => {
        const watch = new ConflictWatch();
        const file = `${before}\n<<<<<<< ours\n=======\n>>>>>>> theirs\n`;
        assert.throws(() => piecesOf(file, size).forEach((piece) => watch.scan(piece)), {
          line: before.split('\n').length + 1,
        });
      }),
    ));
});
