import { isLabelled, labelFeatures, type Neighbour, neighboursOf } from '../layout/neighbours.ts';
import { cellAt } from '../layout/rows.ts';
import { hasLabel, type Occurrence, occurrences, type Sheet } from '../layout/sheet.ts';
import { bucket, byPaper, type Candidate, legibility, when } from '../scoring/candidate.ts';
import { DAY_ORDERS, type DayOrder, daysBetween, isAmbiguous, type WrittenDate } from '../values/dates.ts';
import type { Found } from '../values/fold.ts';
import { paymentTerms } from './payment-terms.ts';
import { perSheet, type State } from './state.ts';

export interface PlacedDate extends Occurrence<Found<WrittenDate>> {
  neighbours: Neighbour[];
}

const MAX_DATES = 80;
const USUAL_TERMS = [7, 10, 14, 15, 21, 30, 45, 60];
export const RANGE_WORD = /^\s?(?:-|to|bis(?: zum)?|au|al?|t\/m|tot|through|until)\s?$/;
/** The town before the date of a letter. */
const DATELINE = /(?:^|\t)[a-z ,.()/-]{3,40}(?:,\s?(?:(?:den|le|am|il|a)\s)?| (?:den|le)\s)$/;
const DAY_FIRST_LANGUAGE =
  /\b(?:rechnung|gutschrift|betrag|summe|mwst|facture|montant|tva|ttc|factuur|bedrag|totaal|btw|factura|fecha|importe|fattura|totale|iva)/g;

export const datesOf = perSheet((sheet): PlacedDate[] => {
  const all = occurrences(sheet, (row) => row.dates);
  all.splice(MAX_DATES / 2, Math.max(0, all.length - MAX_DATES));
  return all.map((at) => ({ ...at, neighbours: neighboursOf(sheet, at, 'date') }));
});

/** The day that a date means under an order, or the only day that it can mean. */
export function dayOf({ value }: Found<WrittenDate>, order: DayOrder): string {
  return value[order] ?? value.dayFirst ?? value.monthFirst ?? '';
}

/** The order under which the date of issue was read, or else the one that the other dates prove. */
export function chosenOrder({ sheet, chosen, context }: State): DayOrder {
  const written = datesOf(sheet).find(({ found }) => found === chosen.date?.at?.found)?.found.value;
  if (written && written.dayFirst !== written.monthFirst) {
    return written.dayFirst === chosen.date?.value ? 'dayFirst' : 'monthFirst';
  }
  const isAmerican = sheet.countries[0]?.code === 'US';
  const proven = DAY_ORDERS.find((order) => isProven(sheet, order));
  return proven ?? context.sender?.dayOrder ?? (isAmerican ? 'monthFirst' : 'dayFirst');
}

/** Whether a date such as 19/03 is possible only in this order. */
function isProven(sheet: Sheet, order: DayOrder): boolean {
  return datesOf(sheet).some(({ found: { value } }) => value[order] && !(value.dayFirst && value.monthFirst));
}

/**
 * What speaks against reading a date such as 03/04/2025 in one order. Nothing speaks for it, or such a date
 * would gain on those that can be read only one way.
 */
function orderFeatures(sheet: Sheet, { found }: PlacedDate, order: DayOrder): string[] {
  if (!isAmbiguous(found.value)) return [];
  const other = order === 'dayFirst' ? 'monthFirst' : 'dayFirst';
  const rest = datesOf(sheet).filter((date) => date.found.value.dayFirst !== found.value.dayFirst);
  const daysTo = (date: PlacedDate, each: DayOrder): number =>
    daysBetween(dayOf(found, each), dayOf(date.found, each));
  const distance = (each: DayOrder): number => Math.min(...rest.map((date) => Math.abs(daysTo(date, each))));
  const due = rest.find(({ neighbours }) => isLabelled(neighbours, 'dueDate'));
  const onlyOtherFits = (terms: number[]): boolean =>
    due !== undefined && terms.includes(daysTo(due, other)) && !terms.includes(daysTo(due, order));
  const country = sheet.countries[0]?.code;
  const signs = new Set(sheet.rows.flatMap((row) => row.currencies.map(({ value }) => value.codes[0])));
  const origin =
    order === 'dayFirst'
      ? { american: country === 'US', dollars: country === undefined && signs.has('USD') }
      : {
          foreign: country !== undefined && country !== 'US',
          otherCurrency: signs.size > 0 && !signs.has('USD'),
          language: new Set(sheet.folded.match(DAY_FIRST_LANGUAGE)).size >= 2,
          valueAddedTax: /\b(?:vat|gst)\b/.test(sheet.folded),
        };
  return [
    ...(isProven(sheet, order) ? [] : when(origin).map((name) => `${order}:${name}`)),
    ...when({
      orderDisproven: isProven(sheet, other),
      fartherFromOtherDates: distance(order) > distance(other),
      missesStatedTerm: onlyOtherFits(paymentTerms(sheet).map(({ found: days }) => days.value)),
      missesUsualTerm: onlyOtherFits(USUAL_TERMS),
      dueBefore: due && daysTo(due, order) < 0,
    }),
  ];
}

