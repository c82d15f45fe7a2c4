import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readFiles } from '../../src/read';
import { countsIn } from '../../src/read/count';
import { dumpTriples, partsTurtle, partsXml } from '../benchmark/speed/generate';
import { folderWith, PREFIXES } from '../support/fixtures';

function inputOf(name, content) {
  const path = join(folderWith({ [name]: content }), name);
  return { path, size: statSync(path).size };
}

const xml = (body) =>
  `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="x:"><rdf:Description>${body}</rdf:Description></rdf:RDF>`;

describe('the limit on triples', () => {
  for (const [name, content] of Object.entries({
    'a.ttl': [...partsTurtle(20_000)].join(''),
    'a.nt': [...dumpTriples(20_000)].join(''),
    'a.ttl.gz': gzipSync([...partsTurtle(20_000)].join('')),
    'a.rdf': [...partsXml(20_000)].join(''),
  })) {
    it(`refuses ${name} before parsing it, and reads it if it just fits`, async () => {
      const input = inputOf(name, content);
      const onProgress = () => assert.fail('It is being parsed.');
      await assert.rejects(
        readFiles([input], { maxTriples: 15_000, onProgress }),
        /more than 15,000 triples/,
      );
      assert.equal((await readFiles([input], { maxTriples: 20_000 })).files[0].triples, 20_000);
    });
  }

  it('counts the triples of files that were read before', async () => {
    const input = inputOf('a.ttl', `${PREFIXES} :a :p [ :p [] ] .`);
    await assert.rejects(readFiles([input], { maxTriples: 5, triplesElsewhere: 4 }), /more than 5 triples/);
  });

  for (const [name, content] of Object.entries({
    strings: `${PREFIXES} :a :p "a. b; \\" c, d", 'a. b', """\na. "b". \\""" c. """, '''a. \n''' .\n`,
    comments: `${PREFIXES} # a. b, "c;\n:a :p <x:a#b> . # d. e.\r# f.\n`,
    directives: `${PREFIXES} @base <x:> .\n@version "1.2" .\n@prefix a: <x:>\n.\n:a :p "a"@en .\n`,
    punctuation: `${PREFIXES} :a :p :b\\; ; ; ; . [ :p 1.5 ; ] . :a :p << :a :p "b. " >> .\n`,
    'a literal longer than a chunk': `${PREFIXES} :a :p """${':a :p :b .\n'.repeat(20_000)}""" .\n`,
    'XML comments': xml('<!-- <p>a</p> <p rdf:resource="x:a"/> --><p><![CDATA[<p>a</p><p>b</p>]]></p>'),
    'XML text': xml('<p> rdf:resource="a" rdf:resource="b"</p>'),
    'XML literals': xml('<p rdf:parseType="Literal"><p>a</p><p>b</p><p>c</p></p>'),
    JSON: '{ "@id": "x:a", "@index": "b", "x:p": "c" }',
  })) {
    it(`is not misled by ${name}`, async () => {
      const input = inputOf('a.owl', content);
      const [{ triples, problems }] = (await readFiles([input])).files;
      let counted = 0;
      for await (const count of countsIn(input.path)) counted += count;
      assert.deepEqual(problems, []);
      assert.ok(counted <= triples, `${counted} of ${triples}`);
    });
  }
});
