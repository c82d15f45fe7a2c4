import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RDF } from '../../src/read/terms';
import { EX, folderWith } from '../support/fixtures';
import { brief, parsedText } from '../support/parsed';
import { wrap } from '../support/syntaxes';

const about = (body, doctype = '') =>
  doctype + wrap.rdfXml(`<rdf:Description rdf:about="a">${body}</rdf:Description>`);
const withEntities = (entities, body) => about(body, `<!DOCTYPE rdf:RDF [${entities}]>`);

async function read(file) {
  const { rows, problem } = await parsedText(file);
  assert.equal(problem, undefined);
  return brief(rows);
}

describe('RDF/XML', () => {
  it("gives each triple its object's line", async () => {
    const file = wrap.rdfXml(`<A
      rdf:about="a"
      rdfs:label="b"
      ><p
        rdf:resource="c"
      /><q>two\nlines</q>
      <r>
        <B
          rdf:about="d"/></r>
      <s rdf:parseType="Collection">
      </s></A>`);
    assert.deepEqual(await read(file), [
      '10: a r d',
      '12: a s nil',
      '1: a type A',
      '3: a label "b"',
      '5: a p c',
      '6: a q "two\nlines"',
      '9: d type B',
    ]);
  });

  for (const [what, file, ...expected] of [
    ['a text that a comment and CDATA divide', about('<p>a<!-- c -->b<![CDATA[<c>]]></p>'), 'a p "ab<c>"'],
    ['an XML literal', about('<p rdf:parseType="Literal"><b>&lt;</b></p>'), 'a p "<b>&lt;</b>"^^XMLLiteral'],
    ['a root that is a node', `<A xmlns="${EX}" xmlns:rdf="${RDF}" rdf:about="${EX}a"/>`, 'a type A'],
    ['attributes with no prefix', wrap.rdfXml('<A about="a"><p resource="b"/></A>'), 'a p b', 'a type A'],
    ['rdf:type on a property', about('<p rdf:resource="b" rdf:type="B"/>'), 'a p b', 'b type B'],
    ['a base on a property', about('<p xml:base="urn:x" rdf:resource="#b"/>'), 'a p urn:x#b'],
    ['a prefix bound again', about('<p xmlns="urn:x:">b</p><p>c</p>'), 'a p "c"', 'a urn:x:p "b"'],
    [
      'sloppy IRIs',
      about('<p rdf:resource="b c>"/><q><A rdf:ID="1st"/></q>'),
      '1st type A',
      'a p b%20c%3E',
      'a q 1st',
    ],
    [
      'entities within entities',
      withEntities(
        `<!-- <!ENTITY b "no"> --><!ENTITY b "&c;'&#233;&e;"><!ENTITY c '"'><!ENTITY e "">`,
        '<p>&b;</p>',
      ),
      `a p ""'é"`,
    ],
  ]) {
    it(`reads ${what}`, async () =>
      assert.deepEqual(
        await read(file),
        expected.map((row) => `1: ${row}`),
      ));
  }

  it('reads a long list that is written as nested cells', async () => {
    const [open, close] = ['<rdf:rest><rdf:List><rdf:first>a</rdf:first>', '</rdf:List></rdf:rest>'];
    assert.equal((await read(about(open.repeat(5000) + close.repeat(5000)))).length, 15_000);
  });

  it('never reads an external entity', async () => {
    const secret = pathToFileURL(join(folderWith({ 'other.txt': 'secret' }), 'other.txt'));
    const { problem } = await parsedText(withEntities(`<!ENTITY e SYSTEM "${secret}">`, '<p>&e;</p>'));
    assert.match(problem.message, /&e; is in another file/);
  });

  const doubling = Array.from({ length: 15 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`).join(
    '',
  );
  for (const [what, file, cause] of [
    [
      'entities that multiply',
      withEntities(`<!ENTITY e0 "ha">${doubling}`, '<p>&e15;</p>'),
      /expands the file/,
    ],
    [
      'a long entity used often',
      withEntities(`<!ENTITY e "${'a'.repeat(50_000)}">`, `<p>${'&e;'.repeat(50_000)}</p>`),
      /expands the file/,
    ],
    ['an entity that holds itself', withEntities('<!ENTITY e "&e;">', '<p>&e;</p>'), /refers to itself/],
    ['text among properties', about('<p>b</p>stray<p>c</p>'), /Unexpected text "stray"/],
    ['text beside a node', about('<p>stray<A/></p>'), /Unexpected text "stray"/],
    ['a wrong end tag', about('<p>b</q>'), /not well formed/],
  ] as const) {
    it(`refuses ${what}`, async () => assert.match((await parsedText(file)).problem.message, cause));
  }
});
