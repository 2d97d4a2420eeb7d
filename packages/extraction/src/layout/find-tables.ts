import { alignedRuns } from './aligned-runs.ts';
import { findGrids } from './grids.ts';
import { tiersByPageColumn } from './page-columns.ts';
import type { Row } from './rows.ts';
import { tableInGrid } from './ruled-tables.ts';
import type { Rules } from './rules.ts';
import { segmentsOf, type Tier, tierOf, wordsOf } from './segments.ts';
import { type FoundTable, segmentsIn } from './table.ts';
import { tableOfRun } from './unruled-tables.ts';

/** A page with more is a map or a plan, whose labels line up by chance. */
const MAX_SEGMENTS = 20_000;

/** The tables of a page. `size` is the height of its text. */
export function findTables(rows: readonly Row[], rules: Rules, size: number): FoundTable[] {
  const tables: FoundTable[] = [];
  let free = segmentsOf(rows, rules);
  if (free.length > MAX_SEGMENTS) return tables;
  function take(table: FoundTable | undefined): void {
    if (!table) return;
    tables.push(table);
    const taken = new Set(wordsOf(segmentsIn(table)));
    free = free.filter(({ words }) => !taken.has(words[0]!));
  }
  function takeAligned(tiers: readonly Tier[]): void {
    for (const run of alignedRuns(tiers)) take(tableOfRun(run, rules));
  }

  for (const grid of findGrids(rules, size)) take(tableInGrid(grid, free));
  for (const tiers of tiersByPageColumn(free)) takeAligned(tiers);
  // A table with other text beside it shows only in the order in which the page was written.
  takeAligned([...Map.groupBy(free, ({ order }) => order).values()].map(tierOf));
  return tables;
}
