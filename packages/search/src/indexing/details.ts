import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Tx } from '@dpq/db';
import type { Cipher } from '@dpq/keys';
import { sql } from 'kysely';
import { loadLexiconInSteps } from '../analysis/lexicon.ts';
import type { IndexKeys } from '../term-codec.ts';
import { shortTextVector } from './vectors.ts';

export const DETAIL_KINDS = ['tags', 'correspondent', 'notes'] as const;
export type DetailKind = (typeof DETAIL_KINDS)[number];

/** What people have written on a document. Search finds it by these as by its text. */
export type Details = Record<DetailKind, string[]>;

const CHANGES_PER_STEP = 100;
/** About as many words as a vector has positions. */
const MAX_NOTE_BYTES = 100_000;

/** A damaged note must not fail the searches of its whole tenant. The list of its document's notes reports it. */
function openNote(cipher: Cipher, id: string, content: Buffer): string[] {
  try {
    return [cipher.open(content, `note:${id}`).toString()];
  } catch {
    return [];
  }
}

/** The caller has checked that the documents may be read. Of very many notes, it gives the newest. */
export async function readDetails(tx: Tx, cipher: Cipher, ids: string[]): Promise<Map<string, Details>> {
  const { rows } = await sql<{
    id: string;
    tags: string[];
    correspondent: string[];
    noteIds: string[] | null;
    notes: Buffer[] | null;
  }>`
    select d.id, d.tags, array(select name from correspondents where id = d.correspondent_id) as correspondent, n.*
    from documents d, lateral (
      select array_agg(id) as note_ids, array_agg(content) as notes
      from (
        select id, content, sum(length(content)) over (order by created_at desc, id) as bytes
        from document_notes where series_id = d.series_id
      ) newest_first
      where bytes <= ${MAX_NOTE_BYTES}
    ) n
    where d.id = any (${ids}::uuid[])`.execute(tx);
  return new Map(
    rows.map(({ id, tags, correspondent, noteIds, notes }) => {
      const opened = notes?.flatMap((note, index) => openNote(cipher, noteIds![index]!, note));
      return [id, { tags, correspondent, notes: opened ?? [] }];
    }),
  );
}

/** Has a document's details indexed again, if it has any. Triggers see to that for every change of them. */
export async function markDetailsChanged(tx: Tx, documentId: string): Promise<void> {
  await sql`
    insert into detail_changes (tenant_id, document_id)
    select tenant_id, document_id from detail_terms where document_id = ${documentId}`.execute(tx);
}

/**
 * Indexes the details of the documents that were changed last, and tells whether more may be waiting.
 * A tenant's steps take turns, so that an older reading never replaces a newer one.
 */
export async function updateDetails(tx: Tx, { cipher, codec }: IndexKeys): Promise<boolean> {
  const { rows: locks } = await sql`
    select pg_advisory_xact_lock(hashtextextended('details:' || current_tenant_id(), 0))
    where exists (select from detail_changes)`.execute(tx);
  if (locks.length === 0) return false;

  const { rows: changes } = await sql<{ documentId: string }>`
    delete from detail_changes
    where id = any (array(select id from detail_changes order by id desc limit ${CHANGES_PER_STEP}))
    returning document_id`.execute(tx);
  const details = await readDetails(tx, cipher, [...new Set(changes.map(({ documentId }) => documentId))]);
  await loadLexiconInSteps();
  const vectors: string[] = [];
  for (const { tags, correspondent, notes } of details.values()) {
    vectors.push(shortTextVector([...tags, ...correspondent, ...notes], codec));
    await yieldToEventLoop();
  }
  await sql`
    insert into detail_terms (tenant_id, document_id, created_at, terms)
    select d.tenant_id, d.id, d.created_at, detail.terms
    from unnest(${[...details.keys()]}::uuid[], ${vectors}::tsvector[]) detail (id, terms) join documents d using (id)
    on conflict (document_id) do update set terms = excluded.terms`.execute(tx);
  return changes.length === CHANGES_PER_STEP;
}
