import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import {
  AlphaAction,
  ImageMagick,
  initializeImageMagick,
  MagickColors,
  MagickFormat,
  MagickImageInfo,
  MagickReadSettings,
} from '@imagemagick/magick-wasm';
import type { Sharp } from 'sharp';
import { sharp } from '../../pictures/sharp.ts';

// The published builds of sharp read neither BMP nor old-style JPEG in TIFF. ImageMagick is always told the format,
// so that none of its other decoders ever sees a user's file.
await initializeImageMagick(
  readFileSync(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
);

/** Reads only the header. */
export function sizeOfBmp(bytes: Buffer): { width: number; height: number } {
  const { width, height } = MagickImageInfo.create(
    bytes,
    new MagickReadSettings({ format: MagickFormat.Bmp }),
  );
  return { width, height };
}

export function decodeWithMagick(bytes: Buffer, format: 'Bmp' | 'Tiff', page = 1): Sharp {
  const settings = new MagickReadSettings({
    format: MagickFormat[format],
    frameIndex: page - 1,
    frameCount: 1,
  });
  return ImageMagick.read(bytes, settings, (image) => {
    image.autoOrient();
    image.backgroundColor = MagickColors.White;
    image.alpha(AlphaAction.Remove);
    const { width, height } = image;
    const pixels = image.getPixels((all) => all.toByteArray(0, 0, width, height, 'RGB'));
    return sharp(pixels!, { raw: { width, height, channels: 3 }, limitInputPixels: false });
  });
}
