import type { Graph } from '../graph';
import { Classes, NeighbourDictionary, type SavedClasses, type SavedDictionary } from '../ontology';
import { indexNames, Lexicon, Names, type SavedLexicon } from '../terms';

/** What is computed once from a graph, before any question. */
export interface Indexes {
  graph: Graph;
  classes: Classes;
  dictionary: NeighbourDictionary;
  names: Names;
  lexicon: Lexicon;
}

/** The indexes that take long to build, as plain data. */
export interface SavedIndexes {
  classes: SavedClasses;
  dictionary: SavedDictionary;
  lexicon: SavedLexicon;
}

/** `saved` must come from the same graph. */
export function buildIndexes(
  graph: Graph,
  prefixes: ReadonlyMap<string, ReadonlySet<string>>,
  saved?: SavedIndexes,
): Indexes {
  const classes = new Classes(graph, saved?.classes);
  const names = new Names(graph, classes, prefixes);
  const dictionary = new NeighbourDictionary(graph, classes, saved?.dictionary);
  const lexicon = saved ? new Lexicon(names, saved.lexicon) : indexNames(graph, names);
  return { graph, classes, dictionary, names, lexicon };
}

export function saveIndexes({ classes, dictionary, lexicon }: Indexes): SavedIndexes {
  return { classes: classes.save(), dictionary: dictionary.save(), lexicon: lexicon.save() };
}
