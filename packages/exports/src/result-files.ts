import { buffer } from 'node:stream/consumers';
import { type Db, type Tx, withTenant } from '@dpq/db';
import {
  type ContentStore,
  type DerivedFile,
  type DerivedFileId,
  type Document,
  findDerivedFile,
  freshKey,
  lockDocument,
  readDerivedFileIfWhole,
  recordDerivedFiles,
  storeDerivedFile,
} from '@dpq/documents';
import { type DocumentFields, published } from '@dpq/fields';
import { EXPORT_FORMATS } from './formats.ts';
import { toParquet } from './parquet.ts';
import { toRecord } from './record.ts';

export const RESULT_FORMATS = ['json', 'parquet'] as const;
export type ResultFormat = (typeof RESULT_FORMATS)[number];

export const RESULT_MEDIA_TYPES: Record<ResultFormat, string> = {
  json: 'application/json',
  parquet: EXPORT_FORMATS.parquet.mediaType,
};

async function render(
  document: Document,
  { revision, result }: DocumentFields,
  format: ResultFormat,
): Promise<Buffer> {
  // The review's state changes without a new revision, so the files leave it out.
  if (format === 'parquet') {
    const fields = Object.entries(result.ownTypes).map(([key, type]) => ({ key, type }));
    const layout = { hasInvoiceColumns: result.isInvoice, fields };
    return buffer(toParquet([[toRecord(document, result, layout)]], layout));
  }
  const { id: documentId, fileName, docType } = document;
  return Buffer.from(
    JSON.stringify({ documentId, fileName, docType, revision, ...published(result) }, null, 2),
  );
}

const fileOf = ({ revision }: DocumentFields, format: ResultFormat): DerivedFileId => ({
  kind: 'fields',
  name: format,
  version: String(revision),
});

/** Writes a revision in both formats. The files count once `recordResultFiles` has committed. */
export async function storeResultFiles(
  storage: ContentStore,
  document: Document,
  fields: DocumentFields,
): Promise<DerivedFile[]> {
  const stem = freshKey(document, 'fields');
  return Promise.all(
    RESULT_FORMATS.map(async (format) => {
      const id = { ...fileOf(fields, format), key: `${stem}.${format}` };
      return storeDerivedFile(storage, document, id, await render(document, fields, format));
    }),
  );
}

/** Makes a pair of files current unless the fields have changed since, and gives the files that are not needed now. */
export async function recordResultFiles(
  tx: Tx,
  documentId: string,
  { revision }: DocumentFields,
  files: DerivedFile[],
): Promise<DerivedFile[]> {
  await lockDocument(tx, documentId);
  const current = await tx
    .selectFrom('invoices')
    .select('revision')
    .where('documentId', '=', documentId)
    .executeTakeFirst();
  if (current?.revision !== revision) return files;
  const earlier = await Array.fromAsync(RESULT_FORMATS, (name) =>
    findDerivedFile(tx, { id: documentId }, { kind: 'fields', name }),
  );
  await recordDerivedFiles(tx, files);
  return earlier.filter((file) => file !== undefined);
}

/** The file of the current revision, made on the spot while its job is still to come. */
export async function readResultFile(
  storage: ContentStore & { db: Db },
  document: Document,
  fields: DocumentFields,
  format: ResultFormat,
): Promise<Buffer> {
  const file = await withTenant(storage.db, document.tenantId, (tx) =>
    findDerivedFile(tx, document, fileOf(fields, format)),
  );
  const stored = await readDerivedFileIfWhole(storage, document, file);
  return stored ?? render(document, fields, format);
}
