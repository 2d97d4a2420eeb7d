import { groupNeighbours, median } from './rows.ts';
import { hasRule, type Rule, RULE_REACH, type Rules } from './rules.ts';
import type { FoundCell } from './table.ts';

export type GridCell = Pick<FoundCell, 'rows' | 'columns'>;

/** Rules that cross each other, and the cells that they enclose. */
export interface Grid {
  /** The borders of its columns and of its rows. */
  xs: number[];
  ys: number[];
  /** By row and column. A cell that spans several stands in each. */
  cells: GridCell[][];
}

/** More positions are graph paper. */
const MAX_POSITIONS = 20_000;

function meet(horizontal: Rule, vertical: Rule, reach: number): boolean {
  const reaches = (rule: Rule, other: Rule) => other.at >= rule.from - reach && other.at <= rule.to + reach;
  return reaches(horizontal, vertical) && reaches(vertical, horizontal);
}

function connectedRules({ horizontal, vertical }: Rules, reach: number): Rules[] {
  let groups: Rules[] = horizontal.map((rule) => ({ horizontal: [rule], vertical: [] }));
  for (const rule of vertical) {
    const { met = [], others = [] } = Object.groupBy(groups, (group) =>
      group.horizontal.some((other) => meet(other, rule, reach)) ? 'met' : 'others',
    );
    const joined = {
      horizontal: met.flatMap((group) => group.horizontal),
      vertical: [rule, ...met.flatMap((group) => group.vertical)],
    };
    groups = met.length > 0 ? [...others, joined] : others;
  }
  return groups.filter((group) => group.vertical.length > 0);
}

/** A table may lack its outer rules. The ends of the rules that cross them stand in. */
function bordersOf(rules: Rule[], crossing: Rule[], reach: number): number[] {
  const ends = [Math.min(...crossing.map(({ from }) => from)), Math.max(...crossing.map(({ to }) => to))];
  const positions = [...rules.map(({ at }) => at), ...ends].sort((a, b) => a - b);
  return groupNeighbours(positions, (previous, next) => next - previous < reach).map(median);
}

/** Each cell grows to the right and then down, until it meets a rule. */
function cellsOf(xs: number[], ys: number[], rules: Rules, reach: number): GridCell[][] {
  const isOpen = (among: Rule[], at: number, borders: number[], index: number) =>
    !hasRule(among, at - reach, at + reach, (borders[index]! + borders[index + 1]!) / 2);
  const cells = ys.slice(1).map((): GridCell[] => []);
  for (const [row, inRow] of cells.entries()) {
    for (let column = 0; column < xs.length - 1; column++) {
      if (inRow[column]) continue;
      const spanned = [column];
      const opensLeft = (y: number, x: number) => isOpen(rules.vertical, xs[x]!, ys, y);
      for (let x = column + 1; x < xs.length - 1 && !inRow[x] && opensLeft(row, x); x++) spanned.push(x);
      const continuesIn = (y: number) =>
        spanned.every((x) => isOpen(rules.horizontal, ys[y]!, xs, x) && (x === column || opensLeft(y, x)));
      let end = row + 1;
      while (end < cells.length && continuesIn(end)) end++;
      const cell: GridCell = { rows: [row, end], columns: [column, column + spanned.length] };
      for (const covered of cells.slice(row, end)) for (const x of spanned) covered[x] = cell;
    }
  }
  return cells;
}

/** The grids of at least two rows and two columns, the smaller ones first: one may lie in another's cell. */
export function findGrids(rules: Rules, size: number): Grid[] {
  const reach = RULE_REACH * size;
  const grids = connectedRules(rules, reach).flatMap((group) => {
    const xs = bordersOf(group.vertical, group.horizontal, reach);
    const ys = bordersOf(group.horizontal, group.vertical, reach);
    if (xs.length < 3 || ys.length < 3 || xs.length * ys.length > MAX_POSITIONS) return [];
    return { xs, ys, cells: cellsOf(xs, ys, group, reach) };
  });
  const areaOf = ({ xs, ys }: Grid) => (xs.at(-1)! - xs[0]!) * (ys.at(-1)! - ys[0]!);
  return grids.sort((a, b) => areaOf(a) - areaOf(b));
}
