import { CHECKED, doubted, MISSING, type Reading } from '../invoice.ts';
import { addDays, daysBetween, type WrittenDate } from '../values/dates.ts';
import type { Found } from '../values/fold.ts';
import { type DayOrder, hasDayFirstLanguage, likelyOrder, orderByFigures } from './day-order.ts';
import {
  type Candidate,
  confidenceOf,
  ranked,
  textBetween,
  toReading,
  valueBelow,
  valuesAfter,
} from './neighbours.ts';
import { type Label, labelsOf, moneyIn, type Sheet, type Occurrence, occurrences } from './sheet.ts';

type DateCandidate = Candidate<Found<WrittenDate>>;

const ORDERS: DayOrder[] = ['dayFirst', 'monthFirst'];
const USUAL_TERMS = [7, 10, 14, 15, 21, 30, 45, 60];
const MAX_TERM_DAYS = 120;
const FILLER =
  /\(.*\)|\b(?:[a-z]+(?:day|tag|dag|di)|mon|tue|wed|thu|fri|sat|sun|on|am|den|zum|le|op)\b|[^a-z\d]/g;
const PAYMENT_TERM =
  /\bnet ?(\d{1,3})\b(?![.,]\d)|(?:within|innerhalb(?: von)?|binnen|sous|zahlungsziel:?|terms:?)\s(\d{1,3}) (?:days|tage|dagen|jours)/g;

function labelled(sheet: Sheet, label: Occurrence<Label>): DateCandidate[] {
  const { kind, weight, isCommonWord } = label.found.value;
  const [found] = valuesAfter(label, label.row.dates);
  const stray = found && textBetween(label, found).replace(FILLER, '');
  if (found && (stray === '' || (!isCommonWord && /^[a-z]{1,20}$/.test(stray ?? '')))) {
    return [{ row: label.row, found, weight }];
  }
  // `You saved  1.20` has its value, and no claim on the date in the next row.
  if (kind === 'other' && valuesAfter(label, moneyIn(label.row)).length > 0) return [];
  const below = valueBelow(sheet, label, (row) => row.dates);
  return below ? [{ ...below, weight: weight - 0.5 }] : [];
}

/** `No. 17 of 3 May 2025`. */
function afterNumber({ row, found: number }: Occurrence): DateCandidate[] {
  return row.dates
    .filter((date) =>
      /^[\s,/-]*(?:vo[mn]|du|van|of|d\.d\.)?\s*$/.test(row.folded.slice(number.end, date.start)),
    )
    .filter((date) => date.start > number.end)
    .map((found) => ({
      row,
      found,
      weight: /[a-z]/.test(row.folded.slice(number.end, found.start)) ? 4.5 : 2,
    }));
}

/** `Total due by 3 May 2025`, where one label serves the amount and the date. */
function afterAmountDue(sheet: Sheet): DateCandidate[] {
  return labelsOf(sheet, 'payable').flatMap((label) => {
    const [found] = valuesAfter(label, label.row.dates);
    const isDeadline =
      found && / (?:on|by|le|avant le|bis|voor) $/.test(label.row.folded.slice(0, found.start));
    return isDeadline ? [{ row: label.row, found, weight: label.found.value.weight }] : [];
  });
}

/** Dates that no label claims, as at the head of a letter or the foot of a receipt. */
function unlabelled(sheet: Sheet, claimed: DateCandidate[]): DateCandidate[] {
  const taken = new Set(claimed.map(({ found }) => found));
  const followsLabel = ({ row, found }: Occurrence<Found<unknown>>): boolean =>
    row.labels.some(
      (label) => label.end <= found.start && /^\D{0,18}$/.test(row.folded.slice(label.end, found.start)),
    );
  return occurrences(sheet, (row) => row.dates)
    .filter((occurrence) => !taken.has(occurrence.found) && !followsLabel(occurrence))
    .map((occurrence) => {
      const before = occurrence.row.folded.slice(0, occurrence.found.start);
      const isDateline =
        /(?:^|\t)(?:[a-z .-]+, ?(?:den |le )?)?$/.test(before) &&
        occurrence.row.amounts.every((amount) => !amount.looksLikeMoney);
      return { ...occurrence, weight: isDateline ? 1.5 : 0 };
    });
}

