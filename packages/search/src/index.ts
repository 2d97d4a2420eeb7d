export { loadLexicon } from './analysis/lexicon.ts';
export * from './indexing/prepare-index.ts';
export * from './indexing/write-index.ts';
export { MAX_QUERY_LENGTH } from './query/parse-query.ts';
export * from './read-chunks.ts';
export * from './search.ts';
export { type IndexKeys, indexKeysOf, plainCodec } from './term-codec.ts';
export type { StoredChunk } from './chunk-content.ts';
