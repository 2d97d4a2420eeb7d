import { meanConfidence } from '../../elements.ts';
import { tidyBox } from '../../layout/boxes.ts';
import { median, type PlacedWord } from '../../layout/rows.ts';
import { evenOutHeights, heightOf, isAbout } from '../even-heights.ts';

const LEVEL = { line: '4', word: '5' };
/** Below this, a line is the grain of a photo or a drawing rather than text. */
const MIN_LINE_CONFIDENCE = 0.3;

function isText(line: PlacedWord[]): boolean {
  const confidence = meanConfidence(line) ?? 0;
  const hasWord = line.some((word) => /[\p{L}\p{N}]{3}/u.test(word.text));
  return confidence >= (hasWord ? MIN_LINE_CONFIDENCE : 2.5 * MIN_LINE_CONFIDENCE);
}

/**
 * One doubtful space or sign lowers Tesseract's confidence in the words on both sides, and so in a whole short
 * line. Where most lines are confident, a doubtful one with letters of the same size is therefore kept.
 */
function keepText(lines: PlacedWord[][]): PlacedWord[][] {
  const sure = lines.filter(isText);
  if (sure.length <= lines.length / 2) return sure;
  const usual = median(sure.flat().map(heightOf));
  const isLikeTheRest = (word: PlacedWord) =>
    /\p{L}\p{Ll}{3}|\d{3}/u.test(word.text) && isAbout(heightOf(word), usual);
  return lines.filter((line) => isText(line) || line.some(isLikeTheRest));
}

/** Reads Tesseract's TSV. `confidence` includes the lines that are left out as noise. */
export function parseWords(
  tsv: string,
  page: { width: number; height: number },
): { words: PlacedWord[]; confidence: number | null } {
  const lines: { top: number; bottom: number; words: PlacedWord[] }[] = [];
  for (const record of tsv.split('\n')) {
    const fields = record.split('\t');
    const [left = 0, top = 0, width = 0, height = 0, confidence = 0] = fields.slice(6, 11).map(Number);
    const [right, bottom] = [left + width, top + height];
    const text = fields[11]?.trim();
    const line = lines.at(-1);
    if (fields[0] === LEVEL.line) lines.push({ top, bottom, words: [] });
    if (fields[0] !== LEVEL.word || !text || !line) continue;
    const box = tidyBox([left / page.width, top / page.height, right / page.width, bottom / page.height]);
    // A word's own height depends on its letters; that of its line tells the size of the type.
    line.words.push({
      text,
      box,
      left,
      right,
      top: line.top,
      bottom: line.bottom,
      confidence: confidence / 100,
    });
  }
  const all = lines.map((line) => line.words);
  evenOutHeights(all);
  return { words: keepText(all).flat(), confidence: meanConfidence(all.flat()) };
}
