import { isListMarker } from './blocks.ts';
import { Columns } from './columns.ts';
import { hasDigit, isNumber, shareOf, type Tier, wordsOf } from './segments.ts';

/** In text heights: the gap between rows that needs no explanation, and the widest of all. */
const ROW_GAP = { usual: 1.3, most: 3.5 };
/** In text heights, between the lines of a cell. */
const LINE_GAP = 0.6;
/** Tiers. The columns are judged by the latest, which also bounds the work on a long table. */
const LOOK_BACK = 12;
/** More lines without a second cell are a paragraph between two tables. */
const MAX_LONE_TIERS = 8;

/** Whether it has several cells, not counting a list's marker. */
export function isDivided({ segments }: Tier): boolean {
  return segments.length > (isListMarker(segments[0]!.text) ? 2 : 1);
}

const isBold = ({ segments }: Tier) => wordsOf(segments).every(({ bold }) => bold);

/** Whether a tier names the columns of a new table, after rows that are not like it. */
function isNewHead(tier: Tier, run: readonly Tier[]): boolean {
  const rows = run.filter(isDivided);
  if (rows.length < 2 || tier.segments.some(isNumber)) return false;
  if (isBold(tier) && !isBold(rows.at(-1)!)) return true;
  const hasNumbers = shareOf(rows.slice(1), ({ segments }) => segments.some(isNumber)) >= 0.7;
  return hasNumbers && !tier.segments.some(hasDigit) && tier.segments.length >= rows.at(-1)!.segments.length;
}

function takesRow(run: readonly Tier[], tier: Tier, columns: Columns, gap: number): boolean {
  const [before, last] = [run.at(-2), run.at(-1)!];
  const followsHeading = before && !isDivided(last) && last.top - before.bottom > LINE_GAP * tier.size;
  if ((gap > ROW_GAP.usual * tier.size || followsHeading) && isNewHead(tier, run)) return false;
  const { aligned, conflicts } = columns.fit(tier);
  if (gap > ROW_GAP.usual * tier.size)
    return aligned >= 2 && conflicts <= aligned / 3 && aligned >= tier.segments.length / 2;
  // The first tiers may be heads over several columns each.
  return (
    conflicts <= Math.max(aligned, run.length <= 2 ? tier.segments.length / 2 : 0) && aligned + conflicts > 0
  );
}

/** A line by itself may be part of a cell, or the label of the rows under it. A larger one is a heading. */
function takesLine(run: readonly Tier[], tier: Tier, columns: Columns, gap: number): boolean {
  const lone = run.length - 1 - run.findLastIndex(isDivided);
  const size = Math.max(...run.slice(-LOOK_BACK).map((row) => row.size));
  const isHeading = tier.size > 1.15 * size && gap > 0.3 * size;
  return lone < MAX_LONE_TIERS && !isHeading && gap < 2 * size && columns.fit(tier).conflicts === 0;
}

function takes(run: readonly Tier[], tier: Tier): boolean {
  const last = run.at(-1)!;
  const gap = tier.top - last.bottom;
  if (tier.top < last.top || gap > ROW_GAP.most * Math.min(tier.size, last.size)) return false;
  const columns = Columns.of([run[0]!, ...run.slice(1).slice(-LOOK_BACK)].filter(isDivided));
  return (isDivided(tier) || isDivided(columns.cut(tier)) ? takesRow : takesLine)(run, tier, columns, gap);
}

/** After the last row, only the further lines of its cells belong to the table. */
function withoutTail(run: Tier[]): Tier[] {
  const columns = Columns.of(run);
  const lastRow = run.findLastIndex((tier) => isDivided(columns.cut(tier)));
  const end = run.findIndex(
    (tier, index) =>
      index > lastRow &&
      (tier.top - run[index - 1]!.bottom > LINE_GAP * tier.size || (isBold(tier) && !isBold(run[lastRow]!))),
  );
  return end === -1 ? run : run.slice(0, end);
}

/** The runs of tiers whose segments stand in columns. */
export function alignedRuns(tiers: readonly Tier[]): Tier[][] {
  const runs: Tier[][] = [];
  let open: Tier[] | undefined;
  for (const tier of tiers) {
    if (open && takes(open, tier)) open.push(tier);
    else {
      open = isDivided(tier) ? [tier] : undefined;
      if (open) runs.push(open);
    }
  }
  return runs.map(withoutTail).filter((run) => run.filter(isDivided).length >= 2);
}
