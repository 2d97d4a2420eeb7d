import type { ExportFormat } from '@dpq/db';
import { csvRows } from '@dpq/runtime';
import { toParquet } from './parquet.ts';
import { FLAT_COLUMNS, type RecordBatches } from './record.ts';

async function* toJsonLines(batches: RecordBatches): AsyncGenerator<Uint8Array> {
  for await (const records of batches) {
    yield Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  }
}

async function* toCsv(batches: RecordBatches): AsyncGenerator<Uint8Array> {
  yield Buffer.from(csvRows([FLAT_COLUMNS], { bom: true }));
  for await (const records of batches) {
    yield Buffer.from(csvRows(records.map((record) => FLAT_COLUMNS.map((name) => record[name]))));
  }
}

interface Format {
  mediaType: string;
  write(batches: RecordBatches): AsyncGenerator<Uint8Array>;
}

/** Each under the extension of its files. */
export const EXPORT_FORMATS: Record<ExportFormat, Format> = {
  jsonl: { mediaType: 'application/jsonl', write: toJsonLines },
  parquet: { mediaType: 'application/vnd.apache.parquet', write: toParquet },
  csv: { mediaType: 'text/csv; charset=utf-8', write: toCsv },
};
