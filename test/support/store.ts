import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, PREFIXES } from './fixtures';

/** Turtle files whose version counts their saves. */
export class Files {
  folder = folderWith();
  states = new Map();
  saves = 0;

  save(name, turtle) {
    const path = join(this.folder, name);
    writeFileSync(path, PREFIXES + turtle);
    this.states.set(name, { path, size: PREFIXES.length + turtle.length, version: `${++this.saves}` });
    return this;
  }

  type(name, turtle) {
    this.states.set(name, { ...this.states.get(name), text: PREFIXES + turtle });
    return this;
  }

  /** Spoils the content and keeps the version, so that parsing the file again shows. */
  spoil(...names) {
    for (const name of names) writeFileSync(join(this.folder, name), 'parsed again');
    return this;
  }

  named(...names) {
    return (names.length > 0 ? names : [...this.states.keys()].sort()).map((name) => this.states.get(name));
  }
}

/** All that a question can see of a store, with ids and orders as they are. */
export async function contents(store, states, spans = ['a', 'b', 'thing', 'thinq', 'x:a', 'y:b']) {
  const stored = await store.load(states, {});
  const { graph, classes, dictionary, lexicon } = await stored.indexes({});
  const ids = Array.from({ length: graph.terms.size }, (_, id) => id);
  return {
    triples: stored.triples,
    reports: stored.files,
    files: graph.files,
    terms: ids.map((id) => [graph.terms.idOf(graph.terms.term(id)), graph.terms.term(id), graph.degree(id)]),
    columns: graph.triples,
    runs: graph.predicates().map((predicate) => graph.withPredicate(predicate)),
    classes: ids.map((id) => classes.definitions[classes.of(id)]),
    neighbours: classes.definitions.map((_, owner) => dictionary.of(owner)),
    senses: lexicon.lookup(spans),
    nearest: lexicon.nearest(spans.join(' '), 5),
  };
}
