import type { Line, Word } from '../elements.ts';
import { needsSpace } from '../layout/join-lines.ts';
import { isRightToLeft } from '../layout/rows.ts';
import { GLYPH, type GlyphlessFont } from './glyphless-font.ts';

export type Point = [x: number, y: number];

/** From fractions of the page as its preview shows it to the coordinates of the PDF's page. */
export type Locate = (x: number, y: number) => Point;

export const FONT_KEY = 'DpqOcr';
/** In type sizes. Viewers take words that stand closer for one, whatever space is written between them. */
const MIN_SPACE = 0.25;
const BASELINE = GLYPH.ascent / (GLYPH.ascent + GLYPH.descent);

export const numbers = (...values: number[]): string =>
  values.map((value) => Number(value.toFixed(4))).join(' ');

const distance = ([x1, y1]: Point, [x2, y2]: Point) => Math.hypot(x2 - x1, y2 - y1);
const heightOf = ({ box }: Word | Line) => box[3] - box[1];

/** Words that share a baseline and a size are selected as one line. A table's row may have several of both. */
function isLevel(line: Line): boolean {
  return line.words.some((word) => heightOf(line) <= 1.5 * heightOf(word));
}

function showWord(
  word: Word,
  next: Word | undefined,
  level: Line | Word,
  locate: Locate,
  font: GlyphlessFont,
) {
  const [left, , right] = word.box;
  const [, top, , bottom] = level.box;
  const baseline = top + BASELINE * (bottom - top);
  const [start, end] = [locate(left, baseline), locate(right, baseline)];
  const size = distance(locate(left, top), locate(left, bottom));
  const length = distance(start, end);
  if (length === 0 || size === 0) return [];

  const isSpaced = !next || needsSpace(word.text, next.text);
  const room = next && isSpaced ? distance(start, locate(next.box[0], baseline)) - MIN_SPACE * size : length;
  const width = Math.max(length / 2, Math.min(length, room));
  // A PDF holds characters in the order in which they stand, and viewers reverse them again.
  const characters = isRightToLeft(word.text) ? [...word.text].reverse() : [...word.text];
  const stretch = (100 * width) / ((characters.length * size * GLYPH.width) / 1000);
  const [cos, sin] = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
  return [
    `/${FONT_KEY} ${size.toFixed(2)} Tf ${stretch.toFixed(1)} Tz`,
    `${numbers(cos, sin, -sin, cos)} ${start[0].toFixed(2)} ${start[1].toFixed(2)} Tm`,
    `${font.encode(isSpaced ? [...characters, ' '] : characters)} Tj`,
  ];
}

/** The operators that write each word unseen, stretched over the place where it is printed. */
export function invisibleText(lines: readonly Line[], locate: Locate, font: GlyphlessFont): string {
  const operators = lines.flatMap((line) => {
    const words = line.words.toSorted((a, b) => a.box[0] - b.box[0]);
    const level = isLevel(line) ? line : undefined;
    return words.flatMap((word, index) => showWord(word, words[index + 1], level ?? word, locate, font));
  });
  return ['q BT 3 Tr', ...operators, 'ET Q'].join('\n');
}
