import assert from 'node:assert/strict';
import { Random } from '../../models/examples/random';
import { mentionsIn, moveTrie } from '../../src/methods';
import { derive, isSameMove } from '../../src/plan';
import { sourceOf } from '../support/fixtures';
import { confirmedAnswers, storeOf } from '../support/plans';

const VALUES = [
  '"alpha"',
  '"alpha"@en',
  '"alfa"@de',
  '"beta \\" } UNION { ?answer ?p ?o } # \\\\"',
  '"gamma\\n\\t"',
  '7',
  '"7"',
];
const QUESTION = 'n0 n1 n2 C0 C1 C2 C3 p0 alpha gamma 7 beta UNION answer p o in German';
const ENDINGS = ['describe', 'show', 'ask', 'overlap', 'connect'];

function randomGraph(random, axioms) {
  const [node, named, property] = [
    ['n', 10],
    ['C', 7],
    ['p', 4],
  ].map(
    ([prefix, count]) =>
      () =>
        `:${prefix}${random.below(count)}`,
  );
  const one = (...makers) => random.pick(makers)();
  const on = (rest) => `[ owl:onProperty ${property()} ; ${rest} ]`;
  const expression = () =>
    one(
      named,
      named,
      () => on(`owl:${random.pick(['someValuesFrom', 'someValuesFrom', 'allValuesFrom'])} ${expression()}`),
      () => on(`owl:hasValue ${node()}`),
      () =>
        on(
          `owl:${random.pick(['min', 'max'])}QualifiedCardinality ${random.below(2)} ; owl:onClass ${named()}`,
        ),
      () => `[ owl:${random.pick(['intersectionOf', 'unionOf'])} ( ${named()} ${expression()} ) ]`,
    );
  const axiom = () =>
    one(
      () => `${named()} rdfs:subClassOf ${expression()}`,
      () => `${named()} rdfs:subClassOf ${expression()}`,
      () => `${named()} owl:${random.pick(['equivalentClass', 'disjointWith'])} ${expression()}`,
      () => `${node()} a ${named()}`,
      () => `${property()} ${random.pick(['rdfs:subPropertyOf', 'owl:inverseOf'])} ${property()}`,
      () => `${property()} a owl:${random.pick(['Symmetric', 'Transitive', 'Functional'])}Property`,
      () => `${property()} rdfs:${random.pick(['domain', 'range'])} ${expression()}`,
      () => `${node()} ${random.pick(['owl:sameAs', 'skos:broader'])} ${node()}`,
      () => `${node()} ${property()} ( ${node()} ${node()} )`,
      () =>
        `${named()} sh:property [ sh:path ${property()} ; sh:minCount ${random.below(2)} ; sh:class ${named()} ]`,
    );
  const fact = () => `${node()} ${property()} ${random.chance(0.3) ? random.pick(VALUES) : node()}`;
  const statements = [...Array.from({ length: 25 }, fact), ...Array.from({ length: axioms }, axiom)];
  return `@prefix sh: <http://www.w3.org/ns/shacl#> .\n${statements.join(' .\n')} .`;
}

describe('random plans', () => {
  for (const [graphs, axioms] of Object.entries({ 'plain data': 0, ontologies: 22 })) {
    it(`on ${graphs} match their SPARQL in Oxigraph, pass the evidence check, and replay from their moves`, async () => {
      const random = new Random(7);
      let answered = 0;
      for (let round = 0; round < 25; round++) {
        const turtle = randomGraph(random, axioms);
        const [source, store] = [await sourceOf(turtle), storeOf(turtle)];
        const trie = moveTrie(QUESTION, await mentionsIn(QUESTION, source), source);
        const optionsAt = async (state) => (await trie.menus([state]))[0].options;

        for (let walk = 0; walk < 20; walk++) {
          let state = trie.root;
          for (let moves = 2 + random.below(3); moves > 0 && !ENDINGS.includes(state.plan?.kind); moves--) {
            const onward = (await optionsAt(state)).filter(
              ({ does }) => !['stop', 'none'].includes(does.kind),
            );
            if (onward.length > 0) state = trie.take(state, random.pick(onward));
          }
          const plan = JSON.parse(JSON.stringify(state.plan));
          answered += Number((await confirmedAnswers(source, store, plan)).length > 0);

          let replayed = trie.root;
          // A random plan may be one that cannot stop yet.
          for (const move of derive(plan).filter(({ kind }) => kind !== 'stop')) {
            replayed = trie.take(
              replayed,
              (await optionsAt(replayed)).find(({ does }) => isSameMove(does, move)),
            );
          }
          assert.deepEqual(replayed.plan, state.plan);
        }
      }
      assert.ok(answered > 250, `only ${answered} plans had answers`);
    });
  }
});
