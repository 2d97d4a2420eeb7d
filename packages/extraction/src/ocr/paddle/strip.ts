import { type Raster, valueAt } from '../../pictures/raster.ts';
import { edit, toRaster } from '../../pictures/sharp.ts';

export type Point = [x: number, y: number];

/** A rectangle at any angle, in pixels: a line of text, or the part of a picture that holds text. */
export interface Strip {
  /** Its centre. */
  x: number;
  y: number;
  /** The direction of its length, in radians clockwise from left to right. */
  angle: number;
  length: number;
  thickness: number;
}

/** The point that lies so many pixels along and across a strip from its centre. */
export function pointOf({ x, y, angle }: Strip, along: number, across: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x + along * cos - across * sin, y + along * sin + across * cos];
}

export function cornersOf(strip: Strip): Point[] {
  const [along, across] = [strip.length / 2, strip.thickness / 2];
  return [-along, along].flatMap((end) => [pointOf(strip, end, -across), pointOf(strip, end, across)]);
}

/** The smallest strip at this angle that holds all the points. */
export function stripAround(points: readonly Point[], angle: number): Strip {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [start, end, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of points) {
    const [along, across] = [x * cos + y * sin, y * cos - x * sin];
    [start, end] = [Math.min(start, along), Math.max(end, along)];
    [top, bottom] = [Math.min(top, across), Math.max(bottom, across)];
  }
  const origin = { x: 0, y: 0, angle, length: end - start, thickness: bottom - top };
  const [x, y] = pointOf(origin, (start + end) / 2, (top + bottom) / 2);
  return { ...origin, x, y };
}

export const padded = (strip: Strip, margin: number): Strip => ({
  ...strip,
  length: strip.length + 2 * margin,
  thickness: strip.thickness + 2 * margin,
});

export const reversed = (strip: Strip): Strip => ({ ...strip, angle: strip.angle + Math.PI });

/** Gives a strip of a grey page as an upright picture of this size. */
export type CutStrip = (strip: Strip, width: number, height: number) => Uint8Array;

/** `scale` is about that at which strips will be cut. Sampling a much larger page would skip thin strokes. */
export async function stripCutter(page: Raster, scale: number): Promise<CutStrip> {
  const side = (length: number) => Math.max(1, Math.round(length * scale));
  const shrink = () => edit(page).resize(side(page.width), side(page.height), { fit: 'fill' });
  const source = scale < 0.8 ? await toRaster(shrink(), false, null) : page;
  const [scaleX, scaleY] = [source.width / page.width, source.height / page.height];
  return (strip, width, height) => {
    const pixels = new Uint8Array(width * height);
    const step = strip.length / width;
    const [stepX, stepY] = [step * Math.cos(strip.angle) * scaleX, step * Math.sin(strip.angle) * scaleY];
    for (let row = 0; row < height; row++) {
      const start = pointOf(strip, (step - strip.length) / 2, ((row + 0.5) / height - 0.5) * strip.thickness);
      const [x, y] = [start[0] * scaleX, start[1] * scaleY];
      for (let column = 0; column < width; column++) {
        pixels[row * width + column] = valueAt(source, x + column * stepX, y + column * stepY) + 0.5;
      }
    }
    return pixels;
  };
}
