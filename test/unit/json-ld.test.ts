import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import { parse } from 'oxigraph';
import { termToId } from 'n3';
import { EX, folderWith } from '../support/fixtures';
import { brief, parsed, parsedText, sameGraph } from '../support/parsed';
import { wrap } from '../support/syntaxes';

describe('JSON-LD', () => {
  for (const body of [
    '"@id": "a", "@type": ["A", "_:t"], "p": [1, 2.5, 1e21, true, "b", null, {"@value": 5, "@type": "T"}]',
    '"@id": "a", "p": {"@list": [1, {"@list": []}, {"q": "b"}]}',
    '"@id": "a", "@reverse": {"p": {"@id": "b", "q": 1}}, "@included": [{"@id": "c", "p": 2}]',
    '"@id": "g", "p": 1, "@graph": [{"@id": "a", "p": {"@value": {"b": 1, "a": [null]}, "@type": "@json"}}]',
    '"p": {"@context": {"q": {"@container": "@language"}, "r": {"@type": "@id"}}, "q": {"en": "b"}, "r": "_:x"}',
    `"@graph": [${Array.from({ length: 4500 }, (_, n) => `{"@id": "n${n}", "p": ${n}}`)}]`,
    `"@id": "a", "p": [${Array.from({ length: 4500 }, (_, n) => `[${n}, "${n}"]`)}]`,
  ]) {
    it(`agrees with Oxigraph on ${body.slice(0, 60)}`, async () => {
      const expected = parse(wrap.jsonLd(body), { format: 'application/ld+json' });
      const { rows, problem } = await parsedText(wrap.jsonLd(body));
      assert.equal(problem, undefined);
      const ids = expected.map(({ subject, predicate, object }) =>
        [subject, predicate, object].map((term) => termToId(term)),
      );
      assert.ok(sameGraph(rows, ids), brief(rows).join('\n'));
    });
  }

  it('keeps the scheme of an IRI with a space, and gives no line', async () => {
    const { rows } = await parsedText('{"@id": "https://other.example/a b", "urn:p": "c"}');
    assert.deepEqual(rows, [['https://other.example/a%20b', 'urn:p', '"c"', 0]]);
  });

  it('reads contexts from disk, each relative to the file that names it, and says which', async () => {
    const folder = folderWith({
      'data.jsonld': '{"@context": "my contexts/a.jsonld", "@id": "ex:a", "p": "b"}',
      'my contexts/a.jsonld': '\ufeff{"@context": ["b.json", {"p": "ex:p"}]}',
      'my contexts/b.json': `{"@context": {"ex": "${EX}"}}`,
    });
    const others = [];
    const { rows, prefixes } = await parsed(
      { path: join(folder, 'data.jsonld') },
      { onOtherFile: (path) => others.push(path) },
    );
    assert.deepEqual([brief(rows), prefixes], [['0: a p "b"'], { ex: EX }]);
    assert.deepEqual(
      others,
      ['a.jsonld', 'b.json'].map((name) => join(folder, 'my contexts', name)),
    );
    assert.deepEqual((await parsed({ path: others[1] })).problem, undefined);
  });

  it('names a remote context, and does not ask for it', async () => {
    let connections = 0;
    const server = createServer((_, response) => response.end('{"@context": {}}')).on(
      'connection',
      () => connections++,
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${server.address().port}/context`;
    try {
      for (const context of [url, { '@import': url }, { p: { '@id': 'urn:p', '@context': url } }]) {
        const { problem } = await parsedText(JSON.stringify({ '@context': context, p: { 'urn:q': 1 } }));
        assert.ok(problem.message.includes(`${url} is remote`), problem.message);
      }
    } finally {
      server.close();
    }
    assert.equal(connections, 0);
  });

  for (const [file, cause] of [
    ['{"@context": "absent.jsonld"}', /absent.jsonld cannot be read. There is no such file/],
    ['{"name": "plain JSON"}', /no @context gives an IRI to keys such as "name"/],
    ['{"@id": 5}', /"@id" value must/],
    ['{"@id": "a"\n"p": 1}', /JSON is not well formed/],
  ] as const) {
    it(`refuses ${JSON.stringify(file)}`, async () =>
      assert.match((await parsedText(file)).problem.message, cause));
  }
});
