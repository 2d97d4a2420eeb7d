import type { Actor } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { z } from 'zod';
import type { Document } from '../document.ts';
import { assertVisibilityAllowed, metadataSchema } from '../metadata.ts';
import { assertAllows } from './actions.ts';
import { classifyAgain } from './classify-again.ts';
import { auditDocument, updateDocument } from './move.ts';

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
  // The type decides whether a document gets fields.
  if (edit.docType !== undefined) await classifyAgain(tx, document);
  const typeLock = edit.docType === undefined ? {} : { docTypeLocked: edit.docType !== null };
  return updateDocument(tx, document, { ...edit, ...typeLock });
}
