import type { ExportFormat } from '@dpq/db';
import { csvRow } from '@dpq/runtime';
import { toParquet } from './parquet.ts';
import { FLAT_COLUMNS, type RecordBatches } from './record.ts';

async function* toJsonLines(batches: RecordBatches): AsyncGenerator<Uint8Array> {
  for await (const records of batches) {
    yield Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  }
}

/** Without it, Excel reads UTF-8 in the machine's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

async function* toCsv(batches: RecordBatches): AsyncGenerator<Uint8Array> {
  yield Buffer.from(BYTE_ORDER_MARK + csvRow(FLAT_COLUMNS));
  for await (const records of batches) {
    yield Buffer.from(records.map((record) => csvRow(FLAT_COLUMNS.map((name) => record[name]))).join(''));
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
