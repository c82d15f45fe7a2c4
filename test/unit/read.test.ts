import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { discover } from '../../src/read';
import { EX, folderWith, graphOf, largeTurtle, load, PREFIXES } from '../support/fixtures';

function listed({ graph: { size, terms, triples } }) {
  const short = (id) =>
    terms
      .term(id)
      .replace(EX, '')
      .replace(/^http.*#/, '')
      .replace(/^_:.*/, '_');
  const describe = (_, row) =>
    `${triples.line[row]}: ${[triples.subject, triples.predicate, triples.object].map((column) => short(column[row])).join(' ')}`;
  return Array.from({ length: size }, describe).sort();
}

describe('reading', () => {
  const turtle = `${PREFIXES}\n:a :p "é" .\n`;
  const line = `\n<${EX}a> <${EX}p> "é"`;
  for (const [name, content] of Object.entries({
    'plain.ttl': turtle,
    'named.trig': `${PREFIXES}:g {\n:a :p "é" }`,
    'lines.nt': `${line} .`,
    'quads.nq': `${line} <${EX}g> .`,
    'packed.ttl.gz': gzipSync(turtle),
    'With Space/UPPER.TTL.GZ': gzipSync(turtle),
    'windows.ttl': `\ufeff${turtle.replaceAll('\n', '\r\n')}`,
    'turtle.owl': turtle,
  })) {
    it(`reads ${name}`, async () =>
      assert.deepEqual(listed(await load({ [name]: content })), ['2: a p "é"']));
  }

  it("gives each triple its object's line", async () => {
    const loaded = await graphOf(`:a :p :b,
      :c
      ; :q """two
      lines"""@en ;
      :r [
        :s 5
      ] ;
      :t (
        :b
      ) ; :u
      () .`);
    assert.deepEqual(
      listed(loaded).filter((each) => !/ (rest|t) /.test(each)),
      [
        '11: a u nil',
        '1: a p b',
        '2: a p c',
        '3: a q "two\n      lines"@en',
        '5: a r _',
        '6: _ s integer',
        '9: _ first b',
      ].map((each) => each.replace('integer', '"5"^^http://www.w3.org/2001/XMLSchema#integer')),
    );
  });

  it('keeps characters and lines whole across chunks', async () => {
    const text = 'é€'.repeat(200_000);
    assert.deepEqual(listed(await graphOf(`:a :p "${text}" .\n:a :q :b .`)), [
      `1: a p "${text}"`,
      '2: a q b',
    ]);
  });

  it('reads an empty file as no triples', async () => {
    const { files } = await load({ 'empty.ttl': '' });
    assert.deepEqual([files[0].triples, files[0].problems], [0, []]);
  });

  it('keeps a repeated triple once, and blank nodes of different files apart', async () => {
    const both = `${PREFIXES} :a :p :b . _:x :p :b . [] :p :b .`;
    assert.equal((await load({ 'one.ttl': both, 'two.ttl': both })).graph.size, 5);
  });

  it('reports a broken file with its line, uses none of it, and reads the others', async () => {
    const loaded = await load({
      'a.ttl': `${PREFIXES}:x :p :y .\n\n:x :p .`,
      'b.ttl': `${PREFIXES}:a :p :b .`,
    });
    assert.deepEqual(
      loaded.files.map(({ triples, problems }) => [triples, problems[0]?.line]),
      [
        [0, 3],
        [1, undefined],
      ],
    );
    assert.deepEqual(listed(loaded), ['1: a p b']);
    assert.equal(basename(loaded.graph.files[loaded.graph.triples.file[0]]), 'b.ttl');
  });

  for (const [name, content, cause] of [
    ['cut.ttl', `${PREFIXES}\n:a :p :b`, /cut short/],
    ['cut.ttl.gz', gzipSync(largeTurtle(100)).subarray(0, 300), /cut short/],
    ['plain.ttl.gz', turtle, /not gzip/],
    ['latin1.ttl', Buffer.from(turtle, 'latin1'), /not UTF-8/],
    ['utf16.ttl', Buffer.from(`\ufeff${turtle}`, 'utf16le'), /not UTF-8/],
    ['page.ttl', '<!DOCTYPE html><html>', /HTML page/],
    ['pointer.ttl', 'version https://git-lfs.github.com/spec/v1\n', /Git LFS/],
  ]) {
    it(`names what is wrong with ${name}`, async () =>
      assert.match((await load({ [name]: content })).files[0].problems[0].message, cause));
  }

  it('refuses more triples than the limit', async () => {
    await assert.rejects(load({ 'a.ttl': largeTurtle(10) }, { maxTriples: 19 }), /more than 19 triples/);
    assert.equal((await load({ 'a.ttl': largeTurtle(10) }, { maxTriples: 20 })).graph.size, 20);
  });

  it('stops when it is cancelled', async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await assert.rejects(load({ 'a.ttl': largeTurtle(10) }, options), { name: 'AbortError' });
  });

  it('finds each file once, and leaves out hidden and package folders', async () => {
    const folder = folderWith({
      'b.ttl': '',
      'sub/a.nt': '',
      'notes.txt': '',
      '.git/x.ttl': '',
      'node_modules/x/y.ttl': '',
    });
    symlinkSync(join(folder, 'b.ttl'), join(folder, 'alias.ttl'));
    symlinkSync(folder, join(folder, 'sub/loop'));
    const found = await discover([folder, join(folder, 'sub'), join(folder, 'notes.txt')]);
    assert.deepEqual(
      found.map((path) => relative(folder, path)),
      ['b.ttl', 'sub/a.nt', 'notes.txt'],
    );
  });

  it('reads a workspace that itself lies in a hidden folder', async () => {
    assert.equal((await discover([join(folderWith({ '.work [1]/a.ttl': '' }), '.work [1]')])).length, 1);
  });
});
