import {
  type DecimalMark,
  findAmounts,
  findDates,
  type Found,
  type FoundAmount,
  foundAt,
  overlap,
  type WrittenDate,
} from '@dpq/invoices';

/** A word, a mark of punctuation, a whole date or an amount with its currency. */
export interface Word extends Found {
  /** Folded, and the same for all dates and for all that holds figures, since those differ between documents. */
  key: string;
  date?: WrittenDate;
  amount?: FoundAmount;
}

export const DATE = '<date>';
export const FIGURES = '<figures>';

const WORD =
  /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|[-/'@_&+](?=[\p{L}\p{N}])|(?<=\d)[.,](?=\d)|\.(?=\p{L}))*|\[ ?[x ]\]|\S/gu;

/** Letters as they compare: `Straße` as `Strasse`, and `Policy-No` as `PolicyNo`. */
function keyOf(folded: string): string {
  if (/\d/.test(folded)) return FIGURES;
  return /\p{L}{2}/u.test(folded) ? folded.replaceAll('ß', 'ss').replace(/[^\p{L}]/gu, '') : folded;
}

export function plainWords(folded: string): Word[] {
  return [...folded.matchAll(WORD)].map((match) => ({ ...foundAt(match, match[0]), key: keyOf(match[0]) }));
}

/** The words of a folded text, in which each date and each amount counts as one. */
export function toWords(folded: string, mark: DecimalMark, isRecognised: boolean): Word[] {
  const plain = plainWords(folded);
  if (!/\d/.test(folded)) return plain;
  const spanOf = ({ start, end }: Found<unknown>): Found => ({ value: folded.slice(start, end), start, end });
  const dates = findDates(folded).map((date): Word => ({ ...spanOf(date), key: DATE, date: date.value }));
  // On an invoice a percentage is no amount. Here it is a number like any other.
  const amounts = findAmounts(folded.replaceAll('%', ' '), mark, isRecognised)
    .filter((amount) => !dates.some((date) => overlap(date, amount)))
    .map((amount): Word => ({ ...spanOf(amount), key: FIGURES, amount }));
  const isTaken = new Uint8Array(folded.length);
  for (const { start, end } of [...dates, ...amounts]) isTaken.fill(1, start, end);
  const rest = plainWords(folded.replace(/[^]/g, (letter, at: number) => (isTaken[at] ? ' ' : letter)));
  return [...dates, ...amounts, ...rest].sort((a, b) => a.start - b.start);
}
