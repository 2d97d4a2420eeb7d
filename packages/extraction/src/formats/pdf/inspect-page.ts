import type { Box } from '../../elements.ts';
import { showsText } from '../../pictures/printed-letters.ts';
import { drawPart } from './draw.ts';
import { ocrNeed, type OcrNeed } from './ocr-need.ts';
import type { PdfPage } from './open.ts';
import { fingerprintOf, listObjects, type PlacedPicture } from './page-objects.ts';
import { readTextLayer, type TextLayer } from './text-layer.ts';

const POINTS_PER_INCH = 72;
/** The letters of a footer in 6 points are then just large enough to be told from dirt. */
const SEARCH_DPI = 130;
/** In square points: a dozen small letters. */
const MIN_PICTURE_AREA = 400;

export interface PageInspection {
  layer: TextLayer;
  need: OcrNeed;
  /** The resolution of the pictures, if they fill most of the page. */
  scanDpi: number | null;
  pictureBoxes: Box[];
}

/**
 * Reads a page's text layer and decides whether the page needs OCR. `seenPictures` remembers the pictures of
 * earlier pages, so that a letterhead is recognised once and not on each of five hundred pages.
 */
export function inspectPage(page: PdfPage, seenPictures = new Set<string>()): PageInspection {
  const { drawings, pictures, text } = listObjects(page);
  const layer = readTextLayer(page);
  const words = [...layer.words.values()].flat();
  const total = (key: 'area' | 'pixels') => pictures.reduce((sum, picture) => sum + picture[key], 0);
  const pictureShare = total('area') / (page.width * page.height);
  const dpi = Math.sqrt(total('pixels') / total('area')) * POINTS_PER_INCH;
  const large = pictures.filter(({ area }) => area >= MIN_PICTURE_AREA);

  function isNew(picture: PlacedPicture): boolean {
    const known = seenPictures.size;
    return seenPictures.add(fingerprintOf(picture)).size > known;
  }
  function picturesShowText(): boolean {
    const boxes = large.filter(isNew).map(({ box }) => box);
    const typed = words.map(({ box }) => box);
    return boxes.length > 0 && showsText(drawPart(page, SEARCH_DPI, boxes, typed));
  }
  const need = ocrNeed({
    page: page.number,
    words: words.map((word) => word.text),
    unmapped: layer.unmapped,
    hasDoubtfulLigature: layer.hasDoubtfulLigature,
    pictureShare,
    drawings,
    isHidden: text.invisible > text.visible,
    isCovered: text.covered > text.visible / 2,
    picturesShowText,
  });
  return {
    layer,
    need,
    scanDpi: pictureShare > 0.5 && dpi > 0 ? dpi : null,
    pictureBoxes: large.map(({ box }) => box),
  };
}
