import { isLabelled, labelFeatures, neighboursOf } from '../layout/neighbours.ts';
import { type Occurrence, occurrences } from '../layout/sheet.ts';
import { type Candidate, when } from '../scoring/candidate.ts';
import { findMonths, shortStartBefore } from '../values/dates.ts';
import type { Found } from '../values/fold.ts';
import { chosenOrder, datesOf, dayOf, RANGE_WORD } from './dates.ts';
import type { State } from './state.ts';

/** The period of service as `first day/last day`: a range, a month, a stay or one day of delivery. */
export function periodCandidates(state: State): Candidate[] {
  const { sheet } = state;
  const order = chosenOrder(state);
  const dates = datesOf(sheet);
  const candidate = (form: string, days: string[], at: Occurrence<Found<unknown>>): Candidate => ({
    value: days.join('/'),
    at,
    features: [
      form,
      ...labelFeatures(neighboursOf(sheet, at, 'date'), 'date').flatMap((name) => [name, `${form}:${name}`]),
      ...when({ moneyRow: at.row.money.length > 0, recognised: sheet.isRecognised, narrow: sheet.isNarrow }),
    ],
  });
  const departure = dates.find(({ neighbours }) => isLabelled(neighbours, 'departure'));

  const fromDates = dates.flatMap(({ row, found, neighbours }) => {
    const day = dayOf(found, order);
    const isJoined = (first: Found<unknown>, second: Found<unknown>): boolean =>
      RANGE_WORD.test(row.folded.slice(first.end, second.start));
    if (row.dates.some((next) => isJoined(found, next))) return [];
    const first = row.dates.find((other) => isJoined(other, found));
    const start = first
      ? { ...first, value: dayOf(first, order) }
      : shortStartBefore(row.folded.slice(0, found.start), day);
    if (start)
      return [candidate('range', [start.value, day], { row, found: { ...found, start: start.start } })];
    if (departure && isLabelled(neighbours, 'arrival')) {
      return [candidate('stay', [day, dayOf(departure.found, order)], { row, found })];
    }
    return isLabelled(neighbours, 'deliveryDate', 'period')
      ? [candidate('day', [day, day], { row, found })]
      : [];
  });
  const months = occurrences(sheet, (row) => (row.dates.length === 0 ? findMonths(row.folded) : []));
  return [...fromDates, ...months.slice(0, 10).map((at) => candidate('month', at.found.value, at))].filter(
    ({ value }) => value.slice(0, 10) <= value.slice(11),
  );
}
