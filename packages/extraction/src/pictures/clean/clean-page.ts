import type { Box } from '../../elements.ts';
import { median } from '../../layout/rows.ts';
import { findRules } from '../find-rules.ts';
import { type Raster, rasterSize } from '../raster.ts';
import { edit, toRaster } from '../sharp.ts';
import { type Blob, type Blobs, findBlobs, heightOf, widthOf } from '../blobs.ts';
import { invertDarkPanels } from './dark-panels.ts';
import { evenLighting, paperBrightness } from './lighting.ts';
import { eraseRules } from './rules.ts';

/** In pixels, of a middling letter. Tesseract errs below this range, and above it is a quarter slower at 24. */
const LETTER_HEIGHT = { least: 17, best: 20, most: 22 };
/** A page of large letters may have small print too. */
const MAX_SCALE = { up: 3, down: 0.66 };
/** Darker than this share of the paper is ink. */
const INK_SHARE = 0.62;

export interface CleanPage {
  raster: Raster;
  /** The marks that have the size of a letter. */
  letters: Box[];
  /** The lines that were erased. */
  rules: Box[];
}

function letterHeightOf(found: Blobs | null): number {
  const letters = (found?.blobs ?? []).filter(
    (blob) => blob.dark && heightOf(blob) >= 4 && blob.area >= 10 && widthOf(blob) <= 4 * heightOf(blob),
  );
  return letters.length < 8 ? LETTER_HEIGHT.best : median(letters.map(heightOf));
}

function findLetters({ width, height }: Raster, found: Blobs | null, letterHeight: number): Box[] {
  const isLetterSized = (blob: Blob) =>
    heightOf(blob) >= 0.7 * letterHeight && Math.max(heightOf(blob), widthOf(blob)) <= 2.2 * letterHeight;
  return (found?.blobs ?? [])
    .filter((blob) => blob.dark && isLetterSized(blob))
    .map(({ left, top, right, bottom }) => [left / width, top / height, right / width, bottom / height]);
}

async function scaleLetters(page: Raster, letterHeight: number): Promise<Raster> {
  const { least, best, most } = LETTER_HEIGHT;
  if (letterHeight >= least && letterHeight <= most) return page;
  const wanted = Math.min(MAX_SCALE.up, Math.max(MAX_SCALE.down, best / letterHeight));
  const { width, height, scale } = rasterSize(page, { for: 'ocr' }, wanted);
  return toRaster(
    edit(page).resize(width, height, { fit: 'fill' }),
    false,
    page.dpi && Math.round(page.dpi * scale),
  );
}

/** Makes a straight grey page what Tesseract reads best: dark letters of the right size on plain white. */
export async function cleanPage(page: Raster): Promise<CleanPage> {
  const rules = findRules(page);
  const paper = paperBrightness(page);
  let blobs = findBlobs(page, INK_SHARE * paper);
  const inverted = blobs !== null && invertDarkPanels(page, blobs, paper);
  const shadowed = blobs?.blobs.some((blob) => blob.dark && blob.area > page.data.length / 10) ?? true;
  evenLighting(page, paper);
  if (inverted || shadowed) blobs = findBlobs(page, INK_SHARE * 255);
  const letterHeight = letterHeightOf(blobs);
  eraseRules(page, letterHeight);
  return {
    raster: await scaleLetters(page, letterHeight),
    letters: findLetters(page, blobs, letterHeight),
    rules,
  };
}
