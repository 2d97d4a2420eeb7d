import { type Box, meanConfidence, type PageTransform } from '../../elements.ts';
import { enclose, tidyBox } from '../../layout/boxes.ts';
import type { PlacedWord } from '../../layout/rows.ts';
import type { Raster } from '../../pictures/raster.ts';
import { toTransformed, transformedSize } from '../../pictures/transform.ts';
import { evenOutHeights } from '../even-heights.ts';
import type { Recognition } from '../recognizer.ts';
import type { LineWord } from './decode-line.ts';
import { levellingTransform, withoutSlightSkew } from './page-transform.ts';
import { inReadingOrder } from './reading-order.ts';
import { type RecognizedLine, runsAcross } from './recognize-lines.ts';
import { cornersOf, pointOf, type Strip } from './strip.ts';

/** The share of a strip's thickness that its letters fill. */
const LETTER_SHARE = 0.8;
/** Below this, a line is a logo, a bar code or dirt. A few characters are more easily made up. */
const MIN_CONFIDENCE = { long: 0.25, short: 0.6 };
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

const textOf = ({ words }: RecognizedLine) => words.map((word) => word.text).join('');

function isText(line: RecognizedLine): boolean {
  return (meanConfidence(line.words) ?? 0) >= MIN_CONFIDENCE[textOf(line).length > 2 ? 'long' : 'short'];
}

/** The model takes a tick box for 口 and a colon for ：. On a page in another script, these are put right. */
function withoutStrayScript(lines: RecognizedLine[]): RecognizedLine[] {
  const all = lines.map(textOf).join('');
  const eastAsian = all.match(EAST_ASIAN)?.length ?? 0;
  if (eastAsian > 0.2 * all.length) return lines;
  const mend = (word: LineWord): LineWord[] => {
    const isSureWord = word.confidence >= 0.9 && (word.text.match(EAST_ASIAN)?.length ?? 0) >= 2;
    if (isSureWord) return [word];
    const text = word.text
      .replace(EAST_ASIAN, '')
      .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'));
    return text ? [{ ...word, text }] : [];
  };
  return lines.map((line) => ({ ...line, words: line.words.flatMap(mend) }));
}

function stripOfWord(line: Strip, { start, end }: LineWord): Strip {
  const [x, y] = pointOf(line, ((start + end) / 2 - 0.5) * line.length, 0);
  return { ...line, x, y, length: (end - start) * line.length, thickness: LETTER_SHARE * line.thickness };
}

function boxOf(strip: Strip, transform: PageTransform, page: Raster): Box {
  const map = toTransformed(transform, page);
  const corners = cornersOf(strip).map(([x, y]) => map(x / page.width, y / page.height));
  return enclose(corners.map(([x, y]) => [x, y, x, y]));
}

/**
 * Sets a page upright by its recognised lines, which run at `angle`, and gives their words in reading order.
 * Their edges are those under `exact`, which also undoes a skew that is too slight for `transform`.
 */
export function placeWords(
  recognized: RecognizedLine[],
  angle: number,
  page: Raster,
): Pick<Recognition, 'words' | 'transform'> & { exact: PageTransform } {
  const lines = withoutStrayScript(recognized).filter(isText);
  const level = lines.filter(({ strip }) => !runsAcross(strip, angle));
  const exact = levellingTransform(
    level.map(({ strip }) => strip),
    lines.length > 0 ? angle : 0,
    page,
  );
  const transform = withoutSlightSkew(exact);
  const { width, height } = transformedSize(exact, page);

  const wordsOf = ({ strip, words }: RecognizedLine): PlacedWord[] =>
    words.map((word) => {
      const own = stripOfWord(strip, word);
      const [left, top, right, bottom] = boxOf(own, exact, page);
      return {
        text: word.text,
        confidence: word.confidence,
        box: tidyBox(boxOf(own, transform, page)),
        ...{ left: left * width, top: top * height, right: right * width, bottom: bottom * height },
      };
    });
  const levelWords = level.map(wordsOf);
  evenOutHeights(levelWords);

  // A note that runs up the margin is laid out as a line of its own below the page.
  const sideways = lines
    .filter((line) => !level.includes(line))
    .flatMap((line, index) => {
      const { length, thickness } = line.strip;
      const top = height * (index + 2);
      return wordsOf(line).map((word, position) => {
        const { start, end } = line.words[position]!;
        return {
          ...word,
          left: start * length,
          right: end * length,
          top,
          bottom: top + LETTER_SHARE * thickness,
        };
      });
    });
  return { words: [...inReadingOrder(levelWords), ...sideways], transform, exact };
}