function isInRange({ row, found }: PlacedDate): boolean {
  return row.dates.some((other) =>
    RANGE_WORD.test(row.folded.slice(Math.min(found.end, other.end), Math.max(found.start, other.start))),
  );
}

function placementOf({ sheet, chosen }: State, date: PlacedDate): string[] {
  const { row, found } = date;
  const before = row.folded.slice(cellAt(row, found.start).start, found.start);
  const after = row.folded.slice(found.end, cellAt(row, found.end).end);
  const number = chosen.number?.at;
  const isAfterNumber = number?.row === row && number.found.end <= found.start;
  return [
    bucket('row', row.index, [12, 25]),
    ...when({
      dateline: DATELINE.test(row.folded.slice(0, found.start)),
      alone: !/\w/.test(before + after),
      inSentence: ((before + after).match(/[a-z]{3,}/g)?.length ?? 0) > 4,
      withTime: /\d:\d\d/.test(row.folded),
      moneyRow: row.money.length > 0,
      inRange: isInRange(date),
      afterNumber:
        isAfterNumber &&
        /^[\s,/(-]*(?:vo[mn]|du|del|van|of|dated)?\s*$/.test(row.folded.slice(number.found.end, found.start)),
      nearNumber: number && Math.abs(number.row.index - row.index) <= 2,
      otherInvoiceRow: hasLabel(row, 'otherInvoice'),
      laterPage: row.page !== sheet.rows[0]?.page,
    }),
  ];
}

/** Each date under each order that it can be read in. What is known of the sender settles the order. */
export function dateCandidates(state: State): Candidate[] {
  const { sheet, context } = state;
  const dates = datesOf(sheet);
  const known = context.sender?.dayOrder;
  const isSettled = known && !isProven(sheet, known === 'dayFirst' ? 'monthFirst' : 'dayFirst');
  return dates.flatMap((date) => {
    const shared = [...labelFeatures(date.neighbours, 'date'), ...placementOf(state, date)];
    const orders = isSettled ? [known] : isAmbiguous(date.found.value) ? DAY_ORDERS : [chosenOrder(state)];
    return orders.map((order) => {
      const value = dayOf(date.found, order);
      const same = dates.filter((other) => other !== date && dayOf(other.found, order) === value);
      const gaps = dates
        .map((other) => daysBetween(value, dayOf(other.found, order)))
        .filter((days) => days !== 0);
      const features = [
        ...shared,
        ...new Set(
          same.flatMap(({ neighbours }) =>
            neighbours.filter(({ topic }) => topic === 'date').map(({ kind }) => `also:${kind}`),
          ),
        ),
        ...legibility(date, same.length > 0),
        ...when({
          repeated: same.length > 0,
          onlyDay: gaps.length === 0,
          latest: gaps.length > 0 && gaps.every((days) => days < 0),
          earliest: gaps.length > 0 && gaps.every((days) => days > 0),
          farFromOthers: gaps.length > 0 && gaps.every((days) => Math.abs(days) > 300),
          oddYear: value < '1995' || value > '2040',
        }),
      ];
      const ordering = isSettled ? [] : orderFeatures(sheet, date, order);
      return { value, at: date, features: [...byPaper(sheet, features), ...ordering] };
    });
  });
}
