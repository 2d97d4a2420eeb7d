import type { Sharp } from 'sharp';
import { rasterSize, type RenderFormat } from '../../pictures/raster.ts';
import { toRaster } from '../../pictures/sharp.ts';
import { openPicture } from './open.ts';

const SAMPLE_SIDE = 256;
const [OPAQUE, LIGHT] = [128, 200];

/** What shows through a transparent picture: white, unless all that is drawn would vanish on it. */
async function groundFor(picture: Sharp): Promise<string> {
  if (!(await picture.metadata()).hasAlpha) return 'white';
  const sample = picture.clone().resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'fill', kernel: 'nearest' });
  const pixels = await sample.toColourspace('srgb').raw({ depth: 'uchar' }).toBuffer();
  let drawn = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3]! < OPAQUE) continue;
    if (pixels[at + 1]! < LIGHT) return 'white';
    drawn += 1;
  }
  return drawn > 0 && drawn < SAMPLE_SIDE ** 2 / 2 ? 'black' : 'white';
}

export const render: RenderFormat = async (source, page, purpose, budget) => {
  const picture = await openPicture(source, page, budget);
  const fitting = rasterSize(picture, purpose, 1);
  const { width, height } = fitting.scale > 1 ? picture : fitting;
  const forDisplay = purpose.for === 'display';
  const decoded = await picture.decode();
  const resized = decoded
    .flatten({ background: await groundFor(decoded) })
    .resize(width, height, { fit: 'fill' });
  return toRaster(resized, forDisplay, null);
};
