import { centreOf, middleOf, overlaps, type PlacedWord } from './rows.ts';
import { cutSegment, isNumber, type Segment, type Band, bandOf } from './segments.ts';
import type { FoundCell } from './table.ts';

interface Column {
  left: number;
  right: number;
  segments: Segment[];
}

/** In text heights. Narrow columns stand closer than the cells of a row by itself may. */
const MIN_GUTTER = 0.55;
const MAX_HEAD_BANDS = 3;

/** The columns of a table without rules: stretches of the page's width that white gutters keep apart. */
export class Columns {
  #columns: Column[] = [];

  /** The fullest bands decide, so that a heading over two columns does not join them. */
  static of(bands: readonly Band[]): Columns {
    const columns = new Columns();
    for (const band of bands.toSorted((a, b) => b.segments.length - a.segments.length)) columns.add(band);
    return columns;
  }

  get count(): number {
    return this.#columns.length;
  }

  /** How many of a band's segments have a column to themselves, and how many straddle or share one. */
  fit(band: Band): { aligned: number; conflicts: number } {
    const { segments } = this.cut(band);
    const touched = segments.map((segment) => this.#touchedBy(segment));
    const isShared = (column: Column) => touched.filter((others) => others.includes(column)).length > 1;
    return {
      aligned: touched.filter((columns) => columns.length === 1 && !isShared(columns[0]!)).length,
      conflicts:
        touched.filter((columns) => columns.length > 1).length + this.#columns.filter(isShared).length,
    };
  }

  add(band: Band): void {
    for (const segment of this.cut(band).segments) {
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
  cut(band: Band): Band {
    const columnAt = (word: PlacedWord) => this.#columns.findIndex((column) => overlaps(column, word));
    const apart = (left: PlacedWord, right: PlacedWord) =>
      right.left - left.right >= MIN_GUTTER * band.size &&
      columnAt(right) !== -1 &&
      columnAt(left) !== columnAt(right);
    const segments = band.segments.flatMap((segment) =>
      this.#touchedBy(segment).length > 1 ? cutSegment(segment, apart) : segment,
    );
    return segments.length === band.segments.length ? band : bandOf(segments);
  }

  /** A head that is set to the left of numbers that are set to the right is no column of its own. */
  joinHeads(bands: readonly Band[]): void {
    const firstWithNumbers = bands
      .slice(0, MAX_HEAD_BANDS + 1)
      .findIndex(({ segments }) => segments.some(isNumber));
    const body = bands[Math.max(1, firstWithNumbers)]!;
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
