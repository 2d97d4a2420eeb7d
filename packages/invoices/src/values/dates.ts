import { type Found, foundAt, overlap } from './fold.ts';

/** English, German, French and Dutch, folded. */
const MONTHS = [
  'january januar janner janvier januari janv jan',
  'february februar fevrier februari feber febr fevr feb fev',
  'march marz maerz mars maart mar mrz mrt',
  'april avril apr avr',
  'may mai mei',
  'june juni juin jun',
  'july juli juillet juil jul',
  'august aout augustus aug',
  'september septembre sept sep',
  'october oktober octobre oct okt',
  'november novembre nov',
  'december dezember decembre dec dez',
].map((names) => names.split(' '));

const MONTH = String.raw`(?<![a-z])(?<month>${MONTHS.flat().join('|')})(?![a-z])\.?`;
const DAY = String.raw`(?<![\d.,])(?<day>\d{1,2})(?:st|nd|rd|th|er|e)?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)(?!\d)`;
const START = String.raw`(?<![\d]|[\p{L}\d][/-]|\d\.)`;

const UNAMBIGUOUS = [
  String.raw`${START}${YEAR}(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?![-/.]?\d)`,
  String.raw`${DAY}(?:\.? ?| of |[-/])${MONTH} ?[,/-]? ?${YEAR}`,
  String.raw`${DAY}(?:[-/]|\.? ?)${MONTH}[-/' ](?<year>\d\d)(?![.,:]?\d|,? ?(?:19|20)\d\d)`,
  String.raw`(?<![a-z])${DAY}${MONTH}(?<year>\d\d)(?![.,:]?\d|[a-z])`, // 14MAR24
  String.raw`${MONTH}[ /-]?${DAY.replace('.,', ',')}(?: ?[,./-] ?| )${YEAR}`,
].map((source) => new RegExp(source, 'gu'));

const IN_FIGURES = new RegExp(
  String.raw`${START}(\d\d?)(?<mark>[-/.])(\d\d?)\k<mark>((?:19|20)?\d\d)(?![-/.,]?\d)` +
    String.raw`|${START}(\d\d?) ?(?<spaced>[-/.]) ?(\d\d?) ?\k<spaced> ?((?:19|20)\d\d)(?!\d)`,
  'gu',
);

/** The ISO form of a day that exists, or null. */
function isoDate(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= 1000 && year <= 9999 ? date.toISOString().slice(0, 10) : null;
}

/** Reads `2025-04-03` and `20250403`, and ignores a time or a zone after them. */
export function toDate(text: string | null | undefined): string | null {
  const [, year, month, day] = /^(\d{4})-?(\d\d)-?(\d\d)/.exec(text?.trim() ?? '') ?? [];
  return isoDate(Number(year), Number(month), Number(day));
}

const DAY_MS = 86_400_000;

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** A date under each order of day and month. Both are equal when the order cannot matter. */
export interface WrittenDate {
  dayFirst: string | null;
  monthFirst: string | null;
}

function fullYear(year = ''): number {
  if (year.length === 4) return Number(year);
  return Number(year) + (Number(year) < 70 ? 2000 : 1900);
}

function readUnambiguous({ year, month = '', day }: Record<string, string | undefined>): WrittenDate {
  const monthNumber = Number(month) || MONTHS.findIndex((names) => names.includes(month)) + 1;
  const date = isoDate(fullYear(year), monthNumber, Number(day));
  return { dayFirst: date, monthFirst: date };
}

function readFigures(match: RegExpExecArray): WrittenDate {
  const [first, mark, second, year] = match.slice(1).filter(Boolean);
  const dayFirst = isoDate(fullYear(year), Number(second), Number(first));
  const monthFirst = isoDate(fullYear(year), Number(first), Number(second));
  // Where dates are written with dots, the day comes first.
  return { dayFirst, monthFirst: mark === '.' ? (dayFirst ?? monthFirst) : monthFirst };
}

/** Every date of a folded text, in figures or words, from left to right. */
export function findDates(folded: string): Found<WrittenDate>[] {
  const candidates = [
    ...[...folded.matchAll(IN_FIGURES)].map((match) => foundAt(match, readFigures(match))),
    ...UNAMBIGUOUS.flatMap((pattern) =>
      [...folded.matchAll(pattern)].map((match) => foundAt(match, readUnambiguous(match.groups ?? {}))),
    ),
  ];
  const dates: Found<WrittenDate>[] = [];
  for (const candidate of candidates) {
    const exists = candidate.value.dayFirst ?? candidate.value.monthFirst;
    if (exists && !dates.some((date) => overlap(date, candidate))) dates.push(candidate);
  }
  return dates.sort((a, b) => a.start - b.start);
}
