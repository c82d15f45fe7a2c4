import assert from 'node:assert/strict';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { scopeNotes } from '../../src/engine/scope-notes';
import { EX, folderWith, PREFIXES } from '../support/fixtures';
import { catalog, chosen, ontology, reportOn } from '../support/scopes';

const classes = (from, to, label = 'c') =>
  Array.from(
    { length: to - from },
    (_, n) => `:C${from + n} a owl:Class ; rdfs:label "${label}" ; rdfs:subClassOf [ owl:onProperty :p ] .\n`,
  ).join('');
const things = (name, count) =>
  Array.from({ length: count }, (_, n) => `:${name}${n} a :C1 ; :p ${n} .\n`).join('');
/** Each edition has lost a class and gained one. */
const edition = (n, header = {}) => ontology('o', header, classes(n, n + 20));
const release = (n, version) => edition(n, { version });

describe('versions of one ontology', () => {
  // The first file is the one to read.
  for (const [what, files] of Object.entries({
    'the working copy before releases': {
      'src/o.ttl': edition(2),
      'releases/2023-01-05/o.ttl': release(0, '2023-01-05'),
      'releases/2024-03-01/o.ttl': release(1, '2024-03-01'),
    },
    'the newest release': {
      'r/1.10/o.ttl': release(2, '1.10'),
      'r/1.9/o.ttl': release(0, '1.9'),
      'r/1.10-rc1/o.ttl': release(1, '1.10-rc1'),
    },
    'the newest by its name': { 'o-v10.ttl': edition(1), 'o-v9.ttl': edition(0) },
    'the newest by its date': { 'o_20240301.ttl': edition(1), 'o_20231201.ttl': edition(0) },
    'the newest by what it declares': {
      'b.ttl': edition(1, { info: '2.0' }),
      'a.ttl': edition(0, { info: '1.0' }),
    },
    'an edit file before its release, in all its forms': {
      'src/ontology/o-edit.owl': edition(1),
      'o.owl': release(0, '2024-01-01') + things('imported', 500),
      'o-base.owl': ontology('o/o-base', { version: '2024-01-01' }, classes(0, 20)),
    },
    'the source before what is built from it': { 'mine.ttl': edition(1), 'docs/ontology.ttl': edition(0) },
    'the published file before an extract for tests': {
      'docs/o.ttl': edition(0),
      'tests/o.ttl': ontology('o', {}, classes(0, 2)),
    },
    'the file before its backups': { 'o.ttl': edition(2), 'o copy.ttl': edition(1), 'old/o.ttl': edition(0) },
    'a vocabulary with no header': {
      'terms.ttl': PREFIXES + classes(1, 3000),
      'releases/v1/terms.ttl': PREFIXES + classes(0, 2000, 'old'),
    },
    'a version that is part of every IRI': Object.fromEntries(
      ['2.0', '1.0'].map((v) => [`${v}/o.ttl`, edition(0).replaceAll(EX, `${EX}${v}/`)]),
    ),
    'a broken working copy, for which no release stands in': {
      'o.ttl': `${edition(1)} :cut`,
      'releases/o.ttl': edition(0),
    },
  })) {
    it(`read ${what}`, async () => {
      const [first, ...others] = Object.keys(files);
      const { files: read, leftOut } = await chosen(files);
      assert.deepEqual(
        [read, leftOut],
        [[first], others.map((each) => `${each}: version of ${first}`).sort()],
      );
    });
  }

  it('read one of two syntaxes, and say so', async () => {
    const { report, leftOut } = await chosen({
      'o.ttl': ontology('o', {}, ':a :p [ :q "x" ] .'),
      'export/all.rdf': `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="http://www.w3.org/2002/07/owl#" xmlns="${EX}">
        <rdf:Description rdf:about="${EX}a"><p rdf:parseType="Resource"><q>x</q></p></rdf:Description><owl:Ontology rdf:about="${EX}o"/></rdf:RDF>`,
    });
    assert.deepEqual(leftOut, ['export/all.rdf: copy of o.ttl']);
    assert.deepEqual(scopeNotes(report), ['Left out export/all.rdf, a copy of o.ttl.']);
  });

  it('read the syntax that was edited last, saved or not', async () => {
    const folder = folderWith({ 'o.ttl': edition(0), 'o.owl': edition(1) });
    utimesSync(join(folder, 'o.ttl'), 1, 1);
    assert.deepEqual((await reportOn(folder)).files, ['o.owl']);
    assert.deepEqual((await reportOn(folder, { unsaved: { 'o.ttl': edition(2) } })).files, ['o.ttl']);
  });

  const versions = {
    'o.ttl': release(2, '3.0'),
    'v1/o.ttl': release(0, '1.0'),
    'v2/o.ttl': release(1, '2.0'),
  };

  it('read the one that an import or a catalog names', async () => {
    assert.deepEqual(
      (await chosen({ ...versions, 'app.ttl': ontology('app', { imports: ['o/1.0'] }) })).files,
      ['app.ttl', 'v1/o.ttl'],
    );
    const named = { 'catalog-v001.xml': catalog(`<uri name="${EX}o" uri="v2/o.ttl"/>`) };
    assert.deepEqual((await chosen({ ...versions, ...named })).files, ['v2/o.ttl']);
  });

  it('read one when imports ask for two', async () => {
    const { files } = await chosen({
      ...versions,
      'app.ttl': ontology('app', { imports: ['o/1.0', 'o/2.0'] }),
    });
    assert.deepEqual(files, ['app.ttl', 'v2/o.ttl']);
  });

  it("keep a release's imports and catalog to that release", async () => {
    const files = {
      ...versions,
      'app.ttl': ontology('app', { imports: ['o'] }),
      'v1/app.ttl': ontology('app', { version: '1.0', imports: ['o/1.0', 'gone'] }),
      'v1/catalog-v001.xml': catalog(`<uri name="${EX}o" uri="o.ttl"/>`),
      'v2/app.ttl': ontology('app', { version: '2.0', imports: ['o'] }),
    };
    const whole = await chosen(files);
    assert.deepEqual([whole.files, whole.missing], [['app.ttl', 'o.ttl'], []]);
    assert.deepEqual((await chosen(files, 'v2/app.ttl')).files, ['v2/app.ttl', 'v2/o.ttl']);
  });

  it('give the user the files that they name', async () => {
    assert.deepEqual((await chosen(versions, '.', 'v1/o.ttl')).files, ['v1/o.ttl']);
    const { files, report } = await chosen(versions, 'v1/o.ttl', 'v2/o.ttl');
    assert.deepEqual(files, ['v1/o.ttl', 'v2/o.ttl']);
    assert.deepEqual(scopeNotes(report), [
      'Read both v2/o.ttl and v1/o.ttl, which may be versions of one ontology.',
    ]);
  });
});

