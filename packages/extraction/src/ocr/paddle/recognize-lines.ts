import { meanConfidence } from '../../elements.ts';
import { median } from '../../layout/rows.ts';
import type { Raster } from '../../pictures/raster.ts';
import { decodeLine, type LineWord } from './decode-line.ts';
import { type FoundLines, onAxisNear } from './find-lines.ts';
import type { Models } from './models.ts';
import { reversed, type Strip, stripCutter } from './strip.ts';

export interface RecognizedLine {
  strip: Strip;
  words: LineWord[];
}

/** The model takes lines of this height, and makes one step for every eight pixels of their length. */
const LINE = { height: 48, step: 8, maxWidth: 3200 };
/** Narrower letters are recognised as well, and the time falls with the width. */
const CONDENSE = 0.85;
/** A line that is upside down never has this confidence. */
const UPRIGHT = 0.85;
const ORIENTATION_SAMPLES = 4;

/** Makes the darkest pixel black and the lightest white, which brings out pale print. */
function stretchContrast(pixels: Uint8Array): Uint8Array {
  let [darkest, lightest] = [255, 0];
  for (let at = 0; at < pixels.length; at++) {
    darkest = Math.min(darkest, pixels[at]!);
    lightest = Math.max(lightest, pixels[at]!);
  }
  const gain = 255 / Math.max(lightest - darkest, 32);
  for (let at = 0; at < pixels.length; at++) pixels[at] = 255 - (lightest - pixels[at]!) * gain;
  return pixels;
}

const confidenceOf = (lines: RecognizedLine[]) => meanConfidence(lines.flatMap(({ words }) => words)) ?? 0;

/** How many characters are right, as far as the model can tell. */
const scoreOf = (lines: RecognizedLine[]) =>
  lines.flatMap(({ words }) => words).reduce((sum, word) => sum + word.text.length * word.confidence ** 2, 0);

export const runsAcross = (strip: Strip, angle: number): boolean =>
  Math.abs(onAxisNear(strip.angle, angle) - angle) > Math.PI / 4;

/** Recognises the lines of a page, and tells in which of their two directions they run. */
export async function recognizeLines(
  models: Models,
  page: Raster,
  found: FoundLines,
): Promise<{ lines: RecognizedLine[]; angle: number }> {
  const cut = await stripCutter(page, LINE.height / median(found.lines.map((line) => line.thickness)));
  // One line at a time: a batch is no faster on a CPU, and its padding costs time.
  async function recognize(strip: Strip): Promise<RecognizedLine> {
    const natural = Math.max(LINE.height, (CONDENSE * LINE.height * strip.length) / strip.thickness);
    const width = Math.min(LINE.maxWidth, LINE.step * Math.ceil(natural / LINE.step));
    const output = await models.recognize(
      stretchContrast(cut(strip, width, LINE.height)),
      width,
      LINE.height,
    );
    return { strip, words: decodeLine(output, models.characters) };
  }
  const recognizeAll = (strips: Strip[]) => Array.fromAsync(strips, recognize);
  async function recognizeEitherWay(strips: Strip[]): Promise<RecognizedLine[]> {
    const forwards = await recognizeAll(strips);
    if (confidenceOf(forwards) >= UPRIGHT) return forwards;
    const backwards = await recognizeAll(strips.map(reversed));
    return scoreOf(backwards) > 1.3 * scoreOf(forwards) ? backwards : forwards;
  }

  const strips = found.lines.map((line) => ({ ...line, angle: onAxisNear(line.angle, found.angle) }));
  const along = strips
    .filter((strip) => !runsAcross(strip, found.angle))
    .sort((a, b) => b.length / b.thickness - a.length / a.thickness);
  // The very longest are often rules of dashes or stars, which look the same both ways.
  const samples = along.splice(Math.floor(along.length / 6), ORIENTATION_SAMPLES);
  const lines = await recognizeEitherWay(samples);
  const isReversed = lines[0]?.strip !== samples[0];
  lines.push(...(await recognizeAll(isReversed ? along.map(reversed) : along)));
  for (const strip of strips)
    if (runsAcross(strip, found.angle)) lines.push(...(await recognizeEitherWay([strip])));
  return { lines, angle: found.angle + (isReversed ? Math.PI : 0) };
}
