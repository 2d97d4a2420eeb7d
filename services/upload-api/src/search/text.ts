import type { Tx } from '@dpq/db';
import { auditViewing, getServable, tenantOf, type Viewer } from '@dpq/documents';
import { pageInput, pageOf, rawReply } from '@dpq/http';
import { ApiError } from '@dpq/runtime';
import { readChunks, readText } from '@dpq/search';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';
import { decodeOffset, encodeOffset } from './offset-cursor.ts';

const chunkSchema = z
  .object({
    ordinal: z.int().describe('From 0, in reading order.'),
    page: z.int().nullable().describe('Null for a format without pages.'),
    elementType: z.string().describe('Title, NarrativeText, ListItem, Table and so on.'),
    heading: z.string().nullable().describe('The nearest title before it.'),
    text: z.string(),
  })
  .meta({ id: 'Chunk' });

/** Checks that the viewer may have a document's text, records that they got it, and gives its own id. */
async function authorizeText(tx: Tx, viewer: Viewer, id: string, part: 'text' | 'chunks'): Promise<string> {
  const document = await getServable(tx, viewer, id);
  if (document.extractionId === null) {
    throw new ApiError(
      'NOT_READY',
      `This document has not been extracted, so it has no text. It is ${document.status}.`,
    );
  }
  await auditViewing(tx, viewer, document, { facts: { part } });
  return document.id;
}

export const getDocumentText = defineOperation({
  id: 'getDocumentText',
  method: 'GET',
  path: '/documents/:documentId/text',
  summary: 'Get all the text of a document',
  tag: 'Search',
  permission: 'member',
  produces: ['text/plain'],
  errors: ['NOT_SCANNED', 'NOT_READY'],
  input: documentInput,
  async handler({ caller, input, deps, transaction }) {
    const cipher = await deps.keyring.contentCipher(tenantOf(caller));
    const text = await transaction(async (tx) =>
      readText(tx, cipher, await authorizeText(tx, caller, input.documentId, 'text')),
    );
    return rawReply(text, 'text/plain; charset=utf-8');
  },
});

export const listDocumentChunks = defineOperation({
  id: 'listDocumentChunks',
  method: 'GET',
  path: '/documents/:documentId/chunks',
  summary: 'List the chunks of a document',
  tag: 'Search',
  permission: 'member',
  errors: ['NOT_SCANNED', 'NOT_READY'],
  input: documentInput.extend(pageInput),
  output: pageOf(chunkSchema),
  async handler({ caller, input: { documentId, cursor, limit }, deps, transaction }) {
    const cipher = await deps.keyring.contentCipher(tenantOf(caller));
    const range = { from: decodeOffset(cursor), limit: limit + 1 };
    const chunks = await transaction(async (tx) =>
      readChunks(tx, cipher, await authorizeText(tx, caller, documentId, 'chunks'), range),
    );
    const next = chunks[limit];
    return { items: chunks.slice(0, limit), nextCursor: next ? encodeOffset(next.ordinal) : null };
  },
});
