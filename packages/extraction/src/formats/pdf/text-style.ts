import type { Turn } from '../../elements.ts';
import { nearestTurn } from '../../layout/boxes.ts';
import type { PdfPage } from './open.ts';
import { copyOut, direct, SCRATCH, scratchFloat, withMemory } from './pdfium.ts';

const BOLD_FONT = /bold|black|heavy|demi|cmbx|-medi/i;
const CALIBRI = /calibri|carlito/i;
const TEX_FONT = /^(?:[A-Z]{6}\+)?(?:CM(?:R|BX|TI|SS|SL|BXTI|SSBX)|SF[A-Z]{2})\d/;
const FONT_NAME_BYTES = 128;

export interface TextStyle {
  /** The turn of the page that makes the text upright. */
  turn: Turn;
  bold: boolean;
  /** Set for the fonts whose ligatures are known. */
  family: 'calibri' | 'tex' | undefined;
}

function uprightingTurn(page: PdfPage, text: number, index: number): Turn {
  direct.FPDFText_GetMatrix(text, index, SCRATCH);
  const counterclockwise = (Math.atan2(scratchFloat(1), scratchFloat(0)) * 180) / Math.PI;
  return nearestTurn((counterclockwise || 0) - page.turn);
}

export function fontName(text: number, index: number): string {
  return withMemory(FONT_NAME_BYTES, (name) => {
    const length = direct.FPDFText_GetFontInfo(text, index, name, FONT_NAME_BYTES, 0);
    return length <= FONT_NAME_BYTES ? copyOut(name, length).toString('latin1') : '';
  });
}

function styleOf(page: PdfPage, text: number, index: number): TextStyle {
  const font = fontName(text, index);
  return {
    turn: uprightingTurn(page, text, index),
    // A font's weight is often missing or made up, so its name decides.
    bold: BOLD_FONT.test(font),
    family: CALIBRI.test(font) ? 'calibri' : TEX_FONT.test(font) ? 'tex' : undefined,
  };
}

/** Gives the style of a character by its index. All the characters of one text object share it. */
export function styleReader(page: PdfPage, text: number): (index: number) => TextStyle {
  let last: { object: number; style: TextStyle } | undefined;
  return (index) => {
    const object = direct.FPDFText_GetTextObject(text, index);
    if (last?.object !== object) {
      last = { object, style: styleOf(page, text, index) };
    }
    return last.style;
  };
}
