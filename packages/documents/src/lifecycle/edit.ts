import type { Actor } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { Keyring } from '@dpq/keys';
import { z } from 'zod';
import type { Document } from '../document.ts';
import { assertVisibilityAllowed, metadataSchema } from '../metadata.ts';
import { assertAllows } from './actions.ts';
import { requestEnrichment } from './enrichment.ts';
import { auditDocument, retitleDocument, updateDocument } from './move.ts';

export const documentEditSchema = metadataSchema.extend({
  docType: z
    .string()
    .trim()
    .min(1)
    .max(100)
    .nullable()
    .optional()
    .describe('Null hands it back to the classifier.'),
});

export async function editDocument(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  edit: z.output<typeof documentEditSchema>,
  actor: Actor,
): Promise<Document> {
  assertAllows(document, 'edit');
  assertVisibilityAllowed(edit.visibility, document);
  const fields = Object.entries(edit).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  if (fields.length === 0) return document;

  if (edit.visibility) {
    // Making a document private must not leave its earlier versions open to everyone.
    await tx
      .updateTable('documents')
      .set({ visibility: edit.visibility })
      .where('seriesId', '=', document.seriesId)
      .execute();
  }
  await auditDocument(tx, document, { event: 'DOCUMENT_UPDATED', actor, facts: { fields } });
  const { title, ...changes } = edit;
  if (title !== undefined) await retitleDocument(tx, keyring, document, title);
  if (edit.docType === undefined) return updateDocument(tx, document, changes);
  // The type decides whether a document gets fields.
  const retyped = await updateDocument(tx, document, { ...changes, docTypeLocked: edit.docType !== null });
  return requestEnrichment(tx, retyped, 'changed');
}
