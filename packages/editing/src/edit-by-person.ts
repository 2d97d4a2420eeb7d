import { chooseCorrespondent, correspondentNameSchema, dropLesson } from '@dpq/correspondents';
import type { Tx } from '@dpq/db';
import { actorOf, type Document, documentEditSchema, editDocument, type Viewer } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { reopenIfRetyped } from '@dpq/review';
import type { z } from 'zod';

export const personsEditSchema = documentEditSchema.extend({
  correspondentName: correspondentNameSchema
    .optional()
    .describe(
      'In place of `correspondentId`: the correspondent with this name, which is created if there is none.',
    ),
});

/** What was learned from a document, and its approval, were about the type that it had. */
export async function followTypeChange(
  tx: Tx,
  keyring: Keyring,
  edited: Document,
  viewer: Viewer,
): Promise<void> {
  await dropLesson(tx, edited.id);
  if (edited.docType) await reopenIfRetyped(tx, keyring, edited, actorOf(viewer));
}

/** A person's edit of a locked document that they may edit, with what follows for its sender and its review. */
export async function editByPerson(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  { correspondentName, ...edit }: z.output<typeof personsEditSchema>,
  viewer: Viewer,
): Promise<Document> {
  const correspondentId = await chooseCorrespondent(tx, viewer, { ...edit, correspondentName });
  const editor = { source: 'person', viewer } as const;
  const edited = await editDocument(tx, keyring, document, { ...edit, correspondentId }, editor);
  if (edit.docType !== undefined) await followTypeChange(tx, keyring, edited, viewer);
  return edited;
}
