import Big from 'big.js';
import { UNIT } from './currencies.ts';
import { type Found, foundAt } from './fold.ts';

/** What fits the `numeric` column and the Parquet decimals, with room for every real invoice. */
const DECIMAL = /^[+-]?(?:\d{1,14}(?:\.\d{0,20})?|\.\d{1,20})$/;

/** A plain decimal as money: no sign on zero, no leading zeros, at least two places. Null if it is none. */
export function toMoney(decimal: string | null | undefined): string | null {
  const plain = toQuantity(decimal);
  if (plain === null) return null;
  const [whole, fraction = ''] = plain.split('.');
  return `${whole}.${fraction.padEnd(2, '0')}`;
}

/** A plain decimal without needless zeros. Null if it is none. */
export function toQuantity(decimal: string | null | undefined): string | null {
  const text = decimal?.trim() ?? '';
  return DECIMAL.test(text) ? new Big(text.replace('+', '')).toFixed() : null;
}

export function sum(amounts: readonly string[]): string {
  return amounts.reduce((total, amount) => total.plus(amount), new Big(0)).toFixed();
}

/** Equal but for the cent that rounding may cost. */
export function nearlyEqual(a: string, b: string): boolean {
  return new Big(a).minus(b).abs().lte('0.01');
}

export type DecimalMark = '.' | ',';

/** The decimal mark that most of a text's amounts use. It decides what `1.234` means. */
export function decimalMarkOf(text: string): DecimalMark {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const roundSums = count(/\d,[-–]|\d\.\d{3} ?(?:€|eur)|(?:€|\beur) ?[1-9]\d{0,2}\.\d{3}(?![.,]?\d)/gi);
  return count(/\d,\d\d(?![.,]?\d)/g) + roundSums > count(/(?<!\.\d?)\d\.\d\d(?![.,]?\d|\.)/g) ? ',' : '.';
}

const FIGURES = [
  String.raw`\d{1,3}(?:[ ']\d{3})+(?:[.,]\d{2}(?!\d)|(?= ?€|[.,]-))`, // 1 234,56 and 1'234.56
  String.raw`\d{1,3}(?:'\d{3})+`,
  String.raw`\d{1,3}(?:,\d{2,3})*,\d{3}\.\d{1,4}`, // 1,234.56 and 1,23,456.00
  String.raw`\d{1,3}(?:\.\d{3})+,\d{1,4}`,
  String.raw`\d{1,3}(?:(?:,\d{3}){2,}|(?:\.\d{3}){2,})`,
  String.raw`\d{1,2}(?:,\d\d)+,\d{3}`, // 1,23,456
  String.raw`\d+€\d\d(?![.,]?\d)`, // 3€70
  String.raw`(?<![\p{L}.])\.\d\d`, // .78
  String.raw`\d+(?:[.,]\d{1,4})?`,
];
/** What OCR makes of amounts: `100. 60`, `100 .60` and `1,900,00`. */
const MISREAD_FIGURES = [
  String.raw`\d{1,3}(?:[.,] ?\d{3})*(?:[.,] | [.,] ?)\d\d(?![.,]? ?\d{4}|[.,]\d)`,
  String.raw`\d{1,3}(?:[.,] ?\d{3})+[.,]\d\d`,
];

const amountPattern = (figures: string[]): RegExp =>
  new RegExp(
    String.raw`(?<![\d#]|\d[.,:/-])(?<figures>${figures.join('|')})(?<dash>[.,/]--?)?(?![.,:/-]?\d| ?%)`,
    'gu',
  );
const TYPED = amountPattern(FIGURES);
const RECOGNISED = amountPattern([...MISREAD_FIGURES, ...FIGURES]);

const SIGN = String.raw`(?:(?<![\p{L}\d])-|\(-\))`;
const BEFORE = new RegExp(
  String.raw`(?<outer>${SIGN}|(?<![\d%] ?)- (?=${UNIT}))?(?:(?<unit>(?<!\p{L})(?:${UNIT})|\p{Sc}) ?(?<inner>-)?)?$`,
  'u',
);
const AFTER = new RegExp(String.raw`^(?<unit> ?(?:${UNIT})(?!\p{L}| ?-?\d))?(?<minus>-(?!\S))?`, 'u');
const MEASURE = /^ ?(?:kg|g|ml|l|[cm]?m|kwh)(?![a-z])/;

function parseFigures(figures: string, mark: DecimalMark): string {
  const [, whole = figures, separator, tail = ''] = /^(.*)([.,€]) ?(\d+)$/.exec(figures) ?? [];
  const digits = whole.replace(/\D/g, '') || '0';
  const couldGroup = /^[1-9]\d{0,2}$/.test(whole) && separator !== mark;
  const isGrouping =
    separator !== undefined && tail.length === 3 && (whole.includes(separator) || couldGroup);
  return isGrouping ? `${digits}${tail}` : `${digits}.${tail}`;
}

export interface FoundAmount extends Found {
  /** The value in hundredths, for the arithmetic that weighs candidates. */
  cents: number;
  hasCurrency: boolean;
  /** It has cents or a currency, unlike a count or a postcode. */
  looksLikeMoney: boolean;
}

export const centsOf = (money: string): number => Math.round(Number(money) * 100);
export const fromCents = (cents: number): string | null => toMoney((cents / 100).toFixed(2));

/** Every number of a folded text that can be an amount, in German, English, French, Swiss or Indian notation. */
export function findAmounts(folded: string, mark: DecimalMark, isRecognised = false): FoundAmount[] {
  return [...folded.matchAll(isRecognised ? RECOGNISED : TYPED)].flatMap((match) => {
    const { figures = '', dash } = match.groups ?? {};
    const left = folded.slice(Math.max(0, match.index - 12), match.index);
    const right = folded.slice(match.index + match[0].length, match.index + match[0].length + 12);
    const [before, after] = [BEFORE.exec(left), AFTER.exec(right)];
    const hasCents = /[.,€] ?\d\d$/.test(figures) && !MEASURE.test(right);
    const hasCurrency = Boolean(before?.groups?.['unit'] ?? after?.groups?.['unit']);
    // Tills and OCR set words and tax codes right against an amount. Other numbers belong to such a word.
    const isInWord =
      (!before?.[0] && /\p{L}[-./]?$|\/$/u.test(left)) || (!after?.[0] && /^\p{L}/u.test(right));
    if (isInWord && !hasCents) return [];
    const isNegative =
      before?.groups?.['outer'] ?? before?.groups?.['inner'] ?? (hasCents && after?.groups?.['minus']);
    const value = toMoney(`${isNegative ? '-' : ''}${parseFigures(figures, mark)}`);
    if (value === null) return [];
    return {
      value,
      start: match.index - (before?.[0].length ?? 0),
      end: match.index + match[0].length + (after?.[0].length ?? 0),
      cents: centsOf(value),
      hasCurrency,
      looksLikeMoney: hasCents || (hasCurrency && !/^0\d/.test(figures)) || dash !== undefined,
    };
  });
}

/** Every percentage of a folded text that can be a rate of tax. */
export function findRates(folded: string): Found<number>[] {
  return [...folded.matchAll(/(?<![\d.,])(\d\d?(?:[.,] ?\d{1,3})?)\s?%/g)]
    .map((match) => foundAt(match, Number(match[1]?.replace(/[.,] ?/, '.'))))
    .filter(({ value }) => value <= MAX_TAX_RATE);
}

/** No country's tax is higher than this, in percent. */
export const MAX_TAX_RATE = 35;
