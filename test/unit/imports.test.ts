import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scopeNotes } from '../../src/engine/scope-notes';
import { Workspace } from '../../src/engine/workspace';
import { EX, folderWith, largeTurtle, PREFIXES } from '../support/fixtures';
import { catalog, chosen, ontology, reportOn } from '../support/scopes';

const importing = (...imports) => ontology('main', { imports });
const DATA = `${PREFIXES}:a :p :b .`;
const CATALOG = 'catalog-v001.xml';

describe('imports', () => {
  for (const [what, files] of Object.entries({
    'an ontology IRI': { 'x y/b.ttl': ontology('b') },
    'an IRI spelt a little differently': { 'x y/b.ttl': ontology('https://example.org/b.owl#') },
    'a version IRI': { 'x y/b.ttl': `${ontology('other')} :other owl:versionIRI :b .` },
    'an ignored file': { '.gitignore': 'b.ttl', 'x y/b.ttl': ontology('b') },
    'a header at the end of a long file': { 'x y/b.ttl': largeTurtle(20_000) + ontology('b') },
    'a catalog above, into an ignored folder': {
      '.gitignore': 'x y/',
      [CATALOG]: catalog(`<uri name="${EX}b" uri="x%20y/b.ttl"/>`),
    },
    "Protégé's groups": {
      [`src/${CATALOG}`]: catalog(
        `<group xml:base=""><uri name="${EX}b" uri="gone.ttl"/></group><group xml:base="../x y/"><uri name="${EX}b" uri="b.ttl"/></group>`,
      ),
    },
    'the next catalog, in a circle': {
      [`src/${CATALOG}`]: catalog('<nextCatalog catalog="../x y/more.xml"/>'),
      'x y/more.xml': catalog(`<nextCatalog catalog="../src/${CATALOG}"/><uri name="${EX}b" uri="b.ttl"/>`),
    },
    'a catalog elsewhere in the repository': {
      [`x y/${CATALOG}`]: catalog(`<uri name="${EX}b" uri="b.ttl"/>`),
    },
  })) {
    it(`resolve through ${what}`, async () => {
      const all = {
        'src/main.ttl': importing('b'),
        'x y/b.ttl': DATA,
        'unrelated.ttl': ontology('c'),
        ...files,
      };
      const { files: read, missing } = await chosen(all, 'src/main.ttl');
      assert.deepEqual([read, missing], [['src/main.ttl', 'x y/b.ttl'], []]);
    });
  }

  it('take the longest rewrite, and a catalog before a declaration', async () => {
    const { files } = await chosen(
      {
        'main.ttl': importing(`${EX}lib/b.ttl`),
        [CATALOG]: catalog(
          `<rewriteURI uriStartString="${EX}" rewritePrefix="short/"/><rewriteURI uriStartString="${EX}lib/" rewritePrefix="long/"/>`,
        ),
        'short/lib/b.ttl': DATA,
        'long/b.ttl': DATA,
        'declared.ttl': ontology(`${EX}lib/b.ttl`),
      },
      'main.ttl',
    );
    assert.deepEqual(files, ['long/b.ttl', 'main.ttl']);
  });

  it("resolve a relative address, and one from its author's machine", async () => {
    const files = {
      'main.ttl': importing('s/b.ttl', 'file:/C:/Users/ida/c.ttl'),
      's/b.ttl': DATA,
      'c.ttl': DATA,
    };
    assert.deepEqual((await chosen(files, 'main.ttl')).files, ['c.ttl', 'main.ttl', 's/b.ttl']);
  });

  it("are transitive, may form cycles, and use their importer's catalog", async () => {
    const { files, missing } = await chosen(
      {
        '.gitignore': 'src\nlib',
        'src/main.ttl': importing('b', 'main'),
        [`src/${CATALOG}`]: catalog(
          `<uri name="${EX}b" uri="../lib/b.ttl"/><uri name="${EX}c" uri="../lib/c.ttl"/>`,
        ),
        'lib/b.ttl': ontology('b', { imports: ['c'] }),
        'lib/c.ttl': ontology('c', { imports: ['main', 'b'] }),
      },
      'src/main.ttl',
    );
    assert.deepEqual([files, missing], [['lib/b.ttl', 'lib/c.ttl', 'src/main.ttl'], []]);
  });

  it('bring every part of a split ontology', async () => {
    const files = {
      'main.ttl': importing('b'),
      'one.ttl': ontology('b', {}, ':a :p 1 .'),
      's/two.ttl': ontology('b', {}, ':a :q 2 .'),
    };
    assert.deepEqual((await chosen(files, 'main.ttl')).files, ['main.ttl', 'one.ttl', 's/two.ttl']);
  });

  it('are met by a file that they were merged into', async () => {
    const merged = importing('b') + ontology('b', { info: '1' });
    assert.deepEqual(
      (await chosen({ 'merged.ttl': merged, 'c.ttl': ontology('c', { imports: ['b'] }) })).missing,
      [],
    );
  });

  it('are found near a file that is in no repository', async () => {
    const folder = folderWith({
      'main.ttl': importing('b', 'c'),
      'lib/b.ttl': ontology('b'),
      '1/2/3/c.ttl': ontology('c'),
    });
    const { files, missing } = await reportOn(folder, { paths: ['main.ttl'] });
    assert.deepEqual([files, missing], [['lib/b.ttl', 'main.ttl'], ['c']]);
  });

  it('are listed once when missing, with each line, even if the importer declares them', async () => {
    const { report } = await chosen({
      'a.ttl': `${ontology('a', { imports: ['b', 'gone'] })} :gone a owl:Ontology .`,
      'b.ttl': ontology('b', { imports: ['gone', 'lost'] }),
      [CATALOG]: catalog(`<uri name="${EX}gone" uri="gone.ttl"/><uri name="${EX}lost" uri="."/>`),
    });
    assert.deepEqual(
      report.missingImports.map(({ iri, importedBy }) => [iri, importedBy.map(({ line }) => line)]),
      [
        [`${EX}gone`, [3, 2]],
        [`${EX}lost`, [3]],
      ],
    );
    assert.deepEqual(scopeNotes(report), [
      `Answers may be incomplete, with 2 missing imports: ${EX}gone and 1 other.`,
    ]);
  });

  for (const [text, line, message] of [
    [catalog('<uri name="a" uri="b">'), 4, /not well formed/],
    [catalog('<uri name="a"/>'), 3, /has no "uri"/],
    ['<html/>', 1, /not <catalog>/],
    [catalog('<nextCatalog catalog="gone.xml"/>'), undefined, /no such file/],
  ]) {
    it(`report a catalog for which ${message}, and resolve without it`, async () => {
      const { report, files } = await chosen(
        { 'main.ttl': importing('b'), 'b.ttl': ontology('b'), [CATALOG]: text },
        'main.ttl',
      );
      assert.deepEqual(
        [files, report.brokenCatalogs.map((each) => each.line)],
        [['b.ttl', 'main.ttl'], [line]],
      );
      assert.match(scopeNotes(report)[0], message);
    });
  }
});

