import type { Tx } from '@dpq/db';
import { type RawBuilder, sql } from 'kysely';
import { sealContent } from '../chunk-content.ts';
import type { TermCodec } from '../term-codec.ts';
import { INDEX_VERSION, type PreparedIndex } from './prepare-index.ts';
import { type Section, termsOf } from './sections.ts';
import { labelVector } from './vectors.ts';

/** What the index needs of a document's row. Read it under the document's lock, or a title edit may be lost. */
export interface IndexedDocument {
  id: string;
  title: string;
  fileName: string;
}

const CHUNKS_PER_STATEMENT = 500;
const SECTIONS_PER_STATEMENT = 10;

const nameVector = ({ title, fileName }: IndexedDocument, codec: TermCodec): string =>
  labelVector([title, fileName], codec);

function insertChunks(id: string, { keys, chunks }: PreparedIndex, from: number): RawBuilder<unknown> {
  const rows = chunks.slice(from, from + CHUNKS_PER_STATEMENT);
  const column = (name: 'ordinal' | 'page' | 'elementType'): unknown[] =>
    rows.map(({ chunk }) => chunk[name]);
  const contents = rows.map(({ chunk }) => sealContent(keys.cipher, id, chunk));
  return sql`
    insert into chunks (tenant_id, document_id, ordinal, page, element_type, content, terms)
    select current_tenant_id(), ${id}, *
    from unnest(${column('ordinal')}::integer[], ${column('page')}::integer[], ${column('elementType')}::text[],
                ${contents}::bytea[], ${rows.map(({ terms }) => terms)}::tsvector[])`;
}

function insertSections(id: string, sections: Section[]): RawBuilder<unknown> {
  const column = (name: keyof Section): unknown[] => sections.map((section) => section[name]);
  return sql`
    insert into section_terms (tenant_id, document_id, created_at, first_ordinal, last_ordinal, terms)
    select d.tenant_id, d.id, d.created_at, section.*
    from documents d, unnest(${column('firstOrdinal')}::integer[], ${column('lastOrdinal')}::integer[],
                             ${sections.map(termsOf)}::tsvector[]) section
    where d.id = ${id}`;
}

/**
 * Replaces a document's chunks and index entries; searches see the old ones until `tx` commits.
 * A document of ordinary size takes two statements.
 */
export async function writeIndex(tx: Tx, document: IndexedDocument, index: PreparedIndex): Promise<void> {
  const { id } = document;
  const { keys, chunks, vectors, sections } = index;
  const isSplit = vectors.length > 1 || sections.length > 0;
  const insertVector = (part: number, name: string): RawBuilder<unknown> => sql`
    insert into document_terms (tenant_id, document_id, part, is_split, version, created_at, terms)
    select tenant_id, id, ${part}, ${isSplit}, ${INDEX_VERSION}, created_at, ${vectors[part]}::tsvector || ${name}::tsvector
    from documents where id = ${id}`;

  // Sections go with their chunks.
  await sql`
    with old_chunks as (delete from chunks where document_id = ${id})
    delete from document_terms where document_id = ${id}`.execute(tx);
  await sql`
    with first_chunks as (${insertChunks(id, index, 0)})
    ${insertVector(0, nameVector(document, keys.codec))}`.execute(tx);

  for (let from = CHUNKS_PER_STATEMENT; from < chunks.length; from += CHUNKS_PER_STATEMENT) {
    await insertChunks(id, index, from).execute(tx);
  }
  for (let part = 1; part < vectors.length; part++) await insertVector(part, '').execute(tx);
  for (let from = 0; from < sections.length; from += SECTIONS_PER_STATEMENT) {
    await insertSections(id, sections.slice(from, from + SECTIONS_PER_STATEMENT)).execute(tx);
  }
}

/** Makes a document findable by its new title, and no longer by the old. Call it where the title is changed. */
export async function reindexName(tx: Tx, codec: TermCodec, document: IndexedDocument): Promise<void> {
  await sql`
    update document_terms
    set terms = ts_filter(terms, '{b, c}') || ${nameVector(document, codec)}::tsvector
    where document_id = ${document.id} and part = 0`.execute(tx);
}
