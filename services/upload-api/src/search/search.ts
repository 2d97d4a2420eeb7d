import { policyOf, type Tx } from '@dpq/db';
import { auditViewing, documentFilterSchema, normalizeFilter, tenantOf, type Viewer } from '@dpq/documents';
import { pageInput, pageOf } from '@dpq/http';
import { indexKeysOf, MAX_QUERY_LENGTH, MAX_RANKED, search, type SearchHit } from '@dpq/search';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { decodeOffset, encodeOffset } from './offset-cursor.ts';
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
        `Words, \`"a phrase"\`, \`-excluded\`, \`a OR b\`, \`prefix*\`; at most ${MAX_QUERY_LENGTH} characters.`,
      ),
    ...filterSchema.shape,
    ...pageInput,
  }),
  output: pageOf(hitSchema).extend({
    total: z.int().describe(`How many documents were ranked, at most ${MAX_RANKED}.`),
    truncated: z.boolean().describe(`More than ${MAX_RANKED} match, and the newest were ranked.`),
    typoTolerated: z.boolean().describe('Nothing matched as typed; the hits match with one typo.'),
  }),
  async handler({ caller, input: { q, cursor, limit, ...filters }, deps, transaction, signal }) {
    const keys = await indexKeysOf(deps.keyring, tenantOf(caller));
    const offset = decodeOffset(cursor);

    const find = async (tx: Tx) => {
      const result = await search(tx, keys, {
        memberId: caller.id,
        query: q,
        filters: normalizeFilter(caller, filters),
        offset,
        limit,
      });
      if (policyOf(caller).auditsViews) await auditSnippets(tx, caller, result.items);
      return { ...result, nextCursor: offset + limit < result.total ? encodeOffset(offset + limit) : null };
    };
    return limitSearches(caller.id, signal, () => transaction(find));
  },
});