describe('a workspace over time', () => {
  async function work(folder, options) {
    const messages = new Set();
    const outcome = await reportOn(folder, {
      ...options,
      onProgress: ({ message }) => messages.add(message),
    });
    return { ...outcome, messages: [...messages] };
  }

  it('does not read a large unrelated file to look for an import', async () => {
    const folder = folderWith({ 'main.ttl': importing('gone'), 'huge.ttl': largeTurtle(50_000) });
    assert.deepEqual((await work(folder, { paths: ['main.ttl'] })).messages, ['Reading main.ttl']);
  });

  const LARGE = largeTurtle(50_000);
  const mergedLate = `${importing('b')} :b a owl:Ontology . ${LARGE} :b owl:versionInfo "1" .`;
  for (const [what, files, paths, missing, parsed] of [
    [
      'declares its missing import',
      { 'main.ttl': `${importing('b')} :b a owl:Ontology . ${LARGE}` },
      [],
      ['b'],
      ['main.ttl'],
    ],
    ['has its import merged in at the end', { 'main.ttl': mergedLate }, [], [], ['main.ttl']],
    ['is in the scope, and named like a missing import', { 'b.ttl': LARGE }, [], ['b'], ['b.ttl']],
    [
      'is an import with its header at the end',
      { 'b.ttl': LARGE + ontology('b') },
      ['main.ttl'],
      [],
      ['b.ttl', 'main.ttl'],
    ],
    ['is only named like a missing import', { 'b.ttl': LARGE }, ['main.ttl'], ['b'], ['b.ttl', 'main.ttl']],
  ]) {
    it(`parses a large file once, and not on reopening, if it ${what}`, async () => {
      const [folder, cache] = [folderWith({ 'main.ttl': importing('b'), ...files }), folderWith()];
      async function open() {
        const workspace = new Workspace(cache);
        const passes = [];
        let last = { message: '', done: 0 };
        const { stored, report } = await workspace.load(
          { paths: (paths.length > 0 ? paths : ['.']).map((path) => join(folder, path)) },
          {
            onProgress(now) {
              if (now.message !== last.message || now.done < last.done) passes.push(now.message);
              last = now;
            },
          },
        );
        await stored.indexes({});
        await workspace.saved();
        return [
          report.missingImports.map(({ iri }) => iri.replace(EX, '')),
          passes.filter((each) => /\.ttl/.test(each)).sort(),
        ];
      }
      assert.deepEqual(await open(), [missing, parsed.map((name) => `Reading ${name}`)]);
      // Too small a scope has no snapshot, and is read again.
      const again = paths.length > 0 && missing.length > 0 ? ['Reading main.ttl'] : [];
      assert.deepEqual(await open(), [missing, again]);
    });
  }

  it('does not examine a broken file again for an import that stays missing', async () => {
    const folder = folderWith({ 'main.ttl': importing('gone'), 'b.ttl': `${largeTurtle(2000)} :a :p .` });
    const cache = folderWith();
    const open = async () =>
      (await work(folder, { paths: ['main.ttl'], workspace: new Workspace(cache) })).messages;
    assert.deepEqual(
      [await open(), await open()],
      [['Examining b.ttl', 'Reading main.ttl'], ['Reading main.ttl']],
    );
  });

  it('counts unsaved imports and catalogs, until they are undone', async () => {
    const folder = folderWith({ 'main.ttl': importing(), 'b.ttl': DATA, [CATALOG]: catalog('') });
    const options = { paths: ['main.ttl'], workspace: new Workspace() };
    const unsaved = { 'main.ttl': importing('b'), [CATALOG]: catalog(`<uri name="${EX}b" uri="b.ttl"/>`) };
    assert.deepEqual((await reportOn(folder, { ...options, unsaved })).files, ['b.ttl', 'main.ttl']);
    assert.deepEqual((await reportOn(folder, options)).files, ['main.ttl']);
  });

  it('reads a JSON-LD file again when its context changes', async () => {
    const folder = folderWith({
      'a.jsonld': `{"@context": "c.json", "@id": "${EX}a", "p": 1, "q": 2}`,
      'c.json': `{"@context": {"p": "${EX}p"}}`,
    });
    const workspace = new Workspace();
    assert.equal((await reportOn(folder, { workspace })).report.triples, 1);
    writeFileSync(join(folder, 'c.json'), `{"@context": {"@vocab": "${EX}"}}`);
    assert.equal((await reportOn(folder, { workspace })).report.triples, 2);
  });

  it('goes straight to its files when reopened, though their headers come last', async () => {
    const late = (info) => largeTurtle(2000) + ontology('main', { info });
    const [folder, cache] = [folderWith({ 'first.ttl': late('1'), 'second.ttl': late('2') }), folderWith()];
    const [opened, reopened] = [
      await work(folder, { workspace: new Workspace(cache) }),
      await work(folder, { workspace: new Workspace(cache) }),
    ];
    assert.deepEqual(opened.leftOut, ['first.ttl: version of second.ttl']);
    assert.deepEqual([reopened.report, reopened.messages], [opened.report, ['Reading second.ttl']]);
  });
});
