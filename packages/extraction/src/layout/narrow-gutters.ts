import { centreOf, overlaps, type PlacedWord } from './rows.ts';
import { cutSegment, isNumber, type Segment, shareOf, type Band, bandOf, wordsOf } from './segments.ts';

/** In text heights: the narrowest gutter, which OCR places less exactly, and the gap that is one in any font. */
const GUTTER = { least: 0.35, leastRecognized: 0.55, sure: 0.9 };
/** Rows above and below that are compared with a row. */
const NEIGHBOURS = 6;
const CURRENCY_SIGN = /^\p{Sc}$/u;

/** Accounts set a currency's sign at the left of its column, far from the amount. */
function leadingSignsOf({ words }: Segment): PlacedWord[] {
  return words.filter(
    ({ text }, index) => CURRENCY_SIGN.test(text) && !/\d$/.test(words[index - 1]?.text ?? ''),
  );
}

function usualSpace(bands: readonly Band[]): number {
  const spaces = bands.flatMap(({ segments, size }) =>
    segments.flatMap(({ words }) =>
      words.slice(1).map((word, index) => (word.left - words[index]!.right) / size),
    ),
  );
  return spaces.sort((a, b) => a - b)[spaces.length >> 2] ?? 0;
}

function linesUp(piece: Segment, other: Segment, slack: number): boolean {
  const offsets = [piece.left - other.left, piece.right - other.right, centreOf(piece) - centreOf(other)];
  return offsets.some((offset) => Math.abs(offset) < slack);
}

/**
 * Full columns may stand little more than a space apart. Such a gap ends a cell if the rows around leave it
 * free too, and what follows it lines up with a cell of theirs.
 */
export function cutAtNarrowGutters(bands: readonly Band[]): Band[] {
  const isRecognized = bands[0]!.segments[0]!.words[0]!.confidence !== undefined;
  const least = isRecognized ? GUTTER.leastRecognized : GUTTER.least;
  const width = Math.min(GUTTER.sure, Math.max(least, 1.7 * usualSpace(bands)));
  const leadingSigns = new Set(bands.flatMap(({ segments }) => segments.flatMap(leadingSignsOf)));
  const isWide = (left: PlacedWord, right: PlacedWord) =>
    right.left - left.right >= width * (right.bottom - right.top) && !leadingSigns.has(left);
  const pieces = bands.map(({ segments }) => segments.flatMap((segment) => cutSegment(segment, isWide)));

  return bands.map((band, index) => {
    if (pieces[index]!.length === band.segments.length) return band;
    const around = pieces
      .slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1)
      .filter((row) => row !== pieces[index] && row.length > 1);
    const isFree = (x: number) =>
      shareOf(around, (row) => !wordsOf(row).some(({ left, right }) => left < x && x < right)) >= 0.75;
    function isGutter(left: PlacedWord, right: PlacedWord): boolean {
      if (!isWide(left, right) || ![left.right + band.size / 8, right.left - band.size / 8].some(isFree))
        return false;
      const [before, after] = [left, right].map((word) =>
        pieces[index]!.find(({ words }) => words.includes(word))!,
      ) as [Segment, Segment];
      // Two spaces within a text line up as well, if every row has them. A row with a cell for each side tells.
      const witnesses = index === 0 || isNumber(after) ? around : [pieces[0]!];
      return witnesses.some((row) =>
        row.some(
          (other) =>
            linesUp(after, other, band.size / 3) || (overlaps(other, after) && !overlaps(other, before)),
        ),
      );
    }
    return bandOf(band.segments.flatMap((segment) => cutSegment(segment, isGutter)));
  });
}
