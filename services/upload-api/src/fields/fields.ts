import type { Tx } from '@dpq/db';
import { assertMay, auditViewing, type Document, getServable, lockFor, type Viewer } from '@dpq/documents';
import { readResultFile, RESULT_FORMATS, RESULT_MEDIA_TYPES } from '@dpq/exports';
import {
  correctionSchema,
  etagOf,
  type DocumentFields,
  requireFields,
  toFieldsResult,
  viewFields,
  withCorrection,
} from '@dpq/fields';
import { rawReply, reply, type Reply } from '@dpq/http';
import type { Keyring } from '@dpq/keys';
import { correctAndReview, findWarnings, removeFieldsAndReview, warningSchema } from '@dpq/review';
import { contentDisposition } from '@dpq/runtime';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';
import { IF_MATCH, invoiceSchema } from './schemas.ts';

async function lookAtFields(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  id: string,
): Promise<{ document: Document; fields: DocumentFields }> {
  const document = await getServable(tx, viewer, id);
  const fields = await requireFields(tx, keyring, document);
  await auditViewing(tx, viewer, document, { event: 'DOCUMENT_FIELDS_VIEWED' });
  return { document, fields };
}

async function fieldsReply(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  document: Document,
  fields: DocumentFields,
): Promise<Reply<z.input<typeof invoiceSchema>>> {
  const view = await viewFields(tx, keyring, viewer, document, fields);
  const warnings = await findWarnings(tx, keyring, viewer, document, fields.result);
  return reply({ ...view, warnings }, { headers: { etag: etagOf(fields) } });
}

export const getFields = defineOperation({
  id: 'getFields',
  method: 'GET',
  path: '/documents/:documentId/fields',
  summary: "Get a document's fields",
  description: 'Answers 404 for a document without fields, with `Retry-After` while some may still come.',
  tag: 'Fields',
  permission: 'member',
  input: documentInput,
  output: invoiceSchema,
  handler: ({ caller, input, deps, transaction }) =>
    transaction(async (tx) => {
      const { document, fields } = await lookAtFields(tx, deps.keyring, caller, input.documentId);
      return fieldsReply(tx, deps.keyring, caller, document, fields);
    }),
});

export const correctFields = defineOperation({
  id: 'correctFields',
  method: 'PATCH',
  path: '/documents/:documentId/fields',
  summary: 'Correct fields, which locks them',
  description: 'Changing a value of an approved invoice reopens its review.',
  tag: 'Fields',
  permission: 'member',
  input: correctionSchema.extend(documentInput.shape),
  output: invoiceSchema,
  headers: IF_MATCH,
  errors: ['PRECONDITION_FAILED', 'INVALID_TRANSITION'],
  handler: ({ caller, input: { documentId, ...changes }, deps, commit, request }) =>
    commit(async (tx) => {
      const document = await lockFor(tx, caller, 'correctFields', documentId);
      const ifMatch = request.headers['if-match'];
      const fields = await correctAndReview(tx, deps.keyring, caller, document, { changes, ifMatch });
      return fieldsReply(tx, deps.keyring, caller, document, fields);
    }),
});

export const previewWarnings = defineOperation({
  id: 'previewWarnings',
  method: 'POST',
  path: '/documents/:documentId/fields/warnings',
  summary: 'Get the warnings that an invoice would have with some corrections',
  description: 'Nothing is stored. Ask before you approve with corrections.',
  tag: 'Fields',
  permission: 'member',
  idempotent: false,
  input: correctionSchema.extend(documentInput.shape),
  output: z.object({ warnings: z.array(warningSchema) }),
  handler: ({ caller, input: { documentId, ...changes }, deps, transaction }) =>
    transaction(async (tx) => {
      const { document, fields } = await lookAtFields(tx, deps.keyring, caller, documentId);
      assertMay(caller, 'correctFields', document);
      const result = toFieldsResult(withCorrection(fields, changes, caller));
      return { warnings: await findWarnings(tx, deps.keyring, caller, document, result) };
    }),
});

export const deleteFields = defineOperation({
  id: 'deleteFields',
  method: 'DELETE',
  path: '/documents/:documentId/fields',
  summary: 'Remove the fields, with their corrections and their review',
  description:
    'They come back only if somebody asks for their extraction, or sets another type that has fields.',
  tag: 'Fields',
  permission: 'member',
  input: documentInput,
  headers: IF_MATCH,
  errors: ['PRECONDITION_FAILED', 'INVALID_TRANSITION', 'LEGAL_HOLD'],
  handler: ({ caller, input, deps, commit, request }) =>
    commit(async (tx) => {
      const document = await lockFor(tx, caller, 'correctFields', input.documentId);
      await removeFieldsAndReview(tx, deps.keyring, caller, document, request.headers['if-match']);
    }),
});

export const downloadFields = defineOperation({
  id: 'downloadFields',
  method: 'GET',
  path: '/documents/:documentId/fields/file',
  summary: "Download a document's fields as JSON or Parquet",
  tag: 'Fields',
  permission: 'member',
  input: documentInput.extend({ format: z.enum(RESULT_FORMATS).default('json') }),
  produces: Object.values(RESULT_MEDIA_TYPES),
  async handler({ caller, input: { documentId, format }, deps, transaction }) {
    const { document, fields } = await transaction((tx) =>
      lookAtFields(tx, deps.keyring, caller, documentId),
    );
    const file = await readResultFile(deps, document, fields, format);
    return rawReply(file, RESULT_MEDIA_TYPES[format], {
      headers: { 'content-disposition': contentDisposition(`${document.fileName}.${format}`) },
    });
  },
});
