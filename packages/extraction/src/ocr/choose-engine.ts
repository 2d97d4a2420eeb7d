import { ProcessingError } from '@dpq/runtime';
import type { RecognizerName } from '../elements.ts';
import { isMarked } from '../pictures/ink.ts';
import type { OcrPicture } from '../render-page.ts';
import { paddleKnows } from './paddle/languages.ts';
import type { PageRecognizer, PageToRecognize, Recognition } from './recognizer.ts';

export type Recognizers = Record<RecognizerName, PageRecognizer>;

/** Some two hundred letters. With fewer, either engine is quick. */
const MIN_STROKES = 4000;
/** More of the picture differs from its paper if it is a photo, or has large pictures in it. */
const MAX_COVERAGE = 0.3;
/** In pixels: A4 at 150 dpi. Tesseract errs on coarser pages, and on the narrow type of till receipts. */
const MIN_SHORT_SIDE = 1200;

/** Each engine has its own scale: the mean confidence of a good page, and that of a word which is mostly right. */
const CONFIDENCE: Record<RecognizerName, { page: number; word: number }> = {
  tesseract: { page: 0.92, word: 0.8 },
  paddle: { page: 0.75, word: 0.7 },
};

interface Attempt extends Recognition {
  recognizer: RecognizerName;
}

/** Tesseract takes half the time of PP-OCR for prose. It gives up early on a scan that turns out to be none. */
const mayBeCleanScan = ({ raster, ink }: OcrPicture) =>
  ink.strokes >= MIN_STROKES &&
  ink.coverage <= MAX_COVERAGE &&
  Math.min(raster.width, raster.height) >= MIN_SHORT_SIDE;

function isGood({ recognizer, confidence }: Attempt, { ink }: OcrPicture): boolean {
  return confidence === null ? !isMarked(ink) : confidence >= CONFIDENCE[recognizer].page;
}

function sureCharacters({ recognizer, words }: Attempt): number {
  const sure = words.filter(({ confidence = 0 }) => confidence >= CONFIDENCE[recognizer].word);
  return sure.reduce((sum, { text }) => sum + text.length, 0);
}

/** Models that cannot be loaded are for the operator to mend, and must not pass unnoticed. */
const isFaultOfPage = (error: unknown) =>
  error instanceof ProcessingError &&
  ['UPSTREAM_FAILED', 'LIMIT_EXCEEDED', 'CORRUPT_FILE'].includes(error.code);

/**
 * Recognises a page in the cheapest way that is likely to do it well. If the result is poor, the other engine
 * tries too, and the one that is sure of more characters wins.
 */
export async function recognizeWithBest(recognizers: Recognizers, page: PageToRecognize): Promise<Attempt> {
  async function attempt(recognizer: RecognizerName, hasFallback = false): Promise<Attempt> {
    return { recognizer, ...(await recognizers[recognizer].recognize({ ...page, hasFallback })) };
  }
  const { picture, languages } = page;
  const hasOtherScript = !languages.every(paddleKnows);
  const early =
    hasOtherScript || mayBeCleanScan(picture) ? await attempt('tesseract', !hasOtherScript) : undefined;
  if (early && isGood(early, picture)) return early;

  let neural: Attempt;
  try {
    neural = await attempt('paddle');
  } catch (error) {
    if (page.signal.aborted || !isFaultOfPage(error)) throw error;
    return early?.confidence ? early : attempt('tesseract');
  }
  // PP-OCR takes some letters of a script that it does not know for Latin ones, so it has to win clearly.
  if (hasOtherScript) return sureCharacters(neural) > 1.2 * sureCharacters(early!) ? neural : early!;
  // A picture beside typed text in which the detector finds no line is an illustration.
  if (isGood(neural, picture) || (picture.raster.isBesideText && neural.confidence === null)) return neural;
  const other = early?.confidence ? early : await attempt('tesseract');
  return sureCharacters(other) > sureCharacters(neural) ? other : neural;
}
