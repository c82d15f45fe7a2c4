import assert from 'node:assert/strict';
import { brief, parsedText, sameGraph } from '../support/parsed';
import { MAPPED } from '../support/mapped-axioms';
import { wrap } from '../support/syntaxes';

async function assertMaps(file, turtle) {
  const [actual, expected] = [await parsedText(file), await parsedText(wrap.turtle(turtle))];
  assert.deepEqual([actual.problem, expected.problem], [undefined, undefined]);
  assert.ok(sameGraph(actual.rows, expected.rows), brief(actual.rows).join('\n'));
}

describe('the OWL mapping', () => {
  for (const [axiom, turtle, xml] of MAPPED) {
    it(`maps ${axiom.slice(0, 80)}`, async () => {
      await assertMaps(wrap.functional(axiom), `:o a owl:Ontology . ${turtle} .`);
      if (xml) await assertMaps(wrap.owlXml(xml), `:o a owl:Ontology . ${turtle} .`);
    });
  }

  it('maps a version IRI, and an ontology with no name', async () => {
    await assertMaps(wrap.functional(':v'), ':o a owl:Ontology ; owl:versionIRI :v .');
    await assertMaps(
      wrap.owlXml('').replace('>', ' versionIRI="v">'),
      ':o a owl:Ontology ; owl:versionIRI :v .',
    );
    await assertMaps('Ontology()', '[] a owl:Ontology .');
  });

  it('joins a short IRI of OWL/XML to the base, as Protégé does', async () => {
    for (const [base, short] of [
      ['onto', '/A'],
      ['onto#', 'A'],
      ['onto', '#A'],
    ]) {
      const file = wrap.owlXml(`<Declaration xml:base="${base}"><Class IRI="${short}"/></Declaration>`);
      await assertMaps(file, `:o a owl:Ontology . <http://example.org/${base}${short}> a owl:Class .`);
    }
  });

  it("gives each triple its object's line", async () => {
    const { rows } = await parsedText(
      wrap.functional('SubClassOf(:A\nObjectSomeValuesFrom(\n:p # why\n:B))'),
    );
    assert.deepEqual(brief(rows), [
      '1: o type Ontology',
      '2: A subClassOf _',
      '2: _ type Restriction',
      '3: _ onProperty p',
      '4: _ someValuesFrom B',
    ]);
  });

  for (const [axiom, cause] of [
    ['SubClassOf(:A)', /SubClassOf has too few operands/],
    ['SubClassOf(:A :B :C)', /Expected the end of SubClassOf/],
    ['SubClassOf("A" :B)', /Expected a class, but found a literal/],
    ['SubClassOf(:A DataOneOf("a"))', /Expected a class, but found DataOneOf/],
    ['constructor(:A)', /Expected an axiom, but found constructor/],
    ['SubClassOf(:A ex:B)', /prefix "ex:" is not declared/],
    ['SubClassOf(:A B)', /Unexpected "B"/],
    ['SubClassOf(:A :B)) SubClassOf(:A :C', /more text after the end/],
    [`SameIndividual(${'Annotation(:n "a")'.repeat(200)} ${':a '.repeat(200)})`, /too many members/],
  ] as const) {
    it(`refuses ${axiom.slice(0, 40)}`, async () => {
      const { problem } = await parsedText(wrap.functional(`\n${axiom}`));
      assert.match(problem.message, cause);
      assert.equal(problem.line, 2);
    });
  }
});