function paymentTerms(sheet: Sheet): number[] {
  return [...sheet.folded.matchAll(PAYMENT_TERM)].map((match) => Number(match[1] ?? match[2]));
}

/** The one order under which the due date follows the invoice's date by one of `terms`. */
function orderByTerm(terms: number[], date?: DateCandidate, due?: DateCandidate): DayOrder | undefined {
  const fitting = ORDERS.filter((order) => {
    const [from, to] = [date?.found.value[order], due?.found.value[order]];
    return from && to && terms.includes(daysBetween(from, to));
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}

const isAmbiguous = ({ dayFirst, monthFirst }: WrittenDate): boolean =>
  dayFirst !== null && monthFirst !== null && dayFirst !== monthFirst;

function resolve(
  candidate: DateCandidate | undefined,
  settled: DayOrder | undefined,
  likely: DayOrder,
): Reading {
  if (!candidate) return MISSING;
  const { dayFirst, monthFirst } = candidate.found.value;
  const value = candidate.found.value[settled ?? likely] ?? dayFirst ?? monthFirst ?? '';
  const reading = toReading(candidate, value, confidenceOf(candidate.weight));
  if (settled || !isAmbiguous(candidate.found.value)) return reading;
  return doubted(
    reading,
    `This can be ${dayFirst} or ${monthFirst}: nothing in the document settles the order of day and month.`,
  );
}

function dueByTerm(date: Reading, terms: number[]): Reading {
  if (date.value === null || terms.length === 0) return MISSING;
  // A shorter term is that of a discount for early payment.
  const value = addDays(date.value, Math.max(...terms));
  return {
    ...MISSING,
    value,
    source: 'builtin',
    confidence: Math.min(date.confidence, 0.7),
    doubt: date.doubt,
  };
}

/** The dates of issue and of payment. Two clearly labelled dates that fit together confirm each other. */
export function readDates(sheet: Sheet, number?: Occurrence): { date: Reading; dueDate: Reading } {
  const candidatesFor = (kind: 'date' | 'dueDate' | 'other'): DateCandidate[] =>
    labelsOf(sheet, kind).flatMap((label) => labelled(sheet, label));
  const dues = ranked([...candidatesFor('dueDate'), ...afterAmountDue(sheet)]);
  const named = [...candidatesFor('date'), ...(number ? afterNumber(number) : [])];
  const [issued, ...rivals] = ranked([
    ...named,
    ...unlabelled(sheet, [...named, ...dues, ...candidatesFor('other')]),
  ]);
  const terms = paymentTerms(sheet);
  const proven = orderByFigures(sheet) ?? orderByTerm(terms, issued, dues[0]);
  const likely = orderByTerm(USUAL_TERMS, issued, dues[0]) ?? likelyOrder(sheet);
  // Programs also print American dates on French invoices, so the language settles but never confirms.
  const settled = proven ?? (likely === 'dayFirst' && hasDayFirstLanguage(sheet) ? likely : undefined);

  const date = resolve(issued, settled, likely);
  const dueDate = resolve(dues[0], settled, likely);
  const disagree = (best: DateCandidate | undefined, others: DateCandidate[]): boolean =>
    others.some(
      ({ weight, found }) => weight === best?.weight && found.value.dayFirst !== best.found.value.dayFirst,
    );
  if (disagree(issued, rivals)) {
    return { date: doubted(date, 'Several dates could be the date of issue.'), dueDate };
  }
  if (dueDate.value === null || date.value === null) {
    return { date, dueDate: dueDate.value === null ? dueByTerm(date, terms) : dueDate };
  }
  const term = daysBetween(date.value, dueDate.value);
  const areClear =
    [issued, dues[0]].every(
      (candidate) => candidate?.weight === 5 && (proven ?? !isAmbiguous(candidate.found.value)),
    ) && !disagree(dues[0], dues);
  const areConfirmed = areClear && !sheet.isRecognised && term >= 0 && term <= MAX_TERM_DAYS;
  if (!areConfirmed) return { date, dueDate };
  return { date: { ...date, confidence: CHECKED }, dueDate: { ...dueDate, confidence: CHECKED } };
}
