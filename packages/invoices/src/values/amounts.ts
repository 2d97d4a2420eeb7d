import Big from 'big.js';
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
  const roundSums = count(/\d,[-–]|\d\.\d{3} ?(?:€|EUR|Euro)|€ ?\d{1,3}\.\d{3}(?![.,]?\d)/g);
  return count(/\d,\d\d(?![.,]?\d)/g) + roundSums > count(/(?<!\.\d?)\d\.\d\d(?![.,]?\d|\.)/g) ? ',' : '.';
}

const FIGURES = [
  String.raw`\d{1,3}(?:[ ']\d{3})+(?:[.,]\d{2}(?!\d)|(?= ?€))`, // 1 234,56 and 1'234.56
  String.raw`\d{1,3}(?:,\d{2,3})*,\d{3}\.\d{1,4}`, // 1,234.56 and 1,23,456.00
  String.raw`\d{1,3}(?:\.\d{3})+,\d{1,4}`,
  String.raw`\d{1,3}(?:(?:,\d{3}){2,}|(?:\.\d{3}){2,})`,
  String.raw`\d{1,2}(?:,\d\d)+,\d{3}`, // 1,23,456
  String.raw`\d+€\d\d(?![.,]?\d)`, // 3€70
  String.raw`\d+(?:[.,]\d{1,4})?`,
].join('|');
const UNIT = String.raw`[€$£¥₹]|(?:eur|usd|gbp|chf|rs\.?)`;
const AMOUNT = new RegExp(
  String.raw`(?:(?<![\p{L}\d])(?<open>[-(])|(?<minus>(?<![\d%] ?)- (?=${UNIT})))?` +
    String.raw`(?:(?<![\p{L}])(?<before>${UNIT}) ?(?<sign>-)?|(?<![\p{L}\d/#]|[\p{L}\d][-.,]|\d:))` +
    String.raw`(?<figures>${FIGURES})(?<dash>[.,/]--?)?(?![.,:/-]?\d| ?%)` +
    String.raw`(?:(?<after> ?(?:${UNIT}|euros?))(?![\p{L}]| ?-?\d)|(?![\p{L}]))(?<close>\)|-(?!\S))?`,
  'gu',
);

function parseFigures(figures: string, mark: DecimalMark): string {
  const [, whole = figures, separator, tail = ''] = /^(.*)([.,€])(\d+)$/.exec(figures) ?? [];
  const digits = whole.replace(/\D/g, '');
  const couldGroup = tail.length === 3 && /^[1-9]\d{0,2}$/.test(whole) && separator !== mark;
  const isGrouping = separator !== undefined && (whole.includes(separator) || couldGroup);
  return isGrouping ? `${digits}${tail}` : `${digits}.${tail}`;
}

export interface FoundAmount extends Found {
  /** It has cents or a currency, unlike a count or a postcode. */
  looksLikeMoney: boolean;
}

/** Every number of a folded text that can be an amount, in German, English, French or Swiss notation. */
export function findAmounts(folded: string, mark: DecimalMark): FoundAmount[] {
  return [...folded.matchAll(AMOUNT)].flatMap((match) => {
    const { open, minus, sign, before, figures = '', dash, after, close } = match.groups ?? {};
    const hasCents = /[.,€]\d\d$/.test(figures);
    const isNegative = open === '-' || minus || sign || (hasCents && close === '-');
    const value = toMoney(`${isNegative ? '-' : ''}${parseFigures(figures, mark)}`);
    if (value === null) return [];
    return { ...foundAt(match, value), looksLikeMoney: hasCents || Boolean(before ?? after ?? dash) };
  });
}
