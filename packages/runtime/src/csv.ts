import { stringify } from 'csv-stringify/sync';

export type CsvValue = string | number | boolean | Date | null | undefined;

const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** A spreadsheet that expects another delimiter than the file's starts a new cell mid-value, whatever the quotes say. */
const FORMULA_INSIDE = {
  point: /([;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g,
  comma: /([,;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g,
};
const NOT_A_NUMBER = { point: /^(?!-?\d+(?:\.\d+)?$)/, comma: /^(?!-?\d+(?:,\d+)?$)/ };

/** The library's `escape_formulas` looks only at the first character, and would turn the amount -12.50 into text. */
function withoutFormula(value: CsvValue, mark: 'point' | 'comma'): string {
  const text = value instanceof Date ? value.toISOString() : String(value ?? '');
  const inert = text.replace(FORMULA_INSIDE[mark], "$1'");
  return FORMULA_START.test(inert) && NOT_A_NUMBER[mark].test(inert) ? `'${inert}` : inert;
}

/**
 * CSV lines in which no cell can run as a spreadsheet formula. With `bom`, Excel reads them as UTF-8.
 * With `semicolons`, the caller writes its numbers with a decimal comma.
 */
export function csvRows(
  rows: readonly (readonly CsvValue[])[],
  { bom = false, semicolons = false } = {},
): string {
  const mark = semicolons ? 'comma' : 'point';
  const cells = rows.map((row) => row.map((value) => withoutFormula(value, mark)));
  const delimiter = semicolons ? ';' : ',';
  return stringify(cells, { bom, delimiter, record_delimiter: 'windows', quoted_match: NOT_A_NUMBER[mark] });
}
