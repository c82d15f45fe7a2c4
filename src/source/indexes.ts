import type { Graph } from '../graph';
import { Classes, NeighbourDictionary } from '../ontology';
import { indexNames, Names, type Lexicon } from '../terms';

/** What is computed once from a graph, before any question. */
export interface Indexes {
  graph: Graph;
  classes: Classes;
  dictionary: NeighbourDictionary;
  names: Names;
  lexicon: Lexicon;
}

export function buildIndexes(graph: Graph, prefixes: ReadonlyMap<string, ReadonlySet<string>>): Indexes {
  const classes = new Classes(graph);
  const names = new Names(graph, classes, prefixes);
  const dictionary = new NeighbourDictionary(graph, classes);
  return { graph, classes, dictionary, names, lexicon: indexNames(graph, names) };
}
