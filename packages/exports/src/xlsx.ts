import { PassThrough, type Writable } from 'node:stream';
import type { FieldType } from '@dpq/invoices';
import { ProcessingError } from '@dpq/runtime';
import Big from 'big.js';
import type { RecordBatches } from './record.ts';
import { type Cell, isNumeric, type TableColumn } from './table.ts';

/** Excel's limits: the rows below the head, the digits of a number, and the first day that it counts rightly. */
const MAX_ROWS = 2 ** 20 - 1;
const MAX_DIGITS = 15;
const FIRST_DAY = '1900-03-01';

/** With `@`, a text that looks like a formula or a number stays text even when its cell is edited. */
const STYLES: Record<FieldType, { numFmt: string; width: number }> = {
  text: { numFmt: '@', width: 24 },
  choice: { numFmt: '@', width: 16 },
  date: { numFmt: 'yyyy-mm-dd', width: 14 },
  money: { numFmt: '#,##0.00######', width: 15 },
  number: { numFmt: 'General', width: 13 },
  boolean: { numFmt: 'General', width: 11 },
};

/** What Excel would round or misdate is written as text. */
function typed(value: Cell, column: TableColumn): Cell | Date {
  if (typeof value !== 'string') return value;
  if (isNumeric(column) && new Big(value).c.length <= MAX_DIGITS) return Number(value);
  if (column.type === 'date' && value >= FIRST_DAY) return new Date(value);
  if (column.type === 'boolean') return value === 'true';
  // The format reads `_x0041_` as the letter A, unless the first underscore is itself written that way.
  return value.replace(/_(?=x[0-9a-f]{4}_)/gi, '_x005F_');
}

async function writeWorkbook(stream: PassThrough, batches: RecordBatches, columns: TableColumn[]) {
  // The library is large, and most processes never need it.
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });
  workbook.creator = workbook.lastModifiedBy = 'DPQ';
  const sheet = workbook.addWorksheet('Documents', { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = columns.map(({ name, type }) => ({
    header: name,
    width: Math.max(STYLES[type].width, name.length + 4),
    style: { numFmt: STYLES[type].numFmt },
  }));
  sheet.getRow(1).font = { bold: true };
  // The library writes to its compressor without waiting, so the whole sheet would pile up in front of that.
  const [compressor] = (sheet as unknown as { stream: { pipes: [Writable] } }).stream.pipes;
  let count = 0;
  for await (const records of batches) {
    if (stream.destroyed) return;
    count += records.length;
    if (count > MAX_ROWS)
      throw new ProcessingError(
        'LIMIT_EXCEEDED',
        `A sheet holds ${MAX_ROWS} rows. Narrow the filter, or take CSV.`,
      );
    for (const record of records)
      sheet.addRow(columns.map((column) => typed(column.valueOf(record), column))).commit();
    await new Promise((resolve) => compressor.write('', resolve));
  }
  sheet.autoFilter = { from: { row: 1, column: 1 }, to: { row: count + 1, column: columns.length } };
  await workbook.commit();
}

/** A workbook of one sheet, with real numbers and dates, and no formula. */
export async function* toXlsx(batches: RecordBatches, columns: TableColumn[]): AsyncGenerator<Uint8Array> {
  const stream = new PassThrough();
  writeWorkbook(stream, batches, columns).catch((error: Error) => stream.destroy(error));
  yield* stream;
}
