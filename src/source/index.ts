// Where plans run and evidence is found.
export { MemorySource } from './memory';
export { SchemaSource, type SchemaRelation, type SchemaTerm } from './schema';
export { buildIndexes, type Indexes } from './indexes';
