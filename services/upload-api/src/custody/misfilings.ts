import { getRecord, markEnteredInError, recordSchema, refileRecord } from '@dpq/custody';
import {
  actorOf,
  callerDataSchema,
  documentSchema,
  lockFor,
  metadataSchema,
  resetToStored,
  viewOf,
} from '@dpq/documents';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';
import { reasonSchema } from './reason.ts';

export const misfilingOperations = [
  defineOperation({
    id: 'resetDocument',
    method: 'POST',
    path: '/documents/:documentId/reset',
    summary: 'Reset a clean document that failed to STORED',
    tag: 'Extraction',
    permission: 'member',
    input: documentInput,
    output: documentSchema,
    errors: ['INVALID_TRANSITION', 'NOT_SCANNED'],
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => {
        const document = await lockFor(tx, caller, 'extract', input.documentId);
        return viewOf(tx, await resetToStored(tx, document, actorOf(caller)), caller);
      }),
  }),

  defineOperation({
    id: 'markEnteredInError',
    method: 'POST',
    path: '/documents/:documentId/entered-in-error',
    summary: 'Mark a record as filed under the wrong person',
    description: 'It is hidden from everybody and its grants are revoked, but it is retained. This is final.',
    tag: 'Custody',
    permission: 'member',
    input: z.strictObject({ ...documentInput.shape, reason: reasonSchema }),
    output: recordSchema,
    errors: ['NOT_SCANNED'],
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => {
        const document = await lockFor(tx, caller, 'markInError', input.documentId);
        await markEnteredInError(tx, caller, document, input.reason);
        return getRecord(tx, caller, document.id);
      }),
  }),

  defineOperation({
    id: 'refileRecord',
    method: 'POST',
    path: '/records/:documentId/refile',
    summary: 'File a record that was entered in error anew',
    description:
      'Its bytes become a new document, which `refiledAs` names and which is scanned like an upload.',
    tag: 'Custody',
    permission: 'manager',
    input: z.strictObject({
      ...documentInput.shape,
      ...metadataSchema.omit({ visibility: true }).shape,
      ...callerDataSchema.shape,
      fileName: z.string().min(1).max(1000).optional(),
      originManagerId: z.uuid().optional().describe('Who is to hold it, if not you.'),
    }),
    output: recordSchema,
    status: 202,
    errors: ['INVALID_TRANSITION', 'NOT_SCANNED', 'CONFLICT', 'QUEUE_FULL', 'EXTERNAL_ID_TAKEN'],
    handler: ({ caller, input: { documentId, ...options }, deps, commit }) =>
      refileRecord(deps.intake, caller, {
        documentId,
        options,
        commit: (record) =>
          commit(async (tx) => {
            await record(tx);
            return getRecord(tx, caller, documentId);
          }),
      }),
  }),
];
