import { PDFDocument, PDFName } from 'pdf-lib';
import type { Metadata } from 'sharp';
import type { Budget } from '../budget.ts';
import { openPicture } from '../formats/image/open.ts';
import { render } from '../formats/image/render.ts';
import { printedLines } from '../layout/printed-lines.ts';
import { sharp } from '../pictures/sharp.ts';
import { compress, type ImageStream, jpegStream, pngStream } from './image-stream.ts';
import { numbers } from './invisible-text.ts';
import type { ReadPage, Sheet, Sheets } from './sheet.ts';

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

async function addPage(
  pdf: PDFDocument,
  source: Source,
  number: number,
  budget: Budget,
): Promise<Sheet['bounds']> {
  const { width, height, pageCount } = await openPicture(source, number, budget);
  // sharp does not know every format that can be drawn.
  const stored = await sharp(source.bytes, { page: number - 1, limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  const own = asStored(source.bytes, stored);
  const room = (ROOM.factor * source.bytes.length) / pageCount + ROOM.bytes;
  const whole = { for: 'display', longSide: Math.max(width, height) } as const;
  const { data, entries } =
    own ?? (await compress(await render(source, number, whole, budget), room, !LOSSY.test(source.mediaType)));

  const scale = pointsPerPixel(width, height, stored?.density);
  const page = pdf.addPage([width * scale, height * scale]);
  const { context } = pdf;
  const image = context.stream(data, { Type: 'XObject', Subtype: 'Image', ...entries });
  page.node.setXObject(PDFName.of('Picture'), context.register(image));
  const orientation = ORIENTATIONS[((own && stored?.orientation) ?? 1) - 1] ?? ORIENTATIONS[0]!;
  const size = numbers(width * scale, 0, 0, height * scale, 0, 0);
  const drawing = context.stream(`q ${size} cm ${numbers(...orientation)} cm /Picture Do Q`);
  page.node.addContentStream(context.register(drawing));
  return [0, 0, width * scale, height * scale];
}

/** A PDF with a page for each page of a picture. */
export async function sheetsOfPicture(
  source: Source,
  pages: readonly ReadPage[],
  budget: Budget,
): Promise<Sheets> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const sheets: Sheet[] = [];
  for (const { number, elements, correction } of pages) {
    const bounds = await addPage(pdf, source, number, budget);
    const lines = printedLines(elements);
    sheets.push({ number, bounds, turn: 0, lines, correction, mustStay: false, hasJunkText: false });
  }
  return { pdf, sheets };
}
