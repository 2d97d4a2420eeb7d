import type { ExportFormat } from '@dpq/db';
import { toParquet } from './parquet.ts';
import { flatColumnsOf, type Layout, type RecordBatches } from './record.ts';
import { tableColumnsOf, toCsv } from './table.ts';
import { toXlsx } from './xlsx.ts';
import { toZip, type ZipOptions } from './zip.ts';

async function* toJsonLines(batches: RecordBatches, layout: Layout): AsyncGenerator<Uint8Array> {
  const names: string[] = flatColumnsOf(layout);
  for await (const records of batches) {
    const lines = records.map(({ chosen, field, ...usual }) => {
      const shown = layout.hasInvoiceColumns
        ? usual
        : Object.fromEntries(Object.entries(usual).filter(([name]) => names.includes(name)));
      return `${JSON.stringify({ ...shown, ...chosen, field })}\n`;
    });
    yield Buffer.from(lines.join(''));
  }
}

interface Format {
  mediaType: string;
  write(batches: RecordBatches, layout: Layout, zip: ZipOptions): AsyncGenerator<Uint8Array>;
}

/** Each under the extension of its files. */
export const EXPORT_FORMATS: Record<ExportFormat, Format> = {
  jsonl: { mediaType: 'application/jsonl', write: toJsonLines },
  parquet: { mediaType: 'application/vnd.apache.parquet', write: toParquet },
  csv: {
    mediaType: 'text/csv; charset=utf-8',
    write: (batches, layout) => toCsv(batches, tableColumnsOf(layout), layout.csvStyle),
  },
  xlsx: {
    mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    write: (batches, layout) => toXlsx(batches, tableColumnsOf(layout)),
  },
  zip: { mediaType: 'application/zip', write: toZip },
};
