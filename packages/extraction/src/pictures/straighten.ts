import type { PageTransform } from '../elements.ts';
import { type Raster, valueAt } from './raster.ts';
import { edit, toRaster } from './sharp.ts';
import { toOriginal } from './transform.ts';

/** sharp has no perspective transform. */
function undoKeystone(raster: Raster, keystone: number): Raster {
  const { width, height, channels } = raster;
  const source = toOriginal({ turn: 0, skew: 0, keystone }, raster);
  const data = Buffer.alloc(raster.data.length, 255);
  for (let column = 0; column < width; column++) {
    // A column stays a column, so its two ends place all of its pixels.
    const [[x, top], [, bottom]] = [source((column + 0.5) / width, 0), source((column + 0.5) / width, 1)];
    if (x < 0 || x > 1) continue;
    for (let row = 0; row < height; row++) {
      const y = top * height + (bottom - top) * (row + 0.5);
      if (y < 0 || y > height) continue;
      for (let channel = 0; channel < channels; channel++) {
        data[(row * width + column) * channels + channel] = valueAt(raster, x * width, y, channel);
      }
    }
  }
  return { ...raster, data };
}

/** The page upright and straight, as the boxes of its recognised words expect it. */
export async function straighten(raster: Raster, { turn, skew, keystone }: PageTransform): Promise<Raster> {
  const rotated =
    turn === 0 && skew === 0
      ? raster
      : await toRaster(
          edit(raster).rotate(turn + skew, { background: 'white' }),
          raster.channels > 1,
          raster.dpi,
        );
  return keystone ? undoKeystone(rotated, keystone) : rotated;
}
