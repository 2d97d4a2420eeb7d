import type { Box } from '../elements.ts';
import type { Raster } from './raster.ts';

/** How much darker a rule is than the ground on both sides of it. */
const CONTRAST = 24;
/** As shares of the page's longer side. */
const MIN_LENGTH = 0.018;
const MAX_THICKNESS = 0.0015;
/** Pixels that a scan may lose of a rule. */
const MAX_GAP = 2;

/** How to walk the page along one kind of rule. */
interface Axis {
  length: number;
  lines: number;
  along: number;
  across: number;
}

type Run = { line: number; start: number; end: number };

function* runsAlong(data: Buffer, { length, lines, along, across }: Axis, longSide: number): Generator<Run> {
  const minLength = Math.round(Math.max(24, MIN_LENGTH * longSide));
  const reach = Math.round(Math.max(3, MAX_THICKNESS * longSide));
  for (let line = 0; line < lines; line++) {
    const [own, before, after] = [line, Math.max(0, line - reach), Math.min(lines - 1, line + reach)];
    const at = (which: number, position: number) => data[which * across + position * along]!;
    const isRidge = (position: number) =>
      Math.min(at(before, position), at(after, position)) - at(own, position) > CONTRAST;

    /** The last pixel of a rule in one direction. Where another rule crosses, it is dark but no ridge. */
    function follow(from: number, step: number): number {
      let last = from;
      let pale = 0;
      for (let position = from + step; position >= 0 && position < length; position += step) {
        if (isRidge(position)) [last, pale] = [position, 0];
        else if (Math.abs(position - last) > 3 * reach) break;
        else if (at(own, position) > at(own, last) + CONTRAST && ++pale > MAX_GAP) break;
      }
      return last;
    }

    // A rule is at least `minLength` long, so it meets two of these probes.
    for (let position = 0; position < length; position += minLength >> 1) {
      if (!isRidge(position)) continue;
      const [start, end] = [follow(position, -1), follow(position, 1)];
      if (end - start >= minLength) yield { line, start, end };
      position = end;
    }
  }
}

/** The thin, straight lines of a grey page that lies straight, each perhaps in several pieces. */
export function findRules({ data, width, height }: Raster): Box[] {
  const longSide = Math.max(width, height);
  const horizontal = runsAlong(data, { length: width, lines: height, along: 1, across: width }, longSide);
  const vertical = runsAlong(data, { length: height, lines: width, along: width, across: 1 }, longSide);
  return [
    ...horizontal.map(({ line, start, end }): Box => [
      start / width,
      line / height,
      end / width,
      line / height,
    ]),
    ...vertical.map(({ line, start, end }): Box => [
      line / width,
      start / height,
      line / width,
      end / height,
    ]),
  ];
}
