import type { Sharp } from 'sharp';
import type { Budget } from '../../budget.ts';
import { sharp } from '../../pictures/sharp.ts';
import { readTiffTags } from './tiff-tags.ts';

export interface Picture {
  /** As it is shown, after its EXIF orientation and with square pixels. `decode` gives the pixels as stored. */
  width: number;
  height: number;
  pageCount: number;
  decode(): Promise<Sharp>;
}

/** What the decoder gives beyond its published types. */
type HeicImages = { width: number; height: number; decode(): Promise<{ data: Uint8ClampedArray }> }[] & {
  dispose(): void;
};

/** The published builds of sharp have no HEVC decoder. */
async function openHeic(bytes: Buffer): Promise<Picture> {
  const { default: decoder } = await import('heic-decode');
  async function withImage<T>(use: (image: HeicImages[number]) => T): Promise<Awaited<T>> {
    const images = (await decoder.all({ buffer: bytes })) as unknown as HeicImages;
    try {
      return await use(images[0] as HeicImages[number]);
    } finally {
      images.dispose();
    }
  }
  const size = await withImage(({ width, height }) => ({ width, height }));
  return {
    ...size,
    pageCount: 1,
    async decode() {
      const { data } = await withImage((image) => image.decode());
      return sharp(data, { raw: { ...size, channels: 4 }, limitInputPixels: false });
    },
  };
}

async function openBmp(bytes: Buffer): Promise<Picture> {
  const { decodeWithMagick, sizeOfBmp } = await import('./magick.ts');
  return { ...sizeOfBmp(bytes), pageCount: 1, decode: async () => decodeWithMagick(bytes, 'Bmp') };
}

async function openWithSharp(bytes: Buffer, mediaType: string, page: number): Promise<Picture> {
  const picture = sharp(bytes, {
    page: page - 1,
    autoOrient: true,
    limitInputPixels: false,
    failOn: 'error',
  });
  const { autoOrient, orientation = 1, pages = 1 } = await picture.metadata();
  const isTiff = mediaType === 'image/tiff';
  const { pixelRatio: stored = 1, isOldStyleJpeg = false } = isTiff ? readTiffTags(bytes, page) : {};
  // The orientations from 5 on swap the sides.
  const ratio = orientation >= 5 ? 1 / stored : stored;
  const width = Math.round(autoOrient.width * Math.max(1, 1 / ratio));
  const height = Math.round(autoOrient.height * Math.max(1, ratio));
  const decode = async () =>
    isOldStyleJpeg ? (await import('./magick.ts')).decodeWithMagick(bytes, 'Tiff', page) : picture;
  // The further frames of other formats are an animation.
  return { width, height, pageCount: isTiff ? pages : 1, decode };
}

/** Reads only the header of a page, and refuses too many pixels before any of them is decoded. */
export async function openPicture(
  { bytes, mediaType }: { bytes: Buffer; mediaType: string },
  page: number,
  budget: Budget,
): Promise<Picture> {
  const open = /^image\/hei[cf]/.test(mediaType)
    ? openHeic
    : mediaType === 'image/bmp'
      ? openBmp
      : openWithSharp;
  const picture = await open(bytes, mediaType, page);
  budget.check('pixels', picture.width * picture.height);
  return picture;
}
