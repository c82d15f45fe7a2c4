// Damages valid files at random, and checks what Clew makes of them. Usage: tsx test/conformance/fuzz.ts [RUNS] [SEED]
import assert from 'node:assert/strict';
import { createContext, runInContext } from 'node:vm';
import fc from 'fast-check';
import { anySyntax } from '../../src/read/choose-syntax';
import { ParseError } from '../../src/read/syntax';
import { MAPPED } from '../support/mapped-axioms';
import { isSound, type Row } from '../support/parsed';
import { axioms } from '../support/random-owl';
import { SAME_GRAPH, wrap } from '../support/syntaxes';

const HANG_MS = 5000;
const guarded = createContext();

const RICH_XML = `<!DOCTYPE rdf:RDF [<!ENTITY a "urn:a"><!ENTITY b "&a;#b">]>${wrap.rdfXml(`
<A rdf:ID="a" rdfs:label="x" rdf:version="1.2"><p rdf:parseType="Collection"><B rdf:about="&b;"/><B rdf:nodeID="n"/></p>
<p rdf:parseType="Resource" rdf:ID="r"><rdf:li rdf:datatype="&a;">1</rdf:li></p><p rdf:annotation="c" rdfs:label="y"/>
<p rdf:parseType="Literal"><b c="d">e<![CDATA[f]]></b></p><p rdf:parseType="Triple"><A rdf:about="t"/></p></A>`)}`;
const RICH_JSON =
  wrap.jsonLd(`"@id": "g", "@graph": [{"@id": "a", "@type": ["A"], "@reverse": {"p": {"@id": "_:b"}},
"p": [{"@list": [1.5, true, null]}, {"@value": {"a": 1}, "@type": "@json"}, {"@value": "b", "@language": "en", "@direction": "ltr"}],
"@included": [{"@context": {"q": {"@id": "urn:q", "@container": "@index"}, "r": {"@type": "@id"}}, "q": {"i": {"r": "c"}}}]}]`);

const files = fc.oneof(
  fc.constantFrom(
    ...Object.values(SAME_GRAPH),
    wrap.turtle(':g { :a :p <<( :a :p 1 )>> ~ :r {| :q (1e0) |} }'),
  ),
  fc.constantFrom(RICH_XML, RICH_JSON),
  fc.constantFrom(
    ...MAPPED.flatMap(([axiom, turtle, xml = '']) => [
      wrap.functional(axiom),
      wrap.turtle(`${turtle} .`),
      wrap.owlXml(xml),
    ]),
  ),
  axioms.chain(({ functional, xml }) => fc.constantFrom(wrap.functional(functional), wrap.owlXml(xml))),
);

const INSERTS = [
  ...'()<>[]{}"\'\\#&;:@^=/.,_|%! \n\r\0é😀',
  '',
  '_:',
  '^^',
  '<!--',
  ']]>',
  '&#0;',
  '__proto__',
  'null',
  '1e999',
  '@id',
  '@set',
];
const edits = fc.array(
  fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat()), fc.constantFrom(...INSERTS), fc.nat(3)),
  { minLength: 1, maxLength: 3 },
);

/** Edits of whole words and tags keep more files well formed, and so reach further than edits of characters. */
function damaged(file: string, [first, second, insert, kind]: [number, number, string, number]): string {
  const unit = [/./gsu, /./gsu, /[\w@]+|./gsu, /<[^<>]*\/>|[\w:]+="[^"]*"|"[^"]*"|[\w:]+|./gsu][kind];
  const parts = file.match(unit) ?? [''];
  const [at, from] = [first % parts.length, second % parts.length];
  parts.splice(at, kind === 0 ? 0 : 1, kind < 2 || second % 4 === 0 ? insert : parts[from]);
  return parts.join('');
}

/** The triples, or nothing if the file is refused. Any error that is not a stated refusal is a crash. */
async function read(text: string): Promise<Row[] | undefined> {
  const rows: Row[] = [];
  const parser = anySyntax(
    { baseIRI: 'file:///clew-fuzz/file.owl', blankPrefix: 'f' },
    { triple: (...row) => rows.push(row), prefix() {} },
  );
  try {
    // A timer cannot stop a loop, but this can.
    guarded.parse = () => (parser.write(text.replaceAll('\r\n', '\n')), parser.end());
    await runInContext('parse()', guarded, { timeout: HANG_MS });
    return rows;
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

async function main(numRuns: number, seed: number) {
  let accepted = 0;
  const property = fc.asyncProperty(files, edits, fc.noBias(fc.nat()), async (file, changes, place) => {
    const text = changes.reduce(damaged, file);
    const rows = await read(text).catch((cause) => assert.fail(`${cause.stack}\n${text}`));
    if (rows) accepted++;
    const lines = text.split(/\r\n?|\n/).length;
    assert.deepEqual(
      rows?.filter((row) => !isSound(row) || !(row[3] >= 0 && row[3] <= lines)) ?? [],
      [],
      text,
    );

    // Only Turtle can end after any statement.
    const cut = file.slice(0, 1 + (place % (file.length - 1)));
    if (!file.startsWith('@prefix') || !/\.\s*$/.test(cut)) assert.equal(await read(cut), undefined, cut);
  });
  await fc.assert(property, { numRuns, seed, endOnFailure: true, timeout: HANG_MS });
  console.log(
    `Seed ${seed}: of ${numRuns} damaged files, ${accepted} were read soundly and the rest refused.`,
  );
}

void main(Number(process.argv[2] ?? 20_000), Number(process.argv[3] ?? 1));
