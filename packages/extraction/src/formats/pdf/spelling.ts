import type { Box } from '../../elements.ts';
import { groupNeighbours, isRightToLeft } from '../../layout/rows.ts';

export interface Glyph {
  index: number;
  text: string;
  box: Box;
}

const SOFT_HYPHEN = '\u00AD';

/** Accents that are glyphs of their own, and the marks that they stand for. */
const MARKS = new Map([
  ['`', '\u0300'],
  ['´', '\u0301'],
  ['ˆ', '\u0302'],
  ['˜', '\u0303'],
  ['¯', '\u0304'],
  ['˘', '\u0306'],
  ['˙', '\u0307'],
  ['¨', '\u0308'],
  ['˚', '\u030A'],
  ['˝', '\u030B'],
  ['ˇ', '\u030C'],
  ['¸', '\u0327'],
]);

/** In glyphs. PDFium puts an accent that was placed by itself behind the run of text that it stands on. */
const ACCENT_REACH = 150;

function liesOn({ box: [left, top, right, bottom] }: Glyph, other: Glyph | undefined): boolean {
  if (!other) return false;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return x >= other.box[0] && x <= other.box[2] && y >= other.box[1] && y <= other.box[3];
}

/** TeX and some older programs make an ü by printing ¨ over a u. This gives a page's words with the ü. */
export function mergeAccents(words: Glyph[][]): Glyph[][] {
  const glyphs = words.flat();
  const merged = new Set<Glyph>();
  for (const [index, accent] of glyphs.entries()) {
    const mark = MARKS.get(accent.text);
    if (!mark) continue;
    const letter = glyphs
      .slice(Math.max(0, index - ACCENT_REACH), index + 2)
      .findLast(
        (glyph) => /^[\p{Lu}\p{Ll}]/u.test(glyph.text) && liesOn(accent, glyph) && liesOn(glyph, accent),
      );
    if (!letter) continue;
    letter.text = (letter.text.replace('ı', 'i') + mark).normalize('NFC');
    merged.add(accent);
  }
  if (merged.size === 0) return words;
  return words.map((word) => word.filter((glyph) => !merged.has(glyph))).filter((word) => word.length > 0);
}

/** Many fonts have one glyph for both hyphens, and some programs then call every hyphen soft. */
function showHyphens(glyphs: Glyph[]): void {
  for (const [index, glyph] of glyphs.entries()) {
    if (glyph.text !== SOFT_HYPHEN) continue;
    const [left, top, right, bottom] = glyph.box;
    const isOverprinted = liesOn(glyph, glyphs[index - 1]) || liesOn(glyph, glyphs[index + 1]);
    const takesRoom = right > left && bottom > top && !isOverprinted;
    glyph.text = takesRoom ? '-' : '';
  }
}

/** Ghostscript swaps the bytes of a ligature's letters, which turns "office" into "o昀昀ice". */
const SWAPPED_LETTERS = /(?<=\p{sc=Latin})[昀椀樀氀琀]{2,3}|[昀椀樀氀琀]{2,3}(?=\p{sc=Latin})/gu;
const swapBytes = (text: string) => Buffer.from(text, 'utf16le').swap16().toString('utf16le');

/** By their codes in TeX's old and new encodings. macOS writes the first as a return sign. */
const TEX_LIGATURES = new Map(
  Object.entries({
    '↵': 'ff',
    '\x0e': 'ffi',
    '\x0f': 'ffl',
    '\x1b': 'ff',
    '\x1c': 'fi',
    '\x1d': 'fl',
    '\x1e': 'ffi',
    '\x1f': 'ffl',
  }),
);

/** Gives the ligatures of a word in one of TeX's text fonts their letters, where the PDF has not. */
export function spellTexLigatures(glyphs: Glyph[], isTex: (glyph: Glyph) => boolean): void {
  for (const glyph of glyphs) {
    const letters = TEX_LIGATURES.get(glyph.text);
    if (letters && isTex(glyph)) glyph.text = letters;
  }
}

const isNear = (a: number, b: number) => Math.abs(a - b) < 1e-5;

/**
 * The letters of a ligature either share its box, or have equal slices of it. Then the first to be read is the one on
 * the right, so two that come from left to right have been swapped.
 */
function areOneLigature({ box: a, text }: Glyph, { box: b, text: next }: Glyph): boolean {
  if (a[0] === b[0] && a[2] === b[2]) return true;
  return (
    isNear(a[2], b[0]) &&
    isNear(a[2] - a[0], b[2] - b[0]) &&
    /^(?:(?=\p{L})\p{sc=Arabic}){2}$/u.test(text + next)
  );
}

const join = (glyphs: Glyph[]) => glyphs.map((glyph) => glyph.text).join('');

/** The word that these glyphs show, as people type it. */
export function spell(glyphs: Glyph[]): string {
  showHyphens(glyphs);
  let text = join(glyphs);
  if (isRightToLeft(text)) {
    // PDFium reverses such text letter by letter, also the letters of one ligature, which were in order.
    const ligatures = groupNeighbours(glyphs, areOneLigature);
    text = join(ligatures.flatMap((letters) => letters.reverse()));
  }
  // Ligatures and Arabic letter shapes become single letters.
  return text
    .replace(/[\uFB00-\uFDFF\uFE70-\uFEFC\u2F00-\u2FDF]+/g, (shapes) => shapes.normalize('NFKC'))
    .replace(SWAPPED_LETTERS, swapBytes)
    .toWellFormed();
}
