import assert from 'node:assert/strict';
import { Random } from '../../models/examples/random';
import { GraphBuilder, toTerm, toValue } from '../../src/graph';

describe('the graph', () => {
  it('agrees with a plain list of triples', () => {
    const random = new Random(1);
    const triples = Array.from({ length: 6000 }, () => [
      `x:ñ${random.below(900)}`,
      `x:p${random.below(4)}`,
      `x:ñ${random.below(40)}`,
    ]);
    const builder = new GraphBuilder();
    triples.forEach(([s, p, o], line) => builder.add(s, p, o, line));
    builder.commitFile('file');
    const graph = builder.build();
    const { terms } = graph;
    assert.equal(graph.size, new Set(triples.map(String)).size);

    for (const [s, p, o] of triples.slice(0, 200)) {
      const ends = (node, direction) =>
        [...graph.run(terms.idOf(node), terms.idOf(p), direction)]
          .map((row) => terms.term(graph.ends(direction)[row]))
          .sort();
      const expected = (near, node, far) =>
        [
          ...new Set(triples.filter((each) => each[near] === node && each[1] === p).map((each) => each[far])),
        ].sort();
      assert.deepEqual(ends(s, 'forward'), expected(0, s, 2));
      assert.deepEqual(ends(o, 'backward'), expected(2, o, 0));
      assert.equal(
        graph.triples.line[graph.find(s, p, o)],
        triples.findIndex((each) => String(each) === String([s, p, o])),
      );
      assert.equal(graph.find(s, p, 'x:p0'), undefined);
    }
  });

  it('turns terms into plan values and back', () => {
    assert.deepEqual(toValue('"say "hi"@home"@en'), { text: 'say "hi"@home', language: 'en' });
    for (const term of ['x:a', '""', '"a"^^x:type', '"a"@en-gb']) assert.equal(toTerm(toValue(term)), term);
  });
});
