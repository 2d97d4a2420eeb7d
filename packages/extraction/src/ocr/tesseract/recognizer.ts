import type { Turn } from '../../elements.ts';
import type { PlacedWord } from '../../layout/rows.ts';
import type { Raster } from '../../pictures/raster.ts';
import type { OcrPicture } from '../../render-page.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { PageRecognizer, PageToRecognize, Recognition } from '../recognizer.ts';
import { drawLeftovers } from './leftovers.ts';
import { parseWords } from './parse-words.ts';
import type { RecognizeOptions, Tesseract } from './program.ts';

/** Text that is upside down or on its side is never recognised with this much confidence. */
const CONFIDENT = 0.7;

interface Attempt {
  turn: Turn;
  picture: OcrPicture;
  words: PlacedWord[];
  confidence: number | null;
}

/** Tesseract reads text that runs downwards as it lies, which gives the words but not their layout. */
function liesUpright({ words }: Attempt): boolean {
  const long = words.filter((word) => word.text.length >= 4);
  return long.filter((word) => word.right - word.left < word.bottom - word.top).length <= long.length / 2;
}

const isConfident = (attempt: Attempt) => (attempt.confidence ?? 0) >= CONFIDENT && liesUpright(attempt);

const isSurelyText = ({ text, confidence = 0 }: PlacedWord) =>
  confidence >= 0.85 && /[\p{L}\p{N}]/u.test(text);

function score(attempt: Attempt): number {
  const sure = attempt.words.filter((word) => (word.confidence ?? 0) >= CONFIDENT && word.text.length >= 3);
  return sure.reduce((sum, word) => sum + word.text.length, 0) * (liesUpright(attempt) ? 1 : 0.5);
}

/**
 * Recognises a page in whichever way it lies. Detecting the orientation adds a third to the time, and nearly
 * all pages are upright, so it is asked only when the lines run sideways or the first attempt is poor.
 */
async function recognizePage(
  sandbox: Sandbox,
  tesseract: Tesseract,
  { bytes, page, languages, signal }: PageToRecognize,
): Promise<Recognition> {
  const render = (turn: Turn) => sandbox.renderForOcr(bytes, { page, turn }, signal);
  const findWords = async (raster: Raster, layout: RecognizeOptions['layout']) =>
    parseWords(await tesseract.recognize(raster, { languages, layout, signal }), raster);
  const asGiven = await render(0);
  const attempts: Attempt[] = [];
  async function attempt(turn: Turn): Promise<boolean> {
    if (attempts.some((earlier) => earlier.turn === turn)) return false;
    const picture = turn === 0 ? asGiven : await render(turn);
    const result = { turn, picture, ...(await findWords(picture.raster, 'columns')) };
    attempts.push(result);
    return isConfident(result);
  }

  if (!asGiven.blank && (asGiven.sideways || !(await attempt(0)))) {
    const detected = await tesseract.detectTurn(asGiven.raster, signal);
    const foundNothing = attempts[0]?.confidence === null;
    const guesses: Turn[] = asGiven.sideways ? [90, 270, 0] : foundNothing ? [] : [180, 270, 90];
    for (const turn of detected === null ? guesses : [detected, 0 as const]) {
      if (await attempt(turn)) break;
    }
  }

  const [best] = attempts.toSorted((a, b) => score(b) - score(a));
  if (!best || (score(best) === 0 && !isConfident(best)))
    return { words: [], transform: { turn: 0, skew: 0 } };

  const leftovers = drawLeftovers(best.picture.raster, best.picture.letters, best.words);
  const found = leftovers ? (await findWords(leftovers, 'rows')).words.filter(isSurelyText) : [];
  return { words: [...best.words, ...found], transform: { turn: best.turn, skew: asGiven.skew } };
}

export function tesseractRecognizer(sandbox: Sandbox, tesseract: Tesseract): PageRecognizer {
  return { recognize: (page) => recognizePage(sandbox, tesseract, page), close: () => tesseract.close() };
}
