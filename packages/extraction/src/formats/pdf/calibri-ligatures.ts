// Calibri joins "ti", "tt", "ft" and more into glyphs that Unicode has no character for. Many programs then write
// the glyph's number in the font as its character, or an arbitrary one, and "Kaution" comes out as "KauƟon".
import type { PdfPage } from './open.ts';
import { direct, SCRATCH, scratchFloat } from './pdfium.ts';
import type { Glyph } from './spelling.ts';
import { fontName, type TextStyle } from './text-style.ts';

/** A ligature's letters, its glyph number, and its regular and bold widths in 2048ths of the font size. */
const LIGATURES: [letters: string, glyph: number, regular: number, bold: number][] = [
  ['ti', 415, 1141, 1199],
  ['tt', 425, 1299, 1344],
  ['ft', 332, 1261, 1302],
  ['tf', 414, 1254, 1296],
  ['tti', 427, 1753, 1832],
  ['ttf', 426, 1867, 1930],
  ['ff', 299, 1195, 1230],
  ['fft', 333, 1832, 1886],
  ['fk', 325, 1545, 1613],
  ['fi', 302, 1084, 1135],
  ['fl', 327, 1084, 1135],
  ['fj', 323, 1084, 1135],
  ['ffi', 312, 1654, 1718],
  ['ffl', 331, 1654, 1718],
  ['fb', 297, 1690, 1730],
  ['fh', 301, 1691, 1730],
];
const UNITS_PER_EM = 2048;
/** A PDF rounds widths to thousandths of the font size. */
const WIDTH_TOLERANCE = 2.1;
/** Windows adds a glyph's number to this, the start of a plane for private use. */
const PRIVATE_PLANE = 0x100000;
/** Of the glyph numbers, those that are no letter of a living language. Latvian has a real "ī", for example. */
const STAND_INS = /[ƟƩƞƪƫĸ]/;
/** The letters and signs of a keyboard that are as wide as a ligature. */
const AS_WIDE = /[@DGHMN]/;
const KEYBOARD = /^[!-~]$/;
const MEANINGLESS = /^[\p{Cc}\p{Co}\uFFFD]$/u;
/** How far a glyph may reach beyond its own width, as a share of it. */
const OVERHANG = { upright: 0.03, italic: 0.2 };

/** The width of a glyph's box, which includes what it reaches over its neighbours. */
function boxWidth({ box, index }: Glyph, page: PdfPage, text: number, { turn }: TextStyle): number {
  const points = turn % 180 === 0 ? (box[2] - box[0]) * page.width : (box[3] - box[1]) * page.height;
  direct.FPDFText_GetMatrix(text, index, SCRATCH);
  const fontSize = Math.hypot(scratchFloat(0), scratchFloat(1)) * direct.FPDFText_GetFontSize(text, index);
  return (points / fontSize) * UNITS_PER_EM;
}

/** The width that the font states for a character. It may be that of another glyph with the same character. */
function statedWidth({ index, text: character }: Glyph, text: number): number {
  const font = direct.FPDFTextObj_GetFont(direct.FPDFText_GetTextObject(text, index));
  return direct.FPDFFont_GetGlyphWidth(font, character.codePointAt(0)!, UNITS_PER_EM, SCRATCH)
    ? scratchFloat(0)
    : NaN;
}

/** The ligatures that are as wide as a glyph. */
function asWideAs(glyph: Glyph, page: PdfPage, text: number, style: TextStyle): typeof LIGATURES {
  const [box, stated] = [boxWidth(glyph, page, text, style), statedWidth(glyph, text)];
  const excess = (box + WIDTH_TOLERANCE) / stated - 1;
  // A box that is a little wider than stated may be that of a letter which leans over its neighbour.
  if (KEYBOARD.test(glyph.text) && excess > OVERHANG.upright && excess < OVERHANG.italic) return [];
  const width = excess >= 0 && excess < OVERHANG.italic ? stated : box;
  const found = LIGATURES.filter(
    ([, , regular, bold]) => Math.abs(width - (style.bold ? bold : regular)) <= WIDTH_TOLERANCE,
  );
  // Calibri Light has the same glyph numbers, but widths of its own.
  return found.length > 0 && /light/i.test(fontName(text, glyph.index)) ? [] : found;
}

/** What a glyph may stand for, which is nothing if it is no ligature. */
function readingsOf(glyph: Glyph, page: PdfPage, text: number, style: TextStyle): string[] {
  const code = glyph.text.codePointAt(0)!;
  const numbered = LIGATURES.find(([, number]) => number === code || number === code - PRIVATE_PLANE);
  if (numbered) {
    const isNoLetter =
      code >= PRIVATE_PLANE ||
      STAND_INS.test(glyph.text) ||
      direct.FPDFText_HasUnicodeMapError(text, glyph.index) === 1;
    return isNoLetter || asWideAs(glyph, page, text, style).includes(numbered) ? [numbered[0]] : [];
  }
  if (AS_WIDE.test(glyph.text) || !(KEYBOARD.test(glyph.text) || MEANINGLESS.test(glyph.text))) return [];
  // Only the width is left to go by, and some ligatures share theirs.
  return asWideAs(glyph, page, text, style).map(([letters]) => letters);
}

/** Gives the ligatures of a word in Calibri, or in its twin Carlito, their letters. Tells whether one is left in doubt. */
export function spellCalibriLigatures(
  glyphs: Glyph[],
  page: PdfPage,
  text: number,
  styleAt: (index: number) => TextStyle,
): boolean {
  let isInDoubt = false;
  for (const [index, glyph] of glyphs.entries()) {
    const neighbours = [glyphs[index - 1], glyphs[index + 1]].filter((other) => other !== undefined);
    // The letters of a ligature that is spelled out already share its box.
    if (neighbours.some(({ box }) => box[0] === glyph.box[0] && box[1] === glyph.box[1])) continue;
    if (!neighbours.some((other) => /\p{L}/u.test(other.text))) continue;
    const style = styleAt(glyph.index);
    if (style.family !== 'calibri') continue;
    const [letters, other] = readingsOf(glyph, page, text, style);
    if (other) isInDoubt = true;
    else glyph.text = letters ?? glyph.text;
  }
  return isInDoubt;
}
