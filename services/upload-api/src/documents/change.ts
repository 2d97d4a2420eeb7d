import {
  actorOf,
  archiveDocument,
  archiveSeries,
  callerDataEditSchema,
  cancelDocument,
  documentSchema,
  editCallerData,
  enrichAgain,
  eraseDocument,
  etagOfDocument,
  leaveFinishedBatch,
  lockFor,
  lockForEdit,
  restoreDocument,
  viewOf,
} from '@dpq/documents';
import { editByPerson, personsEditSchema } from '@dpq/editing';
import { emptyReply } from '@dpq/http';
import { assertUnchanged } from '@dpq/runtime';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { documentInput, documentReply } from './read.ts';

const CHANGE = { tag: 'Documents', permission: 'member', output: documentSchema } as const;
const REMOVED = { 204: 'Its bytes had not arrived, so it was removed.' };

export const updateDocument = defineOperation({
  ...CHANGE,
  id: 'updateDocument',
  method: 'PATCH',
  path: '/documents/:documentId',
  summary: "Edit an ACTIVE document's metadata",
  description: 'Title, folder, tags, visibility, `externalId` and `metadata` change for all its versions.',
  headers: {
    'If-Match':
      "The document's `etag` as you saw it. If its metadata has been edited since, the answer is 412.",
  },
  errors: ['INVALID_TRANSITION', 'PRECONDITION_FAILED', 'EXTERNAL_ID_TAKEN'],
  input: personsEditSchema.extend({ ...callerDataEditSchema.shape, ...documentInput.shape }),
  handler: ({ caller, input: { documentId, externalId, metadata, ...edit }, deps, commit, request }) =>
    commit(async (tx) => {
      const document = await lockForEdit(tx, caller, documentId, externalId);
      assertUnchanged(
        request.headers['if-match'],
        etagOfDocument(document),
        'This document has been edited since you read it. Load it again.',
      );
      const described = await editCallerData(tx, caller, document, { externalId, metadata });
      const edited = await editByPerson(tx, deps.keyring, described, edit, caller);
      return documentReply(await viewOf(tx, edited, caller));
    }),
});

export const deleteDocument = defineOperation({
  ...CHANGE,
  id: 'deleteDocument',
  method: 'DELETE',
  path: '/documents/:documentId',
  summary: 'Archive a document, or erase it now',
  description:
    'The version before it becomes current again. A clean document can be restored for 30 days. After that it is purged.',
  otherStatuses: { 204: 'It was erased, or its bytes had not arrived.' },
  errors: ['INVALID_TRANSITION', 'RETAINED', 'LEGAL_HOLD'],
  input: documentInput.extend({
    series: z.boolean().default(false).describe('Takes all its versions.'),
    permanent: z
      .boolean()
      .default(false)
      .describe('Erases it now, also from the bin, with all that was derived and learned from it.'),
  }),
  handler: ({ caller, input, commit }) =>
    commit(async (tx) => {
      const document = await lockFor(tx, caller, 'delete', input.documentId);
      if (input.permanent) {
        await eraseDocument(tx, caller, document, input);
        return emptyReply(204);
      }
      const archived = input.series
        ? await archiveSeries(tx, caller, document)
        : await archiveDocument(tx, document, actorOf(caller));
      return archived ? viewOf(tx, archived, caller) : emptyReply(204);
    }),
});

export const restoreArchivedDocument = defineOperation({
  ...CHANGE,
  id: 'restoreDocument',
  method: 'POST',
  path: '/documents/:documentId/restore',
  summary: 'Restore an archived document',
  description: 'The versions that were deleted together with it come back too.',
  errors: ['INVALID_TRANSITION'],
  input: documentInput,
  handler: ({ caller, input, commit }) =>
    commit(async (tx) => {
      const document = await lockFor(tx, caller, 'delete', input.documentId);
      return viewOf(tx, await restoreDocument(tx, caller, document), caller);
    }),
});

export const cancelProcessing = defineOperation({
  ...CHANGE,
  id: 'cancelDocument',
  method: 'POST',
  path: '/documents/:documentId/cancel',
  summary: 'Cancel an upload, its processing or a reprocessing',
  rpc: 'document/cancelUpload',
  otherStatuses: REMOVED,
  errors: ['INVALID_TRANSITION'],
  input: documentInput,
  handler: ({ caller, input, commit }) =>
    commit(async (tx) => {
      const document = await lockFor(tx, caller, 'cancel', input.documentId);
      const cancelled = await cancelDocument(tx, document, actorOf(caller));
      return cancelled ? viewOf(tx, cancelled, caller) : emptyReply(204);
    }),
});

export const enrichDocument = defineOperation({
  ...CHANGE,
  id: 'enrichDocument',
  method: 'POST',
  path: '/documents/:documentId/enrichment',
  summary: "Work out a document's type and fields again, from the text that it has",
  description: 'What people have set or corrected stays. A document has one such request at a time.',
  status: 202,
  errors: ['INVALID_TRANSITION', 'RUN_IN_PROGRESS'],
  input: documentInput,
  handler: ({ caller, input, commit }) =>
    commit(async (tx) => {
      const document = await lockFor(tx, caller, 'extract', input.documentId);
      await leaveFinishedBatch(tx, document);
      return viewOf(tx, await enrichAgain(tx, document, actorOf(caller)), caller);
    }),
});
