import { tableCandidates } from './table-candidates.ts';
import { findGrids } from './grids.ts';
import { bandsByPageColumn } from './page-columns.ts';
import type { Row } from './rows.ts';
import { tableInGrid } from './ruled-tables.ts';
import type { Rules } from './rules.ts';
import { type Segment, segmentsOf, type Band, bandOf, wordsOf } from './segments.ts';
import { blocksBeside } from './side-by-side.ts';
import { type FoundTable, segmentsIn } from './table.ts';
import { tableOfCandidate } from './unruled-tables.ts';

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
  function takeAligned(bands: readonly Band[]): void {
    for (const candidate of tableCandidates(bands)) {
      const blocks = blocksBeside(candidate);
      found.blocks.push(...blocks);
      if (blocks.length > 0) use(blocks.flat());
      else take(tableOfCandidate(candidate, rules));
    }
  }

  for (const grid of findGrids(rules, size)) take(tableInGrid(grid, free));
  for (const bands of bandsByPageColumn(free)) takeAligned(bands);
  // A table with other text beside it shows only in the order in which the page was written.
  takeAligned([...Map.groupBy(free, ({ order }) => order).values()].map(bandOf));
  return found;
}
