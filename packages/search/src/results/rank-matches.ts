import { jsonb, type Tx } from '@dpq/db';
import { sql } from 'kysely';
import type { CompiledQuery } from '../query/compile-query.ts';

/** With more matches than this, the newest are ranked. */
export const MAX_RANKED = 500;

/** One request looks into at most so many documents that have the query's words, and so many of their chunks. */
export const MAX_WORK = { documents: 5000, chunks: 50_000 };

/** A document's place in the order of upload. The time is in UTC, with the microseconds that a `Date` would drop. */
export interface Position {
  createdAt: string;
  id: string;
}

export interface Scope {
  /** The database looks up the member's role and the tenant's policy itself. */
  memberId: string;
  /** The document filter, as `filtered_documents` takes it. */
  filters?: Record<string, unknown> | undefined;
  /** Only documents that are older than this. */
  before?: Position | undefined;
  maxRanked?: number;
  maxWork?: typeof MAX_WORK;
}

export interface Ranking {
  /** Best first. */
  scores: Map<string, number>;
  /** More documents match than were ranked. */
  truncated: boolean;
  /** The last document that was looked into, if the search ran out of work before the older ones. */
  stoppedAt: Position | undefined;
}

export async function rankMatches(tx: Tx, query: CompiledQuery, scope: Scope): Promise<Ranking> {
  const { memberId, before, maxRanked = MAX_RANKED, maxWork = MAX_WORK } = scope;
  // Only ACTIVE documents are found, so a view would cost a check of each candidate and change nothing.
  const { view, ...filters } = scope.filters ?? {};
  const { rows } = await sql<{
    ids: string[];
    scores: number[];
    truncated: boolean;
    createdAt: string;
    id: string | null;
  }>`
    select ids, scores, truncated, stopped_id as id,
      to_char(stopped_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"') as created_at
    from ranked_matches(
      ${memberId}, ${jsonb(query)}, ${jsonb(filters)}, ${before?.createdAt ?? null}, ${before?.id ?? null},
      ${maxRanked}, ${maxWork.documents}, ${maxWork.chunks})`.execute(tx);
  const { ids, scores, truncated, createdAt, id } = rows[0]!;
  return {
    scores: new Map(ids.map((documentId, index) => [documentId, scores[index]!])),
    truncated,
    stoppedAt: id ? { createdAt, id } : undefined,
  };
}
