import { type Occurrence, occurrences } from '../layout/sheet.ts';
import { type Found, foundAt } from '../values/fold.ts';
import { perSheet } from './state.ts';

const DAYS = String.raw`(?:calendar |kalender)?(?:days?|tagen?|dagen|jours|dias|giorni|gg)\b`;
const TERM = new RegExp(
  String.raw`\bnet(?:to)? ?(\d{1,3})\b(?![.,]\d| ?%)|(?<![\d.,])(\d{1,3}) ?${DAYS}|(?<![\d.,])(\d) (?:weeks?|wochen)`,
  'g',
);
const AT_ONCE =
  /sofort (?:und )?(?:ohne abzug )?(?:fallig|zahlbar|netto)|(?:zahlbar|fallig|ziel):? (?:ohne abzug )?sofort|(?:due|payable) (?:up)?on receipt|a reception|vista fattura|al contado/g;

/** Every number of days that could be the time allowed for payment. */
export const paymentTerms = perSheet((sheet): Occurrence<Found<number>>[] =>
  occurrences(sheet, ({ folded }) => [
    ...[...folded.matchAll(TERM)].map((match) =>
      foundAt(match, Number(match[1] ?? match[2] ?? 7 * Number(match[3]))),
    ),
    ...[...folded.matchAll(AT_ONCE)].map((match) => foundAt(match, 0)),
  ]).slice(0, 20),
);