describe('files that only look like versions', () => {
  const labels = (language) =>
    Array.from({ length: 20 }, (_, n) => `:C${n} rdfs:label "c"@${language} .`).join('\n');
  const withSchema = (body, header = {}) => ontology('o', header, classes(0, 2) + body);

  for (const [what, files] of Object.entries({
    'a placeholder IRI': {
      'a/ontology.ttl': ontology('o', { info: '1' }, classes(0, 9)),
      'b/ontology.ttl': ontology('o', { info: '2' }, classes(9, 18)),
    },
    'a placeholder IRI, in folders that look like versions': {
      'o.ttl': ontology('o', { version: '1' }, classes(0, 9)),
      'docs/o.ttl': ontology('o', { version: '2' }, classes(9, 18)),
      'vendor-2.1/o.ttl': ontology('o', {}, classes(18, 27)),
    },
    'an extract with no header': { 'o.ttl': PREFIXES + classes(0, 2), 'dist/o.ttl': edition(0) },
    'a split ontology': {
      'o.ttl': release(0, '2'),
      'o-de.ttl': ontology('o', { version: '1' }, labels('de')),
      'o-fr.ttl': ontology('o', {}, labels('fr')),
    },
    'dated data under a copied header': {
      'day-2024-01-01.ttl': withSchema(things('a', 20)),
      'day-2024-01-02.ttl': withSchema(things('b', 20)),
    },
    'yearly figures for the same things': {
      '2023/sales.ttl': `${PREFIXES}:a :sold 1 .`,
      '2024/sales.ttl': `${PREFIXES}:a :sold 2 .`,
    },
    'one name in two syntaxes, with other content': {
      'o.ttl': edition(0),
      'o.nt': ontology('o', {}, things('a', 20)),
    },
    'modules named like releases': {
      'o.ttl': ontology('o', {}, classes(0, 2)),
      'o-full.ttl': ontology('full', {}, classes(0, 20)),
    },
    'a small extension with a copied header': {
      'main.ttl': edition(0, { info: '1' }),
      'extra.ttl': withSchema('', { info: '2' }),
    },
    'an archive of other records': {
      'orders.ttl': withSchema(things('a', 20)),
      'archive/orders.ttl': withSchema(things('b', 20)),
    },
    'hundreds with one IRI': Object.fromEntries(
      Array.from({ length: 300 }, (_, n) => [`${n}.ttl`, withSchema(things(`t${n}_`, 9))]),
    ),
  })) {
    it(`are all read: ${what}`, async () =>
      assert.deepEqual((await chosen(files)).files, Object.keys(files).sort()));
  }

  it('are all read, and named, when they share much but nothing marks a version', async () => {
    const { files, mixed } = await chosen({
      'ida.ttl': edition(0) + things('a', 3),
      'eva.ttl': edition(0) + things('b', 3),
    });
    assert.deepEqual([files.length, mixed], [2, ['eva.ttl + ida.ttl']]);
  });
});
