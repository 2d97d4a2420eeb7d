import { policyOf, type Tx } from '@dpq/db';
import {
  assertFilter,
  auditViewing,
  documentFilterSchema,
  normalizeFilter,
  sortIds,
  sortSchema,
  tenantOf,
  type Viewer,
} from '@dpq/documents';
import { pageInput, pageOf } from '@dpq/http';
import {
  type IndexKeys,
  indexKeysOf,
  DETAIL_KINDS,
  MAX_QUERY_LENGTH,
  MAX_RANKED,
  MAX_WORK,
  requestIndexUpdate,
  search,
  type SearchHit,
  updateDetails,
} from '@dpq/search';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { decodeSearchCursor, encodeSearchCursor } from './search-cursor.ts';
import { limitSearches } from './search-limit.ts';

const hitSchema = z
  .object({
    documentId: z.uuid(),
    fileName: z.string(),
    title: z.string(),
    mediaType: z.string(),
    docType: z.string().nullable(),
    documentDate: z.iso.date().nullable(),
    createdAt: z.date(),
    page: z.int().nullable().describe('The page of the snippet; null for a format without pages.'),
    snippet: z.string().describe('Plain text.'),
    highlights: z
      .array(z.array(z.int()).length(2))
      .describe('`[start, end]` in UTF-16 units of the snippet, end exclusive.'),
    foundIn: z.array(z.enum(DETAIL_KINDS)).describe('Where else than in its text and name a word was found.'),
    score: z.number(),
  })
  .meta({ id: 'SearchHit' });

const filterSchema = documentFilterSchema.omit({ status: true, view: true, series: true });

/** A snippet shows part of a record, so its reader belongs in the record's trail. */
async function auditSnippets(tx: Tx, viewer: Viewer, hits: SearchHit[]): Promise<void> {
  for (const { documentId, originManagerId } of hits) {
    await auditViewing(tx, viewer, { id: documentId, originManagerId }, { facts: { part: 'snippet' } });
  }
}

const CATCH_UP_MS = 1000;

/** Lets a search find the tag or note that was just written. What a large change leaves over goes to a worker. */
async function catchUpOnDetails(
  transaction: <T>(work: (tx: Tx) => Promise<T>) => Promise<T>,
  keys: IndexKeys,
  tenantId: string,
): Promise<void> {
  const deadline = performance.now() + CATCH_UP_MS;
  while (await transaction((tx) => updateDetails(tx, keys))) {
    if (performance.now() > deadline) return transaction((tx) => requestIndexUpdate(tx, tenantId));
  }
}

export const searchDocuments = defineOperation({
  id: 'searchDocuments',
  method: 'GET',
  path: '/search',
  summary: 'Search the documents you may read',
  tag: 'Search',
  permission: 'member',
  errors: ['QUERY_TOO_LONG', 'QUERY_TOO_SLOW'],
  input: z.object({
    q: z
      .string()
      .describe(
        `Words, \`"a phrase"\`, \`AND\`, \`OR\`, \`NOT\` or \`-\`, parentheses, \`prefix*\`, \`*part*\`, and the filters \`type:\`, \`tag:\`, \`folder:\`, \`from:\` and \`date:\`; at most ${MAX_QUERY_LENGTH} characters.`,
      ),
    ...filterSchema.shape,
    sort: sortSchema.optional(),
    ...pageInput,
  }),
  output: pageOf(hitSchema).extend({
    total: z.int().describe(`How many documents were ranked, at most ${MAX_RANKED}.`),
    truncated: z.boolean().describe(`More than ${MAX_RANKED} match, and the newest were ranked.`),
    incomplete: z
      .boolean()
      .describe(
        `The search stopped after ${MAX_WORK.documents} documents with its words, or ${MAX_WORK.chunks} of their chunks. After the last hit, \`nextCursor\` goes on with older ones.`,
      ),
    typoTolerated: z.boolean().describe('Nothing matched as typed; the hits match with one typo.'),
  }),
  async handler({ caller, input: { q, sort, cursor, limit, ...filters }, deps, transaction, signal }) {
    const keys = await indexKeysOf(deps.keyring, tenantOf(caller));
    const position = decodeSearchCursor(cursor);

    const find = async (tx: Tx) => {
      await assertFilter(tx, caller, filters);
      const { next, ...result } = await search(tx, keys, {
        memberId: caller.id,
        query: q,
        filters: normalizeFilter(caller, filters),
        sort: sort ? (ids) => sortIds(tx, caller, ids, sort) : undefined,
        limit,
        ...position,
      });
      if (policyOf(caller).auditsViews) await auditSnippets(tx, caller, result.items);
      return { ...result, nextCursor: next ? encodeSearchCursor(next) : null };
    };
    return limitSearches(caller.id, signal, async () => {
      await catchUpOnDetails(transaction, keys, caller.tenantId);
      return transaction(find);
    });
  },
});
