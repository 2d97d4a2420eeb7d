import { type Found, foundAt, overlap } from './fold.ts';

/** English, German, French, Dutch, Spanish, Italian and Portuguese, folded. */
const MONTHS = [
  'january januar janner janvier januari enero gennaio janeiro janv jan ene gen',
  'february februar fevrier februari febrero febbraio fevereiro feber febr fevr feb fev',
  'march marz maerz mars maart marzo marco mar mrz mrt',
  'april avril abril aprile apr avr abr',
  'may mai mei mayo maggio maio mag',
  'june juni juin junio giugno junho jun giu',
  'july juli juillet julio luglio julho juil jul lug',
  'august aout augustus agosto aug ago',
  'september septembre septiembre settembre setembro sept sep set',
  'october oktober octobre octubre ottobre outubro oct okt ott',
  'november novembre noviembre novembro nov',
  'december dezember decembre diciembre dicembre dezembro dec dez dic',
].map((names) => names.split(' '));

const MONTH = String.raw`(?<![a-z])(?<month>${MONTHS.flat().join('|')})(?![a-z])\.?`;
const DAY = String.raw`(?<![\d.,])(?<day>\d{1,2})(?:st|nd|rd|th|er|e)?`;
/** OCR loses the space between a date and its time. */
const TIME = String.raw`(?:[01]\d|2[0-3]|\d):[0-5]\d`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)(?:(?!\d)|(?=${TIME}))`;
const START = String.raw`(?:(?<![\d]|[\p{L}\d][/-]|\d\.)|(?<=\d{4}[/-])(?=\d\d\.\d\d\.\d)|(?<=\d:\d\d))`;
const END = String.raw`(?:(?![-/.,]?\d)|(?=-?${TIME}|-\d\d[./]\d\d[./]\d))`;

const UNAMBIGUOUS = [
  String.raw`${START}${YEAR}(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)${END}`,
  String.raw`${YEAR} ?年 ?(?<month>\d\d?) ?月 ?(?<day>\d\d?) ?日`,
  String.raw`${DAY}(?:\.?\s?| of | de |[-/])${MONTH}(?: del?)? ?[,/-]?\s?${YEAR}`,
  String.raw`${DAY}(?:[-/]|\.? ?)${MONTH}(?:[-/' ]| ')(?<year>\d\d)(?:(?![.,:]?\d|,? ?(?:19|20)\d\d)|(?=\d\d:\d\d))`,
  String.raw`(?<![a-z])${DAY}${MONTH}(?<year>\d\d)(?:(?![.,:]?\d|[a-z])|(?=\d\d:\d\d))`, // 14MAR24
  String.raw`${MONTH}[\s/-]?${DAY.replace('.,', ',')}(?: ?[,./-]\s?| )${YEAR}`,
  String.raw`${MONTH} ?${DAY} ?'(?<year>\d\d)(?!\d)`, // Mar 14'24
].map((source) => new RegExp(source, 'gu'));

const IN_FIGURES = new RegExp(
  [
    String.raw`${START}(\d\d?)(?<mark>[-/.])(\d\d?)\k<mark>((?:19|20)\d\d|\d\d)${END}`,
    String.raw`${START}(\d\d?) ?(?<spaced>[-/.]) ?(\d\d?) ?\k<spaced> ?((?:19|20)\d\d)(?!\d)`,
    // OCR takes dots for commas.
    String.raw`${START}(\d\d)([.,]) ?(\d\d)[.,] ?(20\d\d|(?<! )\d\d)${END}`,
  ].join('|'),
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

export type DayOrder = keyof WrittenDate;

export const DAY_ORDERS: DayOrder[] = ['dayFirst', 'monthFirst'];

export const isAmbiguous = ({ dayFirst, monthFirst }: WrittenDate): boolean =>
  dayFirst !== null && monthFirst !== null && dayFirst !== monthFirst;

function fullYear(year = ''): number {
  if (year.length === 4) return Number(year);
  return Number(year) + (Number(year) < 70 ? 2000 : 1900);
}

const monthOf = (name = ''): number => Number(name) || MONTHS.findIndex((names) => names.includes(name)) + 1;

function readUnambiguous({ year, month, day }: Record<string, string | undefined>): WrittenDate {
  const date = isoDate(fullYear(year), monthOf(month), Number(day));
  return { dayFirst: date, monthFirst: date };
}

function readFigures(match: RegExpExecArray): WrittenDate {
  const [first, mark, second, year] = match.slice(1).filter(Boolean);
  const dayFirst = isoDate(fullYear(year), Number(second), Number(first));
  const monthFirst = isoDate(fullYear(year), Number(first), Number(second));
  // Where dates are written with dots, the day comes first.
  return { dayFirst, monthFirst: mark === '.' || mark === ',' ? (dayFirst ?? monthFirst) : monthFirst };
}

/** Every date of a folded text, in figures or words, from left to right. */
export function findDates(folded: string): Found<WrittenDate>[] {
  if (!/\d\d/.test(folded)) return [];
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

const UNTIL = String.raw`\s?(?:-|to|bis(?: zum)?|au|al?|t/m|tot|through)\s?$`;
/** The start of a period that leaves its year, or its month too, to the end: `1.–31.03.2025`. */
const SHORT_STARTS = [
  String.raw`(?<![\d.])(?<day>\d\d?)[./](?<month>\d\d?)\.?${UNTIL}`,
  String.raw`${MONTH} ?${DAY}${UNTIL}`,
  String.raw`${DAY}\.? ?(?:${MONTH})?${UNTIL}`,
].map((source) => new RegExp(source, 'u'));

/** The first day of a period that ends on `end`, if the folded text before that day abbreviates it. */
export function shortStartBefore(folded: string, end: string): Found | undefined {
  const match = SHORT_STARTS.map((pattern) => pattern.exec(folded)).find(Boolean);
  if (!match) return undefined;
  const [year = 0, month = 0] = end.split('-').map(Number);
  const startMonth = monthOf(match.groups?.['month']) || month;
  const start = isoDate(startMonth > month ? year - 1 : year, startMonth, Number(match.groups?.['day']));
  return start === null ? undefined : foundAt(match, start);
}

const WHOLE_MONTH = new RegExp(
  String.raw`(?<!\d\.? ?)${MONTH}(?: de)? (?<year>20\d\d)(?!\d)|(?<![\w./-])(0[1-9]|1[0-2])/(20\d\d)(?![\w/-])`,
  'gu',
);

/** Every month that is named with its year, as its first and its last day. */
export function findMonths(folded: string): Found<[string, string]>[] {
  return [...folded.matchAll(WHOLE_MONTH)].map((match) => {
    const [month, year] = match.slice(1).filter(Boolean);
    const dayOf = (offset: number, day: number): string =>
      new Date(Date.UTC(Number(year), monthOf(month) + offset, day)).toISOString().slice(0, 10);
    return foundAt(match, [dayOf(-1, 1), dayOf(0, 0)]);
  });
}
