import { PDFDocument, PDFName } from 'pdf-lib';
import type { Metadata } from 'sharp';
import type { Budget } from '../budget.ts';
import { openPicture } from '../formats/image/open.ts';
import { render } from '../formats/image/render.ts';
import { printedLines } from '../layout/printed-lines.ts';
import type { Raster } from '../pictures/raster.ts';
import { sharp, toRaster } from '../pictures/sharp.ts';
import { straighten } from '../pictures/straighten.ts';
import { UNCHANGED } from '../pictures/transform.ts';
import { compress, type ImageStream, jpegStream, pngStream } from './image-stream.ts';
import { numbers } from './invisible-text.ts';
import type { ExtractedPage, Overlay, PreparedPdf } from './overlay.ts';

type Source = { bytes: Buffer; mediaType: string };

const POINTS_PER_INCH = 72;
const A4_WIDTH = 595;
/** Cameras and screens state 72 or 96 dpi whatever they show. */
const MIN_SCAN_DPI = 100;
/** Viewers refuse a page with a longer side. */
const MAX_SIDE = 14_400;
/** How much larger than its share of the original a page may be before its quality is lowered. */
const ROOM = { factor: 1.25, bytes: 30_000 };
const LOSSY = /jpeg|hei[cf]|avif|webp/;

/** By EXIF orientation, the matrix that shows a stored picture the right way in the unit square. */
const ORIENTATIONS = [
  [1, 0, 0, 1, 0, 0],
  [-1, 0, 0, 1, 1, 0],
  [-1, 0, 0, -1, 1, 1],
  [1, 0, 0, -1, 0, 1],
  [0, -1, -1, 0, 1, 1],
  [0, -1, 1, 0, 0, 1],
  [0, 1, 1, 0, 0, 0],
  [0, 1, -1, 0, 1, 0],
];

/** The file's own compressed pixels, if a PDF can hold them as they are. */
function asStored(bytes: Buffer, stored: Metadata | undefined): ImageStream | undefined {
  if (!stored || stored.hasAlpha || stored.depth !== 'uchar' || stored.channels > 3) return undefined;
  if (stored.format === 'jpeg') return jpegStream(bytes, stored, stored.channels);
  return stored.format === 'png' && !stored.isProgressive ? pngStream(bytes) : undefined;
}

/** A scan has the size of its paper. Any other picture is as wide as A4, or as high if it lies on its side. */
function pointsPerPixel(width: number, height: number, dpi = 0): number {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const wanted = dpi >= MIN_SCAN_DPI ? POINTS_PER_INCH / dpi : Math.min(1, A4_WIDTH / short);
  return Math.min(wanted, MAX_SIDE / long);
}

/** A page's picture, and the size in pixels at which it is shown. */
interface PagePicture {
  image: ImageStream;
  width: number;
  height: number;
  orientation?: number | undefined;
  dpi?: number | undefined;
}

async function pictureOf(
  source: Source,
  { number, correction }: ExtractedPage,
  budget: Budget,
): Promise<PagePicture> {
  const { width, height, pageCount, decode } = await openPicture(source, number, budget);
  const room = (ROOM.factor * source.bytes.length) / pageCount + ROOM.bytes;
  const compressed = (raster: Raster) => compress(raster, room, !LOSSY.test(source.mediaType));
  const draw = async () =>
    render(source, number, { for: 'display', longSide: Math.max(width, height) }, budget);
  if (correction.keystone) {
    // A PDF can turn a picture, but cannot undo its perspective.
    const straight = await straighten(await draw(), correction);
    return { width: straight.width, height: straight.height, image: await compressed(straight) };
  }

  // sharp does not know every format that can be drawn.
  const stored = await sharp(source.bytes, { page: number - 1, limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  const shown = { width, height, dpi: stored?.density };
  const own = asStored(source.bytes, stored);
  if (own) return { ...shown, image: own, orientation: stored?.orientation };
  // A fax keeps its oblong pixels, which the page stretches. Resampling would make them grey and many times larger.
  const isStretched = stored && stored.width * stored.height !== width * height;
  return {
    ...shown,
    image: await compressed(isStretched ? await toRaster(await decode(), true, null) : await draw()),
  };
}

function addPage(pdf: PDFDocument, picture: PagePicture): Overlay['bounds'] {
  const scale = pointsPerPixel(picture.width, picture.height, picture.dpi);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const { node } = pdf.addPage([width, height]);
  const { context } = pdf;
  const image = context.stream(picture.image.data, {
    Type: 'XObject',
    Subtype: 'Image',
    ...picture.image.entries,
  });
  node.setXObject(PDFName.of('Picture'), context.register(image));
  const orientation = ORIENTATIONS[(picture.orientation ?? 1) - 1] ?? ORIENTATIONS[0]!;
  const drawing = `q ${numbers(width, 0, 0, height, 0, 0)} cm ${numbers(...orientation)} cm /Picture Do Q`;
  node.addContentStream(context.register(context.stream(drawing)));
  return [0, 0, width, height];
}

/** A PDF with a page for each page of a picture. */
export async function preparePicture(
  source: Source,
  pages: readonly ExtractedPage[],
  budget: Budget,
): Promise<PreparedPdf> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const overlays: Overlay[] = [];
  for (const page of pages) {
    overlays.push({
      number: page.number,
      bounds: addPage(pdf, await pictureOf(source, page, budget)),
      turn: 0,
      lines: printedLines(page.elements),
      correction: page.correction.keystone ? UNCHANGED : page.correction,
      mustStay: false,
      hasJunkText: false,
    });
  }
  return { pdf, overlays };
}
