import assert from 'node:assert/strict';
import { Classes, localName, NeighbourDictionary } from '../../src/ontology';
import { EX, graphOf } from '../support/fixtures';

/** The dictionary's entry for the class of one node. */
async function neighbours(turtle, node) {
  const { graph } = await graphOf(turtle);
  const classes = new Classes(graph);
  const name = (id) => {
    const { iri, value, direction, relation, isNameless } = classes.definitions[id];
    return (
      value ??
      (iri
        ? localName(iri)
        : `${isNameless ? 'nameless ' : ''}${direction === 'forward' ? 'subject' : 'object'} of ${localName(relation)}`)
    );
  };
  return new NeighbourDictionary(graph, classes)
    .of(classes.of(graph.terms.idOf(EX + node)))
    .map(
      ({ relation, direction, ends, triples }) =>
        `${direction === 'forward' ? '>' : '<'} ${localName(graph.terms.term(relation))} ${[...ends.keys()].map(name)} ${triples}`,
    )
    .filter((entry) => !/ (type|label) /.test(entry));
}

describe('the neighbour dictionary', () => {
  it('holds observed relations in both directions, the most used first', async () => {
    const turtle =
      ':a a :Ship ; :port :x, :y ; :built "1901" . :b a :Ship . :x a :Port ; :home :b . :y a :Port .';
    assert.deepEqual(await neighbours(turtle, 'b'), ['> port Port 2', '> built number 1', '< home Port 1']);
  });

  it('holds declared relations that no triple uses', async () => {
    const turtle =
      ':a a :Ship . :launched rdfs:domain :Ship ; rdfs:range xsd:date . :owns rdfs:domain :Firm ; rdfs:range :Ship .';
    assert.deepEqual(await neighbours(turtle, 'a'), ['> launched date 0', '< owns Firm 0']);
  });

  it('takes the most specific of several types, and never owl:NamedIndividual', async () => {
    assert.deepEqual(
      await neighbours(':a a owl:NamedIndividual, :Ship, :Ferry ; :port :x . :b a :Ship .', 'x'),
      ['< port Ferry 1'],
    );
  });

  it('classes untyped nodes by declared ranges, else by their relations', async () => {
    const turtle = ':port rdfs:range :Port . :a :port :x ; :flag :f . :b :port :y .';
    assert.deepEqual(await neighbours(turtle, 'b'), ['> port Port 2', '> flag object of flag 1']);
  });

  it('takes the nodes of a hierarchy for classes, though nothing has a type', async () => {
    assert.deepEqual(await neighbours(':Ferry rdfs:subClassOf :Ship .', 'Ferry'), [
      '> subClassOf Class 1',
      '< subClassOf Class 1',
    ]);
  });

  it('tells records from named things', async () => {
    assert.deepEqual(await neighbours(':a :voyage [ :to :x ] .', 'a'), ['> voyage nameless subject of to 1']);
    assert.deepEqual(await neighbours(':a :voyage :v1 . :v1 :to :x .', 'a'), ['> voyage subject of to 1']);
  });
});
