import { isListMarker } from './blocks.ts';
import { Columns } from './columns.ts';
import { median } from './rows.ts';
import { hasDigit, isNumber, shareOf, type Band, wordsOf } from './segments.ts';

/** In text heights: the gap between rows that needs no explanation, and the widest of all. */
const ROW_GAP = { usual: 1.3, most: 3.5 };
/** In text heights, between the lines of a cell. */
const LINE_GAP = 0.6;
/** Bands. The columns are judged by the latest, which also bounds the work on a long table. */
const LOOK_BACK = 12;
/** More lines without a second cell are a paragraph between two tables. */
const MAX_LONE_BANDS = 8;
/** More cells in a row are the labels of a scale or a plan. */
const MAX_COLUMNS = 200;

/** Whether it has several cells, not counting a list's marker. */
export function isDivided({ segments }: Band): boolean {
  return segments.length > (isListMarker(segments[0]!.text) ? 2 : 1);
}

const isBold = ({ segments }: Band) => wordsOf(segments).every(({ bold }) => bold);

/** Whether a band names the columns of a new table, after rows that are not like it. */
function isNewHead(band: Band, candidate: readonly Band[]): boolean {
  const rows = candidate.filter(isDivided);
  if (rows.length < 2 || band.segments.some(isNumber)) return false;
  if (isBold(band) && !isBold(rows.at(-1)!)) return true;
  const hasNumbers = shareOf(rows.slice(1), ({ segments }) => segments.some(hasDigit)) >= 0.6;
  return hasNumbers && !band.segments.some(hasDigit) && band.segments.length >= rows.at(-1)!.segments.length;
}

function usualGap(candidate: readonly Band[]): number {
  const latest = candidate.slice(-LOOK_BACK);
  return median(latest.slice(1).map((band, index) => band.top - latest[index]!.bottom));
}

function takesRow(candidate: readonly Band[], band: Band, columns: Columns, gap: number): boolean {
  const [before, last] = [candidate.at(-2), candidate.at(-1)!];
  const followsHeading = before && !isDivided(last) && last.top - before.bottom > LINE_GAP * band.size;
  const isSetOff = gap > Math.min(ROW_GAP.usual * band.size, usualGap(candidate) + band.size / 2);
  if ((isSetOff || followsHeading) && isNewHead(band, candidate)) return false;
  const { aligned, conflicts } = columns.fit(band);
  if (gap > ROW_GAP.usual * band.size)
    return aligned >= 2 && conflicts <= aligned / 3 && aligned >= band.segments.length / 2;
  // The first bands may be heads over several columns each.
  return (
    conflicts <= Math.max(aligned, candidate.length <= 2 ? band.segments.length / 2 : 0) &&
    aligned + conflicts > 0
  );
}

/** A line by itself may be part of a cell, or the label of the rows under it. A larger one is a heading. */
function takesLine(candidate: readonly Band[], band: Band, columns: Columns, gap: number): boolean {
  const lone = candidate.length - 1 - candidate.findLastIndex(isDivided);
  const size = Math.max(...candidate.slice(-LOOK_BACK).map((row) => row.size));
  const isHeading = band.size > 1.15 * size && gap > 0.3 * size;
  return lone < MAX_LONE_BANDS && !isHeading && gap < 2 * size && columns.fit(band).conflicts === 0;
}

function takes(candidate: readonly Band[], band: Band): boolean {
  const last = candidate.at(-1)!;
  const gap = band.top - last.bottom;
  if (band.top < last.top || gap > ROW_GAP.most * Math.min(band.size, last.size)) return false;
  const columns = Columns.of([candidate[0]!, ...candidate.slice(1).slice(-LOOK_BACK)].filter(isDivided));
  return (isDivided(band) || isDivided(columns.cut(band)) ? takesRow : takesLine)(
    candidate,
    band,
    columns,
    gap,
  );
}

/** After the last row, only the further lines of its cells belong to the table. */
function withoutTail(candidate: Band[]): Band[] {
  const columns = Columns.of(candidate);
  const lastRow = candidate.findLastIndex((band) => isDivided(columns.cut(band)));
  const end = candidate.findIndex(
    (band, index) =>
      index > lastRow &&
      (band.top - candidate[index - 1]!.bottom > LINE_GAP * band.size ||
        (isBold(band) && !isBold(candidate[lastRow]!))),
  );
  return end === -1 ? candidate : candidate.slice(0, end);
}

/** The candidates for tables: sequences of bands whose segments stand in columns. */
export function tableCandidates(bands: readonly Band[]): Band[][] {
  const candidates: Band[][] = [];
  let open: Band[] | undefined;
  for (const band of bands) {
    if (band.segments.length > MAX_COLUMNS) open = undefined;
    else if (open && takes(open, band)) open.push(band);
    else {
      open = isDivided(band) ? [band] : undefined;
      if (open) candidates.push(open);
    }
  }
  return candidates.map(withoutTail).filter((candidate) => candidate.filter(isDivided).length >= 2);
}
