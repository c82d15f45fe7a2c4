// What the triples mean: the class of each node, and the relations between classes.
export { Classes, type ClassId } from './classes';
export { NeighbourDictionary, type Neighbour } from './neighbours';
export { OWL, RDF, RDFS, SKOS } from './vocabulary';
export type { Direction, Term, Value } from '../graph';
