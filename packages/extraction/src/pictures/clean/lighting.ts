import type { Raster } from '../raster.ts';

/** The ground is estimated on a grid of cells of four by four pixels. */
const CELL_BITS = 2;
const CELL = 1 << CELL_BITS;
/** The steps add up to a reach of five cells. Whatever is dark and wider than twice that is ground, not a stroke. */
const REACH_IN_STEPS = [1, 1, 3];
/** A ground darker than this share of the paper is left dark: it is a fat letter or a picture. */
const DARKEST_GROUND = 0.35;

/** How bright the paper is: the value that only a tenth of the page exceeds. */
export function paperBrightness({ data }: Raster): number {
  const step = Math.ceil(data.length / 50_000) | 1;
  const sample = Uint8Array.from(
    { length: Math.ceil(data.length / step) },
    (_, index) => data[index * step]!,
  );
  const [paper = 255, brightest = 255] = [0.9, 0.999].map(
    (share) => sample.sort()[Math.floor(sample.length * share)],
  );
  // A page that is dark nearly all over has light text, which then stands for the paper.
  return Math.max(1, paper < brightest / 2 ? brightest : paper);
}

/** Gives each cell the highest value within reach. Each step passes values on by its distance. */
function spreadHighest(cells: Uint8Array, columns: number, rows: number): void {
  const wide = new Uint8Array(cells.length);
  for (const step of REACH_IN_STEPS) {
    for (let row = 0; row < cells.length; row += columns) {
      for (let x = 0; x < columns; x++) {
        const left = cells[row + Math.max(0, x - step)]!;
        wide[row + x] = Math.max(left, cells[row + x]!, cells[row + Math.min(columns - 1, x + step)]!);
      }
    }
    for (let y = 0; y < rows; y++) {
      const above = Math.max(0, y - step) * columns;
      const below = Math.min(rows - 1, y + step) * columns;
      for (let x = 0, at = y * columns; x < columns; x++, at++)
        cells[at] = Math.max(wide[above + x]!, wide[at]!, wide[below + x]!);
    }
  }
}

function invert(cells: Uint8Array): void {
  for (let at = 0; at < cells.length; at++) cells[at] = 255 - cells[at]!;
}

function brightestOfCells({ data, width, height }: Raster, columns: number): Uint8Array {
  const cells = new Uint8Array(columns * Math.ceil(height / CELL));
  for (let y = 0, at = 0; y < height; y++) {
    const row = (y >> CELL_BITS) * columns;
    for (let x = 0; x < width; x++, at++) {
      const cell = row + (x >> CELL_BITS);
      if (data[at]! > cells[cell]!) cells[cell] = data[at]!;
    }
  }
  return cells;
}

/** Makes shadows and tinted cells white, by dividing the page by what is left when its strokes are closed. */
export function evenLighting(page: Raster, paper: number): void {
  const { data, width, height } = page;
  const columns = Math.ceil(width / CELL);
  const rows = Math.ceil(height / CELL);
  const ground = brightestOfCells(page, columns);
  // A morphological closing: dilating the light removes the strokes, and eroding it restores the shadows' edges.
  for (let pass = 0; pass < 2; pass++) {
    spreadHighest(ground, columns, rows);
    invert(ground);
  }

  // Indexed by a ground's value in the high byte and a pixel's in the low one.
  const evened = new Uint8ClampedArray(1 << 16).map(
    (_, pair) => (255 * (pair & 255)) / Math.max(pair >> 8, DARKEST_GROUND * paper),
  );
  for (let y = 0, at = 0; y < height; y++) {
    const row = (y >> CELL_BITS) * columns;
    for (let x = 0; x < width; x++, at++)
      data[at] = evened[(ground[row + (x >> CELL_BITS)]! << 8) | data[at]!]!;
  }
}
