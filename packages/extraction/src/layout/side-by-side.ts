import { Columns } from './columns.ts';
import { median } from './rows.ts';
import { hasDigit, isNumber, type Segment, shareOf, type Band } from './segments.ts';

/** The line of an address that names the town, as in "40212 Düsseldorf", "Seattle, WA 98109" or "Leeds LS1 4AP". */
const TOWN = /^(?:\p{Lu}{1,2}[- ])?\d{4,5} \p{Lu}|\b[A-Z]{2},? \d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}$/u;
const LABELLED_VALUE = /^[^:]{2,30}: \S/;
const MAX_LINES = 16;

const isNumeric = (column: Segment[]) => shareOf(column, isNumber) >= 0.5;
const isLabels = (column: Segment[]) => shareOf(column, ({ text }) => text.endsWith(':')) >= 0.5;

/** A list of addresses has a town in every row, and an address has one town, under its street. */
function isAddress(column: Segment[]): boolean {
  const towns = column.flatMap(({ text }, index) =>
    TOWN.test(text) || TOWN.test(text.split(', ').at(-1)!) ? index : [],
  );
  return (
    towns.length <= Math.max(1, column.length / 3) &&
    towns[0]! > 0 &&
    column.slice(0, towns[0]! + 1).some(hasDigit) &&
    !isLabels(column)
  );
}

/**
 * The columns of a candidate that are blocks of text and only stand beside the others: a letter's address beside its
 * date, or the parts of its footer.
 */
export function blocksBeside(candidate: readonly Band[]): Segment[][] {
  const gap = median(
    candidate.slice(1).map((band, index) => (band.top - candidate[index]!.bottom) / band.size),
  );
  if (candidate.length > MAX_LINES || gap > 0.7) return [];
  const found = Columns.of(candidate);
  const byColumn = Map.groupBy(
    candidate.flatMap(({ segments }) => segments),
    (segment) => found.of(segment)[0],
  );
  const columns = [...byColumn].sort(([a], [b]) => a - b).map(([, segments]) => segments);
  const [first = [], second = []] = columns;
  const hasOwnLabels = (column: Segment[]) =>
    column.length > 1 && shareOf(column, ({ text }) => LABELLED_VALUE.test(text)) >= 0.7;
  const isAllText = !columns.some(isNumeric) && !columns.some(isLabels);
  if (isAllText && (isAddress(first) || columns.some(hasOwnLabels))) return columns;
  return columns.length === 3 && isAddress(first) && !isNumeric(second) ? [first] : [];
}
