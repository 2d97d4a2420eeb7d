import { Budget, type ExtractionLimits } from './budget.ts';
import { detectMediaType } from './detect/index.ts';
import type { PageBarcode, PageTransform } from './elements.ts';
import { findBarcodes } from './pictures/barcodes.ts';
import { type CleanPage, cleanPage } from './pictures/clean/clean-page.ts';
import { findStrokes, type Ink, measureInk } from './pictures/ink.ts';
import type { Purpose, Raster } from './pictures/raster.ts';
import { edit, toRaster } from './pictures/sharp.ts';
import { measureSlant, type Slant } from './pictures/slant.ts';
import { straighten } from './pictures/straighten.ts';

const SAMPLE_SIDE = 1100;

/** A grey page as its file shows it, with what helps to choose an engine for it. */
export interface OcrPicture {
  raster: Raster;
  slant: Slant;
  ink: Ink;
  codes: PageBarcode[];
}

export interface PreviewRequest {
  page: number;
  longSide: number;
  correction?: PageTransform | undefined;
}

async function draw(bytes: Buffer, page: number, purpose: Purpose, limits: ExtractionLimits) {
  const source = { bytes, mediaType: await detectMediaType(bytes, null) };
  const { render } = await (source.mediaType === 'application/pdf'
    ? import('./formats/pdf/render.ts')
    : import('./formats/image/render.ts'));
  return render(source, page, purpose, new Budget(limits));
}

export async function renderForOcr(
  bytes: Buffer,
  page: number,
  limits: ExtractionLimits,
): Promise<OcrPicture> {
  const raster = await draw(bytes, page, { for: 'ocr' }, limits);
  const resized = edit(raster).resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'inside', kernel: 'linear' });
  const sample = await toRaster(resized, false, null);
  const strokes = findStrokes(sample);
  return {
    raster,
    slant: measureSlant(strokes, SAMPLE_SIDE),
    ink: measureInk(sample, strokes),
    codes: await findBarcodes(raster),
  };
}

/** A grey page turned as asked, and made what Tesseract recognises best. */
export async function cleanForTesseract(raster: Raster, transform: PageTransform): Promise<CleanPage> {
  return cleanPage(await straighten(raster, transform));
}

/** A page of a PDF or a picture as a JPEG. */
export async function renderPreview(
  bytes: Buffer,
  { page, longSide, correction }: PreviewRequest,
  limits: ExtractionLimits,
): Promise<Buffer> {
  const raster = await draw(bytes, page, { for: 'display', longSide }, limits);
  const upright = correction ? await straighten(raster, correction) : raster;
  return edit(upright).removeAlpha().jpeg({ quality: 80 }).toBuffer();
}
