import type { Tx } from '@dpq/db';
import {
  assertMay,
  auditViewing,
  cipherOf,
  type Document,
  getServable,
  lockFor,
  type Viewer,
} from '@dpq/documents';
import { readResultFile, RESULT_FORMATS, RESULT_MEDIA_TYPES } from '@dpq/exports';
import {
  correctionSchema,
  etagOf,
  getInvoice,
  type InvoiceRow,
  openInvoice,
  viewInvoice,
  withCorrection,
} from '@dpq/fields';
import { rawReply, reply, type Reply } from '@dpq/http';
import { toResult } from '@dpq/invoices';
import type { Keyring } from '@dpq/keys';
import { correctAndReview, findWarnings, removeFieldsAndReview, warningSchema } from '@dpq/review';
import { contentDisposition } from '@dpq/runtime';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';
import { IF_MATCH, invoiceSchema } from './schemas.ts';

async function lookAtFields(
  tx: Tx,
  viewer: Viewer,
  id: string,
): Promise<{ document: Document; row: InvoiceRow }> {
  const document = await getServable(tx, viewer, id);
  const row = await getInvoice(tx, document);
  await auditViewing(tx, viewer, document, { event: 'DOCUMENT_FIELDS_VIEWED' });
  return { document, row };
}

async function fieldsReply(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  document: Document,
  row: InvoiceRow,
): Promise<Reply<z.input<typeof invoiceSchema>>> {
  const invoice = await viewInvoice(tx, keyring, viewer, document, row);
  const warnings = await findWarnings(tx, keyring, viewer, document, invoice);
  return reply({ ...invoice, warnings }, { headers: { etag: etagOf(row) } });
}

export const getFields = defineOperation({
  id: 'getFields',
  method: 'GET',
  path: '/documents/:documentId/fields',
  summary: "Get an invoice's fields",
  description: 'Answers 404 for a document without fields, with `Retry-After` while some may still come.',
  tag: 'Fields',
  permission: 'member',
  input: documentInput,
  output: invoiceSchema,
  handler: ({ caller, input, deps, transaction }) =>
    transaction(async (tx) => {
      const { document, row } = await lookAtFields(tx, caller, input.documentId);
      return fieldsReply(tx, deps.keyring, caller, document, row);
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
      const row = await correctAndReview(tx, deps.keyring, caller, document, { changes, ifMatch });
      return fieldsReply(tx, deps.keyring, caller, document, row);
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
      const { document, row } = await lookAtFields(tx, caller, documentId);
      assertMay(caller, 'correctFields', document);
      const stored = openInvoice(await cipherOf(deps.keyring, document), row);
      const corrections = withCorrection(stored, changes, { by: caller.id, at: new Date().toISOString() });
      return {
        warnings: await findWarnings(
          tx,
          deps.keyring,
          caller,
          document,
          toResult({ ...stored, corrections }),
        ),
      };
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
  handler: ({ caller, input, commit, request }) =>
    commit(async (tx) => {
      const document = await lockFor(tx, caller, 'correctFields', input.documentId);
      await removeFieldsAndReview(tx, caller, document, request.headers['if-match']);
    }),
});

export const downloadFields = defineOperation({
  id: 'downloadFields',
  method: 'GET',
  path: '/documents/:documentId/fields/file',
  summary: "Download an invoice's fields as JSON or Parquet",
  tag: 'Fields',
  permission: 'member',
  input: documentInput.extend({ format: z.enum(RESULT_FORMATS).default('json') }),
  produces: Object.values(RESULT_MEDIA_TYPES),
  async handler({ caller, input: { documentId, format }, deps, transaction }) {
    const { document, row } = await transaction((tx) => lookAtFields(tx, caller, documentId));
    const file = await readResultFile(deps, document, row, format);
    return rawReply(file, RESULT_MEDIA_TYPES[format], {
      headers: { 'content-disposition': contentDisposition(`${document.fileName}.${format}`) },
    });
  },
});
