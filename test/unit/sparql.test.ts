import assert from 'node:assert/strict';
import { EX, sourceOf } from '../support/fixtures';
import { at, BACK, compare, every, into, iri, out, show, summed, value } from '../support/hand-plans';
import { confirmedAnswers, storeOf } from '../support/plans';

const people = (...ages) =>
  ages.map((age, n) => `:p${n} a :Person ; :age ${age} ; :livesIn :oslo .`).join('\n');

async function printed(turtle, plan) {
  const sparql = await (await sourceOf(turtle)).sparql(plan);
  return sparql
    .replace(/^PREFIX.*\n/gm, '')
    .replaceAll(EX, '')
    .replace(/\s+/g, ' ');
}

async function answersOf(turtle, plan) {
  const evidence = await confirmedAnswers(await sourceOf(turtle), storeOf(turtle), plan);
  return evidence.map(({ answer }) => answer.label);
}

describe('printed SPARQL', () => {
  const older = every('Person', compare(value(out('age')), 'over', '30'));

  it('has a cast only where the data needs one', async () => {
    const stem = 'SELECT DISTINCT ?answer WHERE { ?answer rdf:type <Person> . ?answer <age> ?age .';
    assert.equal(await printed(people(25, 40.5), older), `${stem} FILTER (?age > 30) }`);
    assert.equal(await printed(people(25, '"40"'), older), `${stem} FILTER (xsd:integer(STR(?age)) > 30) }`);
  });

  it('groups by the pattern that the focus has already', async () => {
    assert.equal(
      await printed(people(1), every('Person', out('livesIn'), show(value(), summed('count', BACK)))),
      'SELECT DISTINCT ?livesIn ?count WHERE { { SELECT ?livesIn (COUNT(DISTINCT ?person) AS ?count) WHERE { ' +
        '?person rdf:type <Person> . ?person <livesIn> ?livesIn . } GROUP BY ?livesIn } }',
    );
  });

  it('lists only the link that it cannot express', async () => {
    const namespace = value({ kind: 'follow', relation: 'urn:clew:namespace', direction: 'forward' });
    assert.match(
      await printed(people(1), every('Person', compare(namespace, 'containing', 'example'))),
      /\?answer rdf:type <Person> \. # SPARQL cannot .* VALUES \(\?answer \?namespace\) .* FILTER \(CONTAINS/,
    );
  });

  it('keeps text as text, even for a parser that expands escapes first', async () => {
    const text = '\\u0022) } #';
    const turtle = people(JSON.stringify(text), '"other"');
    const plan = every('Person', compare(value(out('age')), 'containing', text));
    assert.deepEqual(await answersOf(turtle, plan), ['p0']);
    assert.doesNotMatch(await printed(turtle, plan), /\\u0022/);
  });

  it('agrees that 1000.1 less 1000 is 0.1', async () => {
    const gap = {
      compute: 'difference',
      left: value(out('age')),
      right: { of: [iri('p1')], measure: value(out('age')) },
    };
    assert.deepEqual(await answersOf(people(1000.1, 1000), every('Person', compare(gap, 'exactly', '0.1'))), [
      'p0',
    ]);
  });

  it('agrees that a branch from one start may reach another', async () => {
    const below = {
      kind: 'having',
      path: [into('subClassOf', { depth: 'any' }), { kind: 'having', path: [out('age')] }],
    };
    const plan = { ...below, from: { ...at('A'), terms: [iri('A'), iri('B')] } };
    assert.deepEqual(await answersOf(':B rdfs:subClassOf :A ; :age 1 .', plan), ['A']);
  });
});
