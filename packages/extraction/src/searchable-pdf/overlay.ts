import { degrees, type PDFDocument, PDFName, type PDFPage } from 'pdf-lib';
import type { Box, PageTransform, Element, Line, Turn } from '../elements.ts';
import { nearestTurn, turnBox } from '../layout/boxes.ts';
import { toOriginal } from '../pictures/transform.ts';
import type { GlyphlessFont } from './glyphless-font.ts';
import { FONT_KEY, invisibleText, type Locate, numbers } from './invisible-text.ts';

/** What a run has found on one page. */
export interface ExtractedPage {
  number: number;
  elements: Element[];
  correction: PageTransform;
}

/** A page of the PDF that is being written, and the text that it gets. */
export interface Overlay {
  number: number;
  /** The part that is shown, in the page's own coordinates. */
  bounds: [left: number, bottom: number, right: number, top: number];
  /** By how much the page is already turned when it is shown. */
  turn: Turn;
  lines: Line[];
  correction: PageTransform;
  /** It has typed text or annotations, which straightening would move. */
  mustStay: boolean;
  /** It draws text that means nothing, which cannot be taken out. */
  hasJunkText: boolean;
}

export interface PreparedPdf {
  pdf: PDFDocument;
  overlays: Overlay[];
}

/** In radians. Across a page, a smaller slope moves a line by less than a viewer minds. */
const MIN_SLOPE = 0.004;
const QUARTER = Math.PI / 2;

function locator({ bounds: [left, bottom, right, top], turn, correction }: Overlay): Locate {
  const [width, height] = [right - left, top - bottom];
  const uncorrect = toOriginal(
    correction,
    turn % 180 === 0 ? { width, height } : { width: height, height: width },
  );
  return (x, y) => {
    const shown = uncorrect(x, y);
    const [across, down]: Box = turnBox([...shown, ...shown], nearestTurn(-turn));
    return [left + across * width, top - down * height];
  };
}

/**
 * Viewers lose the order of words whose lines slope. So the page is drawn at the angle that makes them level,
 * and a little smaller, which keeps its corners. Its pixels are not touched.
 */
function straighten({ bounds: [left, bottom, right, top] }: Overlay, locate: Locate): string {
  const [[x1, y1], [x2, y2]] = [locate(0.25, 0.5), locate(0.75, 0.5)];
  const direction = Math.atan2(y2 - y1, x2 - x1);
  const slope = direction - QUARTER * Math.round(direction / QUARTER);
  if (Math.abs(slope) < MIN_SLOPE) return '';
  const [width, height] = [right - left, top - bottom];
  const elongation = Math.max(width / height, height / width);
  const scale = 1 / (Math.cos(slope) + elongation * Math.abs(Math.sin(slope)));
  const [cos, sin] = [scale * Math.cos(slope), scale * Math.sin(slope)];
  const [x, y] = [left + width / 2, bottom + height / 2];
  const matrix = numbers(cos, -sin, sin, cos, x - cos * x - sin * y, y + sin * x - cos * y);
  return `${matrix} cm ${numbers(left, bottom, width, height)} re W n`;
}

/** Sets a page upright and lays its text under what it shows. */
export function addText(page: PDFPage, overlay: Overlay, font: GlyphlessFont): void {
  const { context } = page.doc;
  const locate = locator(overlay);
  // The text comes first, because the page's own content may end with its coordinates changed.
  const before = [
    overlay.mustStay ? '' : straighten(overlay, locate),
    invisibleText(overlay.lines, locate, font),
    overlay.hasJunkText ? '/Span << /ActualText ( ) >> BDC' : '',
  ];
  const stream = (operators: string) => context.register(context.flateStream(`${operators}\n`));
  page.node.setFontDictionary(PDFName.of(FONT_KEY), font.ref);
  // Pages may share their list of streams.
  const own = page.node.normalizedEntries().Contents?.asArray() ?? [];
  const after = overlay.hasJunkText ? [stream('EMC')] : [];
  page.node.set(PDFName.of('Contents'), context.obj([stream(before.join('\n')), ...own, ...after]));
  page.setRotation(degrees(nearestTurn(overlay.turn + overlay.correction.turn)));
}
