import { stringify } from 'csv-stringify/sync';

export type CsvValue = string | number | boolean | Date | null | undefined;

const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
const NOT_A_NUMBER = { point: /^(?!-?\d+(?:\.\d+)?$)/, comma: /^(?!-?\d+(?:,\d+)?$)/ };

/** The library's `escape_formulas` looks only at the first character, and would turn the amount -12.50 into text. */
function withoutFormula(value: CsvValue, notANumber: RegExp): string {
  const text = value instanceof Date ? value.toISOString() : String(value ?? '');
  // Spreadsheets in many locales split at semicolons or tabs, which starts a new cell mid-value.
  const inert = text.replace(/([;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
  return FORMULA_START.test(inert) && notANumber.test(inert) ? `'${inert}` : inert;
}

/**
 * CSV lines in which no cell can run as a spreadsheet formula. With `bom`, Excel reads them as UTF-8.
 * With `semicolons`, the caller writes its numbers with a decimal comma.
 */
export function csvRows(
  rows: readonly (readonly CsvValue[])[],
  { bom = false, semicolons = false } = {},
): string {
  const notANumber = NOT_A_NUMBER[semicolons ? 'comma' : 'point'];
  const cells = rows.map((row) => row.map((value) => withoutFormula(value, notANumber)));
  const delimiter = semicolons ? ';' : ',';
  return stringify(cells, { bom, delimiter, record_delimiter: 'windows', quoted_match: notANumber });
}
