import type { Box, Turn } from '../../elements.ts';
import { turnBox } from '../../layout/boxes.ts';
import type { PlacedWord } from '../../layout/rows.ts';
import { placeRules } from '../../layout/rules.ts';
import type { CleanPage } from '../../pictures/clean/clean-page.ts';
import { markBold } from '../../pictures/bold-words.ts';
import type { Raster } from '../../pictures/raster.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { NOTHING, type PageRecognizer, type PageToRecognize, type Recognition } from '../recognizer.ts';
import { drawLeftovers } from './leftovers.ts';
import { parseWords } from './parse-words.ts';
import type { RecognizeOptions, Tesseract } from './program.ts';
import { isProse } from './prose.ts';
import { sampleBand } from './sample-band.ts';

/** Text that is upside down or on its side is never recognised with this much confidence. */
const UPRIGHT = 0.7;
/** If a sample has less, the page is left to the other engine. */
const CLEAN_PRINT = 0.88;

/** What a few lines of the page gave when it was turned in one way. */
interface Sample {
  turn: Turn;
  page: CleanPage;
  words: PlacedWord[];
  confidence: number | null;
}

const isSurelyText = ({ text, confidence = 0 }: PlacedWord) =>
  confidence >= 0.85 && /[\p{L}\p{N}]/u.test(text);

function scoreOf({ words }: Sample): number {
  const sure = words.filter(({ text, confidence = 0 }) => confidence >= UPRIGHT && text.length >= 3);
  return sure.reduce((sum, word) => sum + word.text.length, 0);
}

function upsideDown({ raster, letters, rules }: CleanPage): CleanPage {
  const data = Buffer.from(raster.data).reverse();
  const turned = (boxes: Box[]) => boxes.map((box) => turnBox(box, 180));
  return { raster: { ...raster, data }, letters: turned(letters), rules: turned(rules) };
}

/** Tesseract on a cleaned page. A sample of a few lines tells how the page lies and how clean it is. */
export class TesseractRecognizer implements PageRecognizer {
  readonly #sandbox: Sandbox;
  readonly #tesseract: Tesseract;

  constructor(sandbox: Sandbox, tesseract: Tesseract) {
    this.#sandbox = sandbox;
    this.#tesseract = tesseract;
  }

  async recognize(request: PageToRecognize): Promise<Recognition> {
    const { picture, hasFallback } = request;
    const sample = await this.#uprightSample(request);
    if (!sample || (hasFallback && (sample.confidence ?? 0) < CLEAN_PRINT)) return NOTHING;

    const { raster, letters, rules } = sample.page;
    const { words, confidence } = await this.#findWords(raster, { ...request, layout: 'columns' });
    const leftovers = drawLeftovers(raster, letters, words);
    if (leftovers) {
      const found = await this.#findWords(leftovers, { ...request, layout: 'rows' });
      words.push(...found.words.filter(isSurelyText));
    }
    if (!words.some(({ confidence = 0 }) => confidence >= UPRIGHT)) return { ...NOTHING, confidence };
    const transform = { turn: sample.turn, skew: picture.slant.skew };
    return { words: markBold(words, raster), rules: placeRules(rules, raster), confidence, transform };
  }

  close(): void {
    this.#tesseract.close();
  }

  async #findWords(raster: Raster, options: RecognizeOptions) {
    return parseWords(await this.#tesseract.recognize(raster, options), raster);
  }

  /** Tesseract's own detection of the orientation takes as long as five samples. */
  async #uprightSample(request: PageToRecognize): Promise<Sample | undefined> {
    const { picture, hasFallback, signal } = request;
    const { skew, sideways } = picture.slant;
    const samples: Sample[] = [];
    for (const axis of sideways ? ([90, 0] as const) : ([0, 90] as const)) {
      const cleaned = await this.#sandbox.cleanForTesseract(picture.raster, { turn: axis, skew }, signal);
      if (hasFallback && !isProse(cleaned)) return undefined;
      for (const turn of [axis, axis + 180] as Turn[]) {
        const page = turn === axis ? cleaned : upsideDown(cleaned);
        const band = sampleBand(page) ?? page.raster;
        const sample = { turn, page, ...(await this.#findWords(band, { ...request, layout: 'rows' })) };
        if ((sample.confidence ?? 0) >= UPRIGHT && scoreOf(sample) > 0) return sample;
        samples.push(sample);
      }
      if (hasFallback) return undefined;
    }
    // Noise must not turn a page, so another way has to be clearly better than the expected one.
    return samples.reduce((best, next) => (scoreOf(next) > 1.5 * scoreOf(best) + 4 ? next : best));
  }
}
