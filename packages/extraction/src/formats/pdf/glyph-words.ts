import type { PdfPage } from './open.ts';
import { direct, SCRATCH, scratchFloat } from './pdfium.ts';
import type { Glyph } from './spelling.ts';

/** PDFium's stand-in for a hyphen at the end of a line. No line break follows it. */
const LINE_END_HYPHEN = 2;
const SPACE = /[\s\u200B]/;
/** In text heights. A wider gap starts a word, though no space says so. */
const WIDE_GAP = 0.6;
const MIN_LETTER_SPACING = 0.05;
/** Fewer single letters in a row may be words or variables. */
const SPACED_LETTERS = 4;

interface PlacedGlyph extends Glyph {
  /** From the glyph before it, in text heights. */
  gap: number;
  /** What stands before it. PDFium guesses a space wherever there is a gap. */
  after: 'glyph' | 'guess' | 'space';
}

function gapBetween({ box: a }: Glyph, b: Glyph['box'], { width, height }: PdfPage): number {
  const size = Math.max((a[2] - a[0]) * width, (a[3] - a[1]) * height);
  const across = Math.max(b[0] - a[2], a[0] - b[2]) * width;
  const down = Math.max(b[1] - a[3], a[1] - b[3]) * height;
  return Math.max(across, down) / size;
}

function readGlyphs(page: PdfPage, text: number): PlacedGlyph[] {
  const glyphs: PlacedGlyph[] = [];
  let after: PlacedGlyph['after'] = 'space';
  const count = direct.FPDFText_CountChars(text);
  for (let index = 0; index < count; index++) {
    const code = direct.FPDFText_GetUnicode(text, index);
    const isHyphen = code === LINE_END_HYPHEN && direct.FPDFText_IsHyphen(text, index) === 1;
    const character = isHyphen ? '-' : String.fromCodePoint(code > 0 && code <= 0x10ffff ? code : 0xfffd);
    // A character beyond the first 65,536 comes in two halves.
    const first = glyphs.at(-1);
    if (code >= 0xdc00 && code <= 0xdfff && first?.index === index - 1 && !first.text.isWellFormed()) {
      first.text += character;
      continue;
    }
    if (SPACE.test(character)) {
      const isGuess: boolean =
        after === 'glyph' && character === ' ' && direct.FPDFText_IsGenerated(text, index) === 1;
      after = isGuess ? 'guess' : 'space';
      continue;
    }
    direct.FPDFText_GetLooseCharBox(text, index, SCRATCH);
    const box = page.toBox(scratchFloat(0), scratchFloat(1), scratchFloat(2), scratchFloat(3));
    const previous = glyphs.at(-1);
    const gap = previous ? gapBetween(previous, box, page) : 0;
    glyphs.push({ index, text: character, box, gap, after: gap > WIDE_GAP ? 'space' : after });
    after = isHyphen ? 'space' : 'glyph';
  }
  return glyphs;
}

const isLike = (gap: number, spacing: number) =>
  spacing > MIN_LETTER_SPACING && Math.abs(gap - spacing) < 0.3 * spacing;

/** Whether the glyph at `first` starts a row of single letters at even distances. */
function startsSpacedWord(glyphs: PlacedGlyph[], first: number): boolean {
  if (glyphs[first]?.after === 'glyph') return false;
  const row = glyphs.slice(first, first + SPACED_LETTERS);
  return (
    row.length === SPACED_LETTERS &&
    row.every(({ text }) => /[\p{Lu}\p{Ll}]/u.test(text)) &&
    row.slice(1).every(({ after, gap }) => after === 'guess' && isLike(gap, row[1]!.gap))
  );
}

/** A page's glyphs, word by word. A gap that is only the spacing of a word's letters does not end it. */
export function glyphsByWord(page: PdfPage, text: number): Glyph[][] {
  const glyphs = readGlyphs(page, text);
  const words: Glyph[][] = [];
  let spacing = 0;
  for (const [index, glyph] of glyphs.entries()) {
    const { after, gap } = glyph;
    const continues =
      after === 'glyph' ||
      (after === 'guess' && (isLike(gap, spacing) || startsSpacedWord(glyphs, index - 1)));
    if (after !== 'space') spacing = continues ? gap : 0;
    if (continues) words.at(-1)!.push(glyph);
    else words.push([glyph]);
  }
  return words;
}
