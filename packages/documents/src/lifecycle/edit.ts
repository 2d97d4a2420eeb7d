import { hash } from 'node:crypto';
import type { Actor } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { Keyring } from '@dpq/keys';
import { ApiError } from '@dpq/runtime';
import { z } from 'zod';
import type { Document } from '../document.ts';
import { assertVisibilityAllowed, metadataSchema, tagsSchema } from '../metadata.ts';
import { setByPerson } from '../sources.ts';
import { assertAllows } from './actions.ts';
import { requestEnrichment, requestLearning } from './enrichment.ts';
import { auditDocument, type DocumentChanges, retitleDocument, updateDocument } from './move.ts';
import { versionsOf } from './versions.ts';

export const documentEditSchema = metadataSchema.extend({
  docType: z
    .string()
    .trim()
    .min(1)
    .max(100)
    .nullable()
    .optional()
    .describe('Null hands it back to the classifier.'),
  correspondentId: z.uuid().nullable().optional().describe('Null says that it has none.'),
  reset: z
    .array(z.enum(['correspondent', 'documentDate']))
    .optional()
    .describe('Takes back what a person has set, so that it is read from the document again.'),
  addTags: tagsSchema.optional().describe('Unlike `tags`, this keeps what others have added meanwhile.'),
  removeTags: tagsSchema.optional(),
});

type DocumentEdit = z.output<typeof documentEditSchema>;

/** It covers what people can edit and nothing else, so that processing and classification fail no `If-Match`. */
export function etagOfDocument(document: Document): string {
  const { title, folder, tags, visibility, docType, docTypeLocked } = document;
  const editable = [title, folder, tags, visibility, setByPerson(document), docTypeLocked && docType];
  return `"${hash('sha256', JSON.stringify(editable), 'base64url').slice(0, 22)}"`;
}

function tagsAfter(
  present: string[],
  { tags = present, addTags = [], removeTags = [] }: DocumentEdit,
): string[] {
  const result = tagsSchema.safeParse([
    ...new Set([...tags.filter((tag) => !removeTags.includes(tag)), ...addTags]),
  ]);
  if (!result.success) throw new ApiError('VALIDATION_FAILED', `addTags: ${result.error.issues[0]!.message}`);
  return result.data;
}

/** What a person sets holds from then on, also that there is no such value. Clearing what is empty sets nothing. */
function originAfter(
  document: Document,
  { documentDate, correspondentId, reset = [] }: DocumentEdit,
): DocumentChanges {
  const isSet = (value: string | null | undefined, present: string | null): boolean =>
    value !== undefined && (value ?? present) !== null;
  return {
    ...(reset.includes('documentDate') && { documentDate: null, dateSource: null }),
    ...(reset.includes('correspondent') && { correspondentId: null, correspondentSource: null }),
    ...(isSet(documentDate, document.documentDate) && { documentDate, dateSource: 'person' }),
    ...(isSet(correspondentId, document.correspondentId) && {
      correspondentId,
      correspondentSource: 'person',
    }),
  };
}

/**
 * Edits a locked document. Title, folder, tags and visibility belong to all its versions. Date, correspondent and
 * type describe one file, and pass only to later versions, which are still being processed and have inherited the old values.
 */
export async function editDocument(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  edit: DocumentEdit,
  actor: Actor,
): Promise<Document> {
  assertAllows(document, 'edit');
  assertVisibilityAllowed(edit.visibility, document);
  const fields = Object.entries(edit).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  if (fields.length === 0) return document;

  await auditDocument(tx, document, { event: 'DOCUMENT_UPDATED', actor, facts: { fields } });
  const { title, folder, visibility, docType } = edit;
  const ofFile = {
    ...originAfter(document, edit),
    docType,
    docTypeLocked: docType === undefined ? undefined : docType !== null,
  };
  let edited = document;
  for (const version of await versionsOf(tx, document)) {
    if (title !== undefined) await retitleDocument(tx, keyring, version, title);
    const changes = {
      folder,
      visibility,
      tags: tagsAfter(version.tags, edit),
      ...(version.version < document.version ? {} : ofFile),
    };
    const updated = await updateDocument(tx, version, changes);
    if (version.id === document.id) edited = updated;
  }
  // The type decides whether a document gets fields.
  if (docType !== undefined) return requestEnrichment(tx, edited, 'changed');
  return edit.correspondentId !== undefined || edit.reset?.length ? requestLearning(tx, edited) : edited;
}
