import type { ExportFormat } from '@dpq/db';
import { csvRows } from '@dpq/runtime';
import { toParquet } from './parquet.ts';
import { flatColumnsOf, type Layout, type RecordBatches } from './record.ts';

async function* toJsonLines(batches: RecordBatches, layout: Layout): AsyncGenerator<Uint8Array> {
  const names = [...flatColumnsOf(layout), 'field'];
  for await (const records of batches) {
    const shown = layout.hasInvoiceColumns
      ? records
      : records.map((record) =>
          Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name))),
        );
    yield Buffer.from(shown.map((record) => `${JSON.stringify(record)}\n`).join(''));
  }
}

async function* toCsv(batches: RecordBatches, layout: Layout): AsyncGenerator<Uint8Array> {
  const [columns, keys] = [flatColumnsOf(layout), layout.fields.map(({ key }) => key)];
  yield Buffer.from(csvRows([[...columns, ...keys.map((key) => `field.${key}`)]], { bom: true }));
  for await (const records of batches) {
    const rows = records.map((record) => [
      ...columns.map((name) => record[name]),
      ...keys.map((key) => record.field?.[key] ?? null),
    ]);
    yield Buffer.from(csvRows(rows));
  }
}

interface Format {
  mediaType: string;
  write(batches: RecordBatches, layout: Layout): AsyncGenerator<Uint8Array>;
}

/** Each under the extension of its files. */
export const EXPORT_FORMATS: Record<ExportFormat, Format> = {
  jsonl: { mediaType: 'application/jsonl', write: toJsonLines },
  parquet: { mediaType: 'application/vnd.apache.parquet', write: toParquet },
  csv: { mediaType: 'text/csv; charset=utf-8', write: toCsv },
};
