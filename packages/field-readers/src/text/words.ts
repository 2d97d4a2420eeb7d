import {
  type DecimalMark,
  findAmounts,
  findDates,
  type Found,
  type FoundAmount,
  foundAt,
  overlap,
  toMoney,
  UNIT,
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

const GROUPS = String.raw`\d{1,3}(?: \d{3})+(?!\d)`;
/** Next to a currency, `2 500` is one amount. */
const SPACED_AMOUNT = new RegExp(
  String.raw`(?<![\d.,])${GROUPS}(?= ?(?:${UNIT})(?!\p{L}))|(?=\d)(?<=(?<!\p{L})(?:${UNIT}) ?)${GROUPS}`,
  'gu',
);
const SCALE = new RegExp(
  String.raw`^ ?(?:(?<thousand>tsd\.?|tausend|thousand)|(?<million>mio\.?|million(?:en|s)?)|mrd\.?|milliarden?|billion)(?!\p{L})(?<unit> ?(?:${UNIT})(?!\p{L}))?`,
  'u',
);

/** An amount with the word that multiplies it, as in `7,5 Mio. €`. */
function withScale(folded: string, amount: FoundAmount): FoundAmount {
  const scale = SCALE.exec(folded.slice(amount.end, amount.end + 30));
  if (!scale) return amount;
  const { thousand, million, unit } = scale.groups!;
  const value = toMoney(Number(`${amount.value}e${thousand ? 3 : million ? 6 : 9}`).toFixed(2));
  const hasCurrency = amount.hasCurrency || unit !== undefined;
  return value === null
    ? amount
    : { ...amount, value, end: amount.end + scale[0].length, hasCurrency, looksLikeMoney: hasCurrency };
}

/** The words of a folded text, in which each date and each amount counts as one. */
export function toWords(folded: string, mark: DecimalMark, isRecognised: boolean): Word[] {
  const plain = plainWords(folded);
  if (!/\d/.test(folded)) return plain;
  const spanOf = ({ start, end }: Found<unknown>): Found => ({ value: folded.slice(start, end), start, end });
  const dates = findDates(folded).map((date): Word => ({ ...spanOf(date), key: DATE, date: date.value }));
  // On an invoice a percentage is no amount. Here it is a number like any other.
  const figures = folded.replace(SPACED_AMOUNT, (spaced) => spaced.replaceAll(' ', "'")).replaceAll('%', ' ');
  const amounts = findAmounts(figures, mark, isRecognised)
    .map((amount) => withScale(folded, amount))
    .filter((amount) => !dates.some((date) => overlap(date, amount)))
    .map((amount): Word => ({ ...spanOf(amount), key: FIGURES, amount }));
  const isTaken = new Uint8Array(folded.length);
  for (const { start, end } of [...dates, ...amounts]) isTaken.fill(1, start, end);
  const rest = plainWords(folded.replace(/[^]/g, (letter, at: number) => (isTaken[at] ? ' ' : letter)));
  return [...dates, ...amounts, ...rest].sort((a, b) => a.start - b.start);
}
