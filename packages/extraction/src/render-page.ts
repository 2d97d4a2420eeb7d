import { Budget, type ExtractionLimits } from './budget.ts';
import { detectMediaType } from './detect/index.ts';
import type { PageTransform, Turn } from './elements.ts';
import { type CleanPage, cleanPage } from './pictures/clean/clean-page.ts';
import { measureSlant, type Slant } from './pictures/clean/slant.ts';
import type { Purpose, Raster } from './pictures/raster.ts';
import { edit, toRaster } from './pictures/sharp.ts';

const SLANT_SAMPLE_SIDE = 1100;

export type OcrPicture = Slant & CleanPage;

export interface OcrPageRequest {
  page: number;
  turn: Turn;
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

async function correct(raster: Raster, { turn, skew }: PageTransform): Promise<Raster> {
  if (turn === 0 && skew === 0) return raster;
  return toRaster(edit(raster).rotate(turn + skew, { background: 'white' }), raster.channels > 1, raster.dpi);
}

/** A page in grey, turned as asked, made straight and cleaned. */
export async function renderForOcr(
  bytes: Buffer,
  { page, turn }: OcrPageRequest,
  limits: ExtractionLimits,
): Promise<OcrPicture> {
  const raster = await draw(bytes, page, { for: 'ocr' }, limits);
  const sample = edit(raster).resize(SLANT_SAMPLE_SIDE, SLANT_SAMPLE_SIDE, {
    fit: 'inside',
    kernel: 'linear',
  });
  const slant = measureSlant(await toRaster(sample, false, null));
  const straight = await correct(raster, { turn, skew: slant.skew });
  return { ...slant, ...(await cleanPage(straight)) };
}

/** A page of a PDF or a picture as a JPEG. */
export async function renderPreview(
  bytes: Buffer,
  { page, longSide, correction }: PreviewRequest,
  limits: ExtractionLimits,
): Promise<Buffer> {
  const raster = await draw(bytes, page, { for: 'display', longSide }, limits);
  const upright = correction ? await correct(raster, correction) : raster;
  return edit(upright).removeAlpha().jpeg({ quality: 80 }).toBuffer();
}
