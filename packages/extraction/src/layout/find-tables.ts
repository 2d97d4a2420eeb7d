import { alignedRuns } from './aligned-runs.ts';
import { findGrids } from './grids.ts';
import { tiersByPageColumn } from './page-columns.ts';
import type { Row } from './rows.ts';
import { tableInGrid } from './ruled-tables.ts';
import type { Rules } from './rules.ts';
import { type Segment, segmentsOf, type Tier, tierOf, wordsOf } from './segments.ts';
import { blocksBeside } from './side-by-side.ts';
import { type FoundTable, segmentsIn } from './table.ts';
import { tableOfRun } from './unruled-tables.ts';

/** A page with more is a map or a plan, whose labels line up by chance. */
const MAX_SEGMENTS = 20_000;

export interface Arrangement {
  tables: FoundTable[];
  /** Blocks of text that stand side by side and are no table. Each is read whole, however it was written. */
  blocks: Segment[][];
}

/** The tables of a page. `size` is the height of its text. */
export function findTables(rows: readonly Row[], rules: Rules, size: number): Arrangement {
  const found: Arrangement = { tables: [], blocks: [] };
  let free = segmentsOf(rows, rules);
  if (free.length > MAX_SEGMENTS) return found;
  function use(segments: Segment[]): void {
    const used = new Set(wordsOf(segments));
    free = free.filter(({ words }) => !used.has(words[0]!));
  }
  function take(table: FoundTable | undefined): void {
    if (!table) return;
    found.tables.push(table);
    use(segmentsIn(table));
  }
  function takeAligned(tiers: readonly Tier[]): void {
    for (const run of alignedRuns(tiers)) {
      const blocks = blocksBeside(run);
      found.blocks.push(...blocks);
      if (blocks.length > 0) use(blocks.flat());
      else take(tableOfRun(run, rules));
    }
  }

  for (const grid of findGrids(rules, size)) take(tableInGrid(grid, free));
  for (const tiers of tiersByPageColumn(free)) takeAligned(tiers);
  // A table with other text beside it shows only in the order in which the page was written.
  takeAligned([...Map.groupBy(free, ({ order }) => order).values()].map(tierOf));
  return found;
}
