import { buffer } from 'node:stream/consumers';
import type { Document } from '@dpq/documents';
import { type InvoiceRow, openInvoice } from '@dpq/fields';
import { toResult } from '@dpq/invoices';
import type { Cipher } from '@dpq/keys';
import { ObjectMissingError, type ObjectStore } from '@dpq/storage';
import { EXPORT_FORMATS } from './formats.ts';
import { toParquet } from './parquet.ts';
import { toRecord } from './record.ts';

export const RESULT_FORMATS = ['json', 'parquet'] as const;
export type ResultFormat = (typeof RESULT_FORMATS)[number];

export const RESULT_MEDIA_TYPES: Record<ResultFormat, string> = {
  json: 'application/json',
  parquet: EXPORT_FORMATS.parquet.mediaType,
};

export const resultKeys = (stem: string): string[] => RESULT_FORMATS.map((format) => `${stem}.${format}`);

async function render(
  cipher: Cipher,
  document: Document,
  row: InvoiceRow,
  format: ResultFormat,
): Promise<Buffer> {
  const result = toResult(openInvoice(cipher, row));
  // The review's state changes without a new revision, so the files leave it out.
  if (format === 'parquet') return buffer(toParquet([[toRecord(document, result, null)]]));
  const { id: documentId, fileName, docType } = document;
  return Buffer.from(
    JSON.stringify({ documentId, fileName, docType, revision: row.revision, ...result }, null, 2),
  );
}

/** Writes a revision in both formats under a fresh stem. They count once a transaction records that stem. */
export async function writeResultFiles(
  store: ObjectStore,
  cipher: Cipher,
  document: Document,
  row: InvoiceRow,
  stem: string,
): Promise<void> {
  await Promise.all(
    RESULT_FORMATS.map(async (format) => {
      const key = `${stem}.${format}`;
      await store.put(key, cipher.seal(await render(cipher, document, row, format), key));
    }),
  );
}

/** The file of the current revision, made on the spot while its job is still to come. */
export async function readResultFile(
  store: ObjectStore,
  cipher: Cipher,
  document: Document,
  row: InvoiceRow,
  format: ResultFormat,
): Promise<Buffer> {
  if (row.filesRevision !== row.revision) return render(cipher, document, row, format);
  const key = `${row.filesKey}.${format}`;
  try {
    return cipher.open(await store.read(key), key);
  } catch (error) {
    // The files of a later revision have just replaced it.
    if (error instanceof ObjectMissingError) return render(cipher, document, row, format);
    throw error;
  }
}
