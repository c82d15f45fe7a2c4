import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { readFiles } from '../../src/read';
import { dumpTriples, partsXml } from '../benchmark/speed/generate';
import { EX, folderWith, PREFIXES, ROOT } from '../support/fixtures';

const repeated = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
const BODY = repeated(600, (n) => `:n${n} :p "é${n % 50}", _:b${n % 7} ;\n  :q [ :r :n${(n * 7) % 600} ] .`);
const XML = [...partsXml(3000)].join('').replaceAll('<ex:storedAt', '<ex:has rdf:parseType="Resource"/>$&');
const LINES = [...dumpTriples(2000)].join('');
const NESTED = repeated(900, () => '<ex:p rdf:parseType="Resource">\n</ex:p>');

describe('a file that is parsed in halves', () => {
  let script;
  before(() => {
    script = join(folderWith(), 'second-half.js');
    const entryPoints = [join(ROOT, 'src/read/second-half.ts')];
    buildSync({ entryPoints, outfile: script, bundle: true, platform: 'node' });
  });

  async function read(path, minBytes, options = {}) {
    const { size } = statSync(path);
    let reads = 0;
    const { graph, files, prefixes } = await readFiles([{ path, size }], {
      halving: { script, minBytes },
      onProgress: () => reads++,
      ...options,
    });
    const terms = Array.from({ length: graph.terms.size }, (_, id) => graph.terms.term(id));
    // Only the labels that are made up for blank nodes may differ.
    const unlabelled = terms.map((term) => term.replace(/^_:\w+-\d+$/, '[]'));
    return { reads, outcome: [files, prefixes, unlabelled, graph.triples, graph.termOrder] };
  }

  for (const [what, text, isHalved] of [
    ['Turtle', PREFIXES + BODY, true],
    ['Turtle with a BOM and CRLF', `\ufeff${PREFIXES}${BODY}`.replaceAll('\n', '\r\n'), true],
    ['N-Triples', LINES, true],
    ['RDF/XML', XML, true],
    [
      'prefixes that change in both halves',
      repeated(5, (n) => `PREFIX : <v${n}/>\n@base <b${n}/> .\n${BODY}`),
      true,
    ],
    [
      'a header in both halves',
      `${PREFIXES}\n:a a owl:Ontology .\n${BODY}:a owl:imports :b ; :p 1 .\n:b a owl:Ontology ; :p 2 .\n:c :p :b .`,
      true,
    ],
    ['a prefix that the guess misses', `${PREFIXES}\nprefix : <${EX}new/>\n${BODY}`, false],
    ['a base that the guess misses', `${PREFIXES}\nbase <${EX}new/>\n${BODY}<a> :p 1 .`, false],
    ['a cut inside a literal', `${PREFIXES}${BODY}:a :p '''\n${BODY}:a :p 1 . # '''.\n${BODY}`, false],
    ['a cut inside a graph', `${PREFIXES}:g {\n${BODY}}`, false],
    ['a graph that never closes', `${PREFIXES}{\n${BODY}`, false],
    [
      'a cut inside an element',
      XML.replace(/<ex:(Pump|Valve) [^]*/, `<ex:A>\n${NESTED}</ex:A></rdf:RDF>`),
      false,
    ],
    ['an error in the second half', `${PREFIXES}${BODY}:a :p .`, false],
    [
      'a conflict across the cut',
      `${PREFIXES}:a :p """\n<<<<<<< a\n""" .\n${BODY}:a :p """\n>>>>>>> b\n""" .`,
      false,
    ],
  ]) {
    it(`gives what one parser gives, with ${what}`, async () => {
      const path = join(folderWith({ 'a.owl': text }), 'a.owl');
      const [whole, halved] = [await read(path, Infinity), await read(path, 0)];
      assert.deepEqual(halved.outcome, whole.outcome);
      // Each half is read at once, so a second read means that the first thread went on alone.
      assert.equal(halved.reads, isHalved ? 1 : 2);
    });
  }

  it('is refused when only both halves together pass the limit', async () => {
    const path = join(
      folderWith({ 'a.ttl': `${PREFIXES}${repeated(900, (n) => `[] :p (${n} 1).`)}` }),
      'a.ttl',
    );
    await assert.rejects(read(path, 0, { maxTriples: 4499 }), /more than 4,499 triples/);
    assert.equal((await read(path, 0, { maxTriples: 4500 })).reads, 1);
  });

  it('can be cancelled while the second half is awaited', async () => {
    const path = join(folderWith({ 'a.nt': LINES, 'stuck.js': 'for (;;);' }), 'a.nt');
    const halving = { script: join(path, '../stuck.js'), minBytes: 0 };
    await assert.rejects(read(path, 0, { halving, signal: AbortSignal.timeout(300) }), /timeout/);
  });
});
