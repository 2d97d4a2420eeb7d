import { jsonb, type Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { sql } from 'kysely';
import { loadLexiconInSteps } from './analysis/lexicon.ts';
import { openContent } from './chunk-content.ts';
import { compileQuery } from './query/compile-query.ts';
import { type Clause, parseQuery } from './query/parse-query.ts';
import { withOneTypo } from './query/typos.ts';
import { matchFinder } from './results/find-matches.ts';
import { makeSnippet, type Snippet } from './results/snippet.ts';
import type { IndexKeys } from './term-codec.ts';

/** With more matches than this, the newest are ranked. */
export const MAX_RANKED = 500;

export interface SearchRequest {
  /** The function looks up the member's role and the tenant's policy itself. */
  memberId: string;
  query: string;
  /** The document filter, as `filtered_documents` takes it. */
  filters?: Record<string, unknown>;
  offset?: number;
  limit: number;
}

interface FoundDocument {
  documentId: string;
  fileName: string;
  title: string;
  mediaType: string;
  docType: string | null;
  documentDate: string | null;
  createdAt: Date;
  originManagerId: string | null;
  page: number | null;
  score: number;
}

export type SearchHit = FoundDocument & Snippet;

export interface SearchResult {
  items: SearchHit[];
  /** How many documents were ranked. */
  total: number;
  /** More documents match than were ranked. */
  truncated: boolean;
  /** Nothing matched the query as typed; these match with one letter changed. */
  typoTolerated: boolean;
}

/** A page past the last match is one row that holds only `matches`. */
type Row = FoundDocument & { matches: number; ordinal: number | null; content: Buffer | null };

async function run(tx: Tx, keys: IndexKeys, request: SearchRequest, clauses: Clause[]): Promise<Row[]> {
  const compiled = compileQuery(clauses, keys.codec);
  // Only ACTIVE documents are found, so a view would cost a check of each candidate and change nothing.
  const { view, ...filters } = request.filters ?? {};
  const { rows } = await sql<Row>`
    select * from search_documents(
      ${request.memberId}, ${jsonb(compiled.clauses)}, ${compiled.anyWord}, ${compiled.adjacent},
      ${jsonb(filters)}, ${MAX_RANKED}, ${request.offset ?? 0}, ${request.limit})`.execute(tx);
  return rows;
}

function toHits(rows: Row[], keys: IndexKeys, clauses: Clause[]): SearchHit[] {
  const findMatches = matchFinder(clauses);
  return rows
    .filter((row) => row.documentId !== null)
    .map(({ matches, ordinal, content, ...found }) => {
      const text = content ? openContent(keys.cipher, { ...found, ordinal: ordinal!, content }).text : '';
      return { ...found, ...makeSnippet(text, findMatches(text)) };
    });
}

/** Searches the ACTIVE documents that a member may read in the tenant of `tx`. */
export async function search(tx: Tx, keys: IndexKeys, request: SearchRequest): Promise<SearchResult> {
  const asTyped = parseQuery(request.query);
  if (asTyped.length > 0 && asTyped.every((clause) => clause.excluded)) {
    throw new ApiError('VALIDATION_FAILED', 'The query only excludes words. Add a word to look for.');
  }
  for (const clauses of asTyped.length > 0 ? [asTyped, ...withOneTypo(asTyped)] : []) {
    const rows = await run(tx, keys, request, clauses);
    const matches = rows[0]!.matches;
    if (matches === 0) continue;
    await loadLexiconInSteps();
    return {
      items: toHits(rows, keys, clauses),
      total: Math.min(matches, MAX_RANKED),
      truncated: matches > MAX_RANKED,
      typoTolerated: clauses !== asTyped,
    };
  }
  return { items: [], total: 0, truncated: false, typoTolerated: false };
}
