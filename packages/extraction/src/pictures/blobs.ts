import type { Raster } from './raster.ts';

/** Connected pixels that are all dark or all light. Right and bottom are exclusive. */
export interface Blob {
  dark: boolean;
  left: number;
  top: number;
  right: number;
  bottom: number;
  area: number;
  /** The sum of its pixels' values. */
  brightness: number;
  /** The blob to the left of its first pixel, which for a hole is the one around it. */
  around: Blob | null;
}

/** A piece of a blob in one row. */
export interface Run {
  start: number;
  end: number;
  blob: Blob;
}

export interface Blobs {
  blobs: Blob[];
  rows: Run[][];
}

/** More runs than any page of text has. Noise would otherwise fill the memory. */
const MAX_RUNS = 1_500_000;

interface Piece {
  start: number;
  end: number;
  dark: boolean;
  brightness: number;
  /** Leads to the first piece of the same blob. */
  first: Piece | null;
  order: number;
  blob: Blob | null;
}

function firstOf(piece: Piece): Piece {
  let first = piece;
  while (first.first) first = first.first;
  if (first !== piece) piece.first = first;
  return first;
}

function cutRow({ data, width }: Raster, y: number, threshold: number, order: number): Piece[] {
  const pieces: Piece[] = [];
  const offset = y * width;
  for (let x = 0; x < width;) {
    const start = x;
    const dark = data[offset + x]! < threshold;
    let brightness = 0;
    for (; x < width && data[offset + x]! < threshold === dark; x++) brightness += data[offset + x]!;
    pieces.push({ start, end: x, dark, brightness, first: null, order: order + pieces.length, blob: null });
  }
  return pieces;
}

function connect(above: Piece[], below: Piece[]): void {
  for (let i = 0, j = 0; i < above.length && j < below.length;) {
    const [upper, lower] = [above[i]!, below[j]!];
    if (upper.dark === lower.dark) {
      const [a, b] = [firstOf(upper), firstOf(lower)];
      if (a.order < b.order) b.first = a;
      else if (a !== b) a.first = b;
    }
    if (upper.end <= lower.end) i++;
    if (lower.end <= upper.end) j++;
  }
}

/** Labels a grey page. Null if it is too noisy for that. */
export function findBlobs(page: Raster, threshold: number): Blobs | null {
  const pieceRows: Piece[][] = [];
  for (let y = 0, count = 0; y < page.height; y++) {
    const pieces = cutRow(page, y, threshold, count);
    count += pieces.length;
    if (count > MAX_RUNS) return null;
    connect(pieceRows.at(-1) ?? [], pieces);
    pieceRows.push(pieces);
  }

  const blobs: Blob[] = [];
  const rows = pieceRows.map((pieces, y) => {
    let around: Blob | null = null;
    return pieces.map((piece) => {
      const { start, end, dark } = piece;
      const first = firstOf(piece);
      if (!first.blob) {
        first.blob = { dark, left: start, top: y, right: end, bottom: y, area: 0, brightness: 0, around };
        blobs.push(first.blob);
      }
      const blob = (around = first.blob);
      blob.left = Math.min(blob.left, start);
      blob.right = Math.max(blob.right, end);
      blob.bottom = y + 1;
      blob.area += end - start;
      blob.brightness += piece.brightness;
      return { start, end, blob };
    });
  });
  return { blobs, rows };
}

export const heightOf = (blob: Blob): number => blob.bottom - blob.top;
export const widthOf = (blob: Blob): number => blob.right - blob.left;
