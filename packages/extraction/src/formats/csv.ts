import { CsvError, type Options, parse as parseCsv } from 'csv-parse/sync';
import { decodeText } from '../decoding/decode-text.ts';
import { findDelimiter } from '../decoding/delimiter.ts';
import type { ParseFormat } from '../format.ts';
import { TableText } from './shared/table-text.ts';

/** Excel reads, and some exports write, a first line that names the delimiter. */
const DELIMITER_LINE = /^"?sep=(.)"?[\r\n]/i;

export const parse: ParseFormat = (bytes, context) => {
  const whole = decodeText(bytes);
  context.budget.check('textBytes', whole.length);
  const [delimiterLine = '', delimiter = findDelimiter(whole).delimiter] = DELIMITER_LINE.exec(whole) ?? [];
  const data = Buffer.from(whole.slice(delimiterLine.length));
  const table = new TableText(context);
  let bytesRead = 0;
  const options: Options = {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    on_record(cells, progress) {
      for (const cell of cells) table.cell(cell);
      table.endRow();
      bytesRead = progress.bytes;
      return null;
    },
  };
  try {
    parseCsv(data, options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A quotation mark that is never closed was meant as text.
    parseCsv(data.subarray(bytesRead), { ...options, quote: false });
  }
  table.flush();
};
