// Where plans run and evidence is found.
export { MemorySource } from './memory';
export { SchemaSource, type SchemaRelation, type SchemaTerm } from './schema';
export { buildIndexes, saveIndexes, type Indexes, type SavedIndexes } from './indexes';
