import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Tx } from '@dpq/db';
import { loadLexiconInSteps } from '../analysis/lexicon.ts';
import { DETAIL_KINDS, type DetailKind, readDetails } from '../indexing/details.ts';
import { compileQuery } from '../query/compile-query.ts';
import { leavesOf } from '../query/expression.ts';
import type { Query } from '../query/parse-query.ts';
import type { IndexKeys } from '../term-codec.ts';
import { findChunkContaining, readBestChunks, type ShownChunk } from './best-chunks.ts';
import { type Match, matchFinder } from './find-matches.ts';
import { makeSnippet, type Snippet } from './snippet.ts';

export interface Hit extends Snippet {
  documentId: string;
  fileName: string;
  title: string;
  mediaType: string;
  docType: string | null;
  documentDate: string | null;
  createdAt: Date;
  originManagerId: string | null;
  page: number | null;
  /** The details that hold a word of the query. */
  foundIn: DetailKind[];
}

type MarkedChunk = ShownChunk & { matches: Match[] };

const countTerms = ({ matches }: MarkedChunk): number => new Set(matches.map(({ term }) => term)).size;

/** What a list of results shows of these documents, in their order. The caller has checked that they may be read. */
export async function readHits(tx: Tx, keys: IndexKeys, query: Query, ids: string[]): Promise<Hit[]> {
  if (ids.length === 0) return [];
  const documents = await tx
    .selectFrom('documents')
    .select(['id as documentId', 'fileName', 'title', 'mediaType', 'docType', 'documentDate'])
    .select(['createdAt', 'originManagerId'])
    .where('id', 'in', ids)
    .execute();
  const details = await readDetails(tx, keys.cipher, ids);
  const bestChunks = await readBestChunks(tx, keys.cipher, ids, compileQuery(query, keys.codec));
  const infixes = leavesOf(query.words)
    .filter(({ match, excluded }) => match === 'infix' && !excluded)
    .map(({ word }) => word!.text);

  await loadLexiconInSteps();
  const findMatches = matchFinder(query);
  const mark = (chunk: ShownChunk): MarkedChunk => ({ ...chunk, matches: findMatches(chunk.text) });

  async function chunkToShow(id: string): Promise<MarkedChunk> {
    const chunks = (bestChunks.get(id) ?? [{ page: null, text: '' }]).map(mark);
    const best = chunks.reduce((first, other) => (countTerms(other) > countTerms(first) ? other : first));
    if (best.matches.length > 0 || infixes.length === 0) return best;
    return mark((await findChunkContaining(tx, keys.cipher, id, infixes)) ?? best);
  }

  const hits: Hit[] = [];
  for (const document of documents.sort((a, b) => ids.indexOf(a.documentId) - ids.indexOf(b.documentId))) {
    const { page, text, matches } = await chunkToShow(document.documentId);
    const own = details.get(document.documentId);
    const foundIn = DETAIL_KINDS.filter((kind) =>
      own?.[kind].some((detail) => findMatches(detail).length > 0),
    );
    hits.push({ ...document, page, foundIn, ...makeSnippet(text, matches) });
    await yieldToEventLoop();
  }
  return hits;
}
