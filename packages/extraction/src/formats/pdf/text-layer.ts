import type { Turn } from '../../elements.ts';
import { enclose, nearestTurn, tidyBox, turnBox } from '../../layout/boxes.ts';
import type { PlacedWord } from '../../layout/rows.ts';
import { spellCalibriLigatures } from './calibri-ligatures.ts';
import { glyphsByWord } from './glyph-words.ts';
import type { PdfPage } from './open.ts';
import { direct, pdfium } from './pdfium.ts';
import { type Glyph, mergeAccents, spell, spellTexLigatures } from './spelling.ts';
import { styleReader, type TextStyle } from './text-style.ts';

export interface TextLayer {
  /** By the turn of the page that makes them upright. */
  words: Map<Turn, PlacedWord[]>;
  /** Characters whose font does not say what they mean. */
  unmapped: number;
  /** A ligature may stand for more than one group of letters. */
  hasDoubtfulLigature: boolean;
}

/** A shadow, or bold made by printing twice, repeats a word in nearly the same place. */
function repeats(word: PlacedWord, earlier: PlacedWord | undefined): boolean {
  if (!earlier) return false;
  const reach = 0.25 * Math.min(word.bottom - word.top, word.right - word.left);
  return Math.abs(word.left - earlier.left) < reach && Math.abs(word.top - earlier.top) < reach;
}

function place(glyphs: Glyph[], page: PdfPage, { turn, bold }: TextStyle): PlacedWord {
  const box = enclose(glyphs.map((glyph) => glyph.box));
  const [left, top, right, bottom] = turnBox(box, turn);
  const [width, height] = turn % 180 === 0 ? [page.width, page.height] : [page.height, page.width];
  return {
    text: spell(glyphs),
    box: tidyBox(box),
    bold,
    left: left * width,
    top: top * height,
    right: right * width,
    bottom: bottom * height,
  };
}

function readWords(page: PdfPage): TextLayer {
  const layer: TextLayer = { words: new Map(), unmapped: 0, hasDoubtfulLigature: false };
  const text = pdfium.FPDFText_LoadPage(page.handle);
  if (!text) return layer;
  try {
    const latest = new Map<string, PlacedWord>();
    const styleAt = styleReader(page, text);
    for (const glyphs of mergeAccents(glyphsByWord(page, text))) {
      const style = styleAt(glyphs[0]?.index ?? 0);
      if (style.family === 'calibri' && spellCalibriLigatures(glyphs, page, text, styleAt)) {
        layer.hasDoubtfulLigature = true;
      }
      if (style.family === 'tex') spellTexLigatures(glyphs, ({ index }) => styleAt(index).family === 'tex');
      const word = place(glyphs, page, style);
      if (repeats(word, latest.get(word.text))) continue;
      latest.set(word.text, word);
      if (!layer.words.get(style.turn)?.push(word)) layer.words.set(style.turn, [word]);
      layer.unmapped += glyphs.filter(
        ({ index }) => direct.FPDFText_HasUnicodeMapError(text, index) === 1,
      ).length;
    }
    return layer;
  } finally {
    pdfium.FPDFText_ClosePage(text);
  }
}

export function readTextLayer(page: PdfPage): TextLayer {
  const layer = readWords(page);
  const [mainTurn = 0] = [...layer.words].sort(([, a], [, b]) => b.length - a.length).map(([turn]) => turn);
  if (mainTurn === 0) return layer;
  // PDFium orders text as the page is shown, which reverses the lines of a page that lies on its side.
  pdfium.FPDFPage_SetRotation(page.handle, nearestTurn(page.turn + mainTurn) / 90);
  try {
    return readWords(page);
  } finally {
    pdfium.FPDFPage_SetRotation(page.handle, page.turn / 90);
  }
}
