import { centreOf, middleOf, overlaps, type PlacedWord } from './rows.ts';
import { cutSegment, isNumber, type Segment, type Tier, tierOf } from './segments.ts';
import type { FoundCell } from './table.ts';

interface Column {
  left: number;
  right: number;
  segments: Segment[];
}

/** In text heights. Narrow columns stand closer than the cells of a row by itself may. */
const MIN_GUTTER = 0.55;
const MAX_HEAD_TIERS = 3;

/** The columns of a table without rules: stretches of the page's width that white gutters keep apart. */
export class Columns {
  #columns: Column[] = [];

  /** The fullest tiers decide, so that a heading over two columns does not join them. */
  static of(tiers: readonly Tier[]): Columns {
    const columns = new Columns();
    for (const tier of tiers.toSorted((a, b) => b.segments.length - a.segments.length)) columns.add(tier);
    return columns;
  }

  get count(): number {
    return this.#columns.length;
  }

  /** How many of a tier's segments have a column to themselves, and how many straddle or share one. */
  fit(tier: Tier): { aligned: number; conflicts: number } {
    const { segments } = this.cut(tier);
    const touched = segments.map((segment) => this.#touchedBy(segment));
    const isShared = (column: Column) => touched.filter((others) => others.includes(column)).length > 1;
    return {
      aligned: touched.filter((columns) => columns.length === 1 && !isShared(columns[0]!)).length,
      conflicts:
        touched.filter((columns) => columns.length > 1).length + this.#columns.filter(isShared).length,
    };
  }

  add(tier: Tier): void {
    for (const segment of this.cut(tier).segments) {
      const [column, ...others] = this.#touchedBy(segment);
      if (others.length > 0) continue;
      if (column) {
        column.left = Math.min(column.left, segment.left);
        column.right = Math.max(column.right, segment.right);
        column.segments.push(segment);
      } else {
        this.#columns.push({ left: segment.left, right: segment.right, segments: [segment] });
      }
    }
    this.#columns.sort((a, b) => a.left - b.left);
  }

  /** Cuts the segments that straddle a gutter where their own words leave it free. */
  cut(tier: Tier): Tier {
    const columnAt = (word: PlacedWord) => this.#columns.findIndex((column) => overlaps(column, word));
    const apart = (left: PlacedWord, right: PlacedWord) =>
      right.left - left.right >= MIN_GUTTER * tier.size &&
      columnAt(right) !== -1 &&
      columnAt(left) !== columnAt(right);
    const segments = tier.segments.flatMap((segment) =>
      this.#touchedBy(segment).length > 1 ? cutSegment(segment, apart) : segment,
    );
    return segments.length === tier.segments.length ? tier : tierOf(segments);
  }

  /** A head that is set to the left of numbers that are set to the right is no column of its own. */
  joinHeads(tiers: readonly Tier[]): void {
    const firstWithNumbers = tiers
      .slice(0, MAX_HEAD_TIERS + 1)
      .findIndex(({ segments }) => segments.some(isNumber));
    const body = tiers[Math.max(1, firstWithNumbers)]!;
    const isInHead = (segment: Segment) => middleOf(segment) < body.top;
    const isHeadOnly = ({ segments }: Column) => segments.every((one) => isInHead(one) && !isNumber(one));
    const isHeadless = ({ segments }: Column) => !segments.some(isInHead);
    for (const column of this.#columns.filter(isHeadOnly)) {
      const index = this.#columns.indexOf(column);
      const [under] = [this.#columns[index + 1], this.#columns[index - 1]]
        .filter((other) => other !== undefined && isHeadless(other))
        .sort(
          (a, b) => Math.abs(centreOf(a!) - centreOf(column)) - Math.abs(centreOf(b!) - centreOf(column)),
        );
      if (!under) continue;
      under.left = Math.min(under.left, column.left);
      under.right = Math.max(under.right, column.right);
      under.segments.push(...column.segments);
      this.#columns.splice(index, 1);
    }
  }

  /** The columns that a segment stands in. */
  of(segment: Segment): FoundCell['columns'] {
    const first = this.#columns.findIndex((column) => column.right > segment.left);
    const start = first === -1 ? this.count - 1 : first;
    return [start, start + Math.max(1, this.#touchedBy(segment).length)];
  }

  #touchedBy(segment: Segment): Column[] {
    return this.#columns.filter((column) => overlaps(column, segment));
  }
}
