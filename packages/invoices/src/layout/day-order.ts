import type { WrittenDate } from '../values/dates.ts';
import type { Sheet } from './sheet.ts';

export type DayOrder = keyof WrittenDate;

const DAY_FIRST_LANGUAGE =
  /\b(?:rechnung|gutschrift|betrag|summe|mwst|facture|montant|tva|ttc|factuur|bedrag|totaal|btw)/g;
const US_ADDRESS = /\b[A-Z]{2},? {1,2}\d{5}(?:-\d{4})?(?! ?\p{L}{3,}(?<!USA|United))\b/u;
const DAY_FIRST_COUNTRY = /[£€₹]|\b(?:GBP|EUR|INR|AUD|NZD|CHF|ABN|GST|GSTIN|VAT|IBAN|Rs)\b/;

const possibleOnlyAs = (order: DayOrder, dates: WrittenDate[]): boolean =>
  dates.some((date) => date[order] !== null && (date.dayFirst === null || date.monthFirst === null));

/** The order of day and month that a date such as 19/03 proves, unless another contradicts it. */
export function orderByFigures(sheet: Sheet): DayOrder | undefined {
  const dates = sheet.rows.flatMap((row) => row.dates.map((date) => date.value));
  const isDayFirst = possibleOnlyAs('dayFirst', dates);
  if (isDayFirst === possibleOnlyAs('monthFirst', dates)) return undefined;
  return isDayFirst ? 'dayFirst' : 'monthFirst';
}

export function hasDayFirstLanguage(sheet: Sheet): boolean {
  return new Set(sheet.folded.match(DAY_FIRST_LANGUAGE)).size >= 2;
}

/** The likelier order where nothing proves it: month first only with signs of the United States. */
export function likelyOrder(sheet: Sheet): DayOrder {
  const isAmerican = US_ADDRESS.test(sheet.text) || /\$|\bUSD\b/.test(sheet.text);
  return isAmerican && !DAY_FIRST_COUNTRY.test(sheet.text) && !hasDayFirstLanguage(sheet)
    ? 'monthFirst'
    : 'dayFirst';
}
