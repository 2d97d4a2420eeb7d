import { type Db, type Tx, withTenant } from '@dpq/db';
import { type DocumentFilter, type DocumentQuery, filteredDocuments, type Viewer } from '@dpq/documents';
import { INVOICE_STATE, openResult } from '@dpq/fields';
import type { Cipher } from '@dpq/keys';
import { sql } from 'kysely';
import { rateOf } from './columns.ts';
import { type Exported, findDuplicates } from './duplicates.ts';
import type { Selection } from './layout.ts';
import { type ExportRecord, toRecord } from './record.ts';

export interface Wanted {
  format: string;
  filter: DocumentFilter;
  documentIds: string[] | null;
  duplicates: 'mark' | 'omit';
}

/** A ZIP's batches are small, since each of its documents takes a while and progress is noted for a batch. */
const BATCH_SIZES = { table: 1000, zip: 25 };

/** The documents that the viewer may read and has asked for, whether they have fields or not. */
export function selectedDocuments(
  tx: Tx,
  viewer: Viewer,
  { format, filter, documentIds }: Wanted,
): DocumentQuery {
  // An earlier version of an invoice would be booked twice. A ZIP also takes what could not be read.
  const current = format === 'zip' ? { series: !documentIds } : { view: 'ready' as const };
  return filteredDocuments(tx, viewer, filter.status || filter.view ? filter : { ...current, ...filter })
    .$if(documentIds !== null, (query) =>
      query.where(sql<boolean>`documents.id = any (${documentIds}::uuid[])`),
    )
    .$if(format === 'zip', (query) => query.where('scanVerdict', '=', 'clean'));
}

/** Reads an export's documents, a batch and a short transaction at a time. */
export class ExportReader {
  readonly #db: Db;
  readonly #cipher: Cipher;
  readonly #viewer: Viewer;
  readonly #wanted: Wanted;
  readonly #docTypes: string[];

  constructor(db: Db, cipher: Cipher, viewer: Viewer, wanted: Wanted, { docTypes }: Selection) {
    this.#db = db;
    this.#cipher = cipher;
    this.#viewer = viewer;
    this.#wanted = wanted;
    this.#docTypes = docTypes;
  }

  /** The tax rates that occur, the lowest first. */
  async rates(): Promise<string[]> {
    const rates = new Set<string>();
    for await (const rows of this.#rows()) {
      for (const tax of rows.flatMap(({ result }) => result?.taxes ?? [])) rates.add(rateOf(tax));
    }
    return [...rates].sort((a, b) => Number(a) - Number(b));
  }

  /** With `rates`, it fails if an invoice has meanwhile got another, whose tax would be missing from the file. */
  async *records(selection: Selection, rates?: string[]): AsyncGenerator<ExportRecord[]> {
    const originals = await findDuplicates(this.#db, this.#cipher, this.#viewer, (tx) =>
      this.#withFields(tx),
    );
    for await (const rows of this.#rows()) {
      if (rates && rows.some(({ result }) => result?.taxes.some((tax) => !rates.includes(rateOf(tax)))))
        throw new Error('A tax rate was added while the export was being written.');
      const records = rows
        .map(({ result, reviewState, ...document }) => {
          const state = { reviewState, duplicateOf: originals.get(document.id) ?? null };
          const chosen = selection.chosen?.map(({ name, valueOf }) => [name, valueOf(document, result)]);
          return {
            ...toRecord(document, result, selection, state),
            chosen: chosen && Object.fromEntries(chosen),
          };
        })
        .filter(({ duplicateOf }) => this.#wanted.duplicates === 'mark' || duplicateOf === null);
      if (records.length > 0) yield records;
    }
  }

  #withFields(tx: Tx): Exported {
    return selectedDocuments(tx, this.#viewer, this.#wanted)
      .innerJoin('invoices', 'invoices.documentId', 'documents.id')
      .where(sql<boolean>`(invoices.is_invoice or documents.doc_type = any (${this.#docTypes}))`);
  }

  #batchAfter(tx: Tx, after: string): Exported {
    if (this.#wanted.format === 'zip') {
      const all = selectedDocuments(tx, this.#viewer, this.#wanted).leftJoin(
        'invoices',
        'invoices.documentId',
        'documents.id',
      );
      return all.where('documents.id', '>', after).orderBy('documents.id').limit(BATCH_SIZES.zip) as Exported;
    }
    return (
      this.#withFields(tx)
        // Both sides of the join start at the cursor, or each batch would walk past all earlier ones.
        .where('documents.id', '>', after)
        .where('invoices.documentId', '>', after)
        .orderBy('invoices.documentId')
        .limit(BATCH_SIZES.table)
    );
  }

  async *#rows() {
    let after = '00000000-0000-0000-0000-000000000000';
    for (;;) {
      const rows = await withTenant(this.#db, this.#viewer.tenantId, (tx) =>
        this.#batchAfter(tx, after)
          .select(['documents.id', 'fileName', 'docType', 'title', 'documentDate', 'folder', 'tags'])
          .select([
            sql<Buffer | null>`invoices.content`.as('content'),
            INVOICE_STATE.as('reviewState'),
            sql<string | null>`(select name from correspondents where id = documents.correspondent_id)`.as(
              'correspondent',
            ),
          ])
          .execute(),
      );
      const last = rows.at(-1);
      if (!last) return;
      yield rows.map(({ content, ...row }) => ({
        ...row,
        result: content ? openResult(this.#cipher, { documentId: row.id, content }) : undefined,
      }));
      after = last.id;
    }
  }
}
