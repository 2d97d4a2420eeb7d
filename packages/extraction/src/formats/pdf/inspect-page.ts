import { ocrNeed, type OcrNeed } from './ocr-need.ts';
import type { PdfPage } from './open.ts';
import { direct, SCRATCH, scratchFloat, scratchInteger } from './pdfium.ts';
import { showsOtherText } from './pictured-text.ts';
import { readTextLayer, type TextLayer } from './text-layer.ts';

const OBJECT = { text: 1, image: 3, form: 5 };
const INVISIBLE = 3;
const POINTS_PER_INCH = 72;

interface Drawings {
  count: number;
  /** In square points. */
  pictureArea: number;
  picturePixels: number;
  /** How many more runs of text are invisible than visible. */
  hiddenLead: number;
}

export interface PageInspection {
  layer: TextLayer;
  need: OcrNeed;
  /** The resolution of the pictures, if they fill most of the page. */
  scanDpi: number | null;
}

/** Adds an object to the tally. `scale` is by how much the forms around it magnify areas. */
function tally(object: number, scale: number, drawings: Drawings): void {
  const type = direct.FPDFPageObj_GetType(object);
  if (type === OBJECT.text) {
    drawings.hiddenLead += direct.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE ? 1 : -1;
    return;
  }
  if (type !== OBJECT.form) drawings.count += 1;
  if (type !== OBJECT.form && type !== OBJECT.image) return;

  direct.FPDFPageObj_GetMatrix(object, SCRATCH);
  const area = scale * Math.abs(scratchFloat(0) * scratchFloat(3) - scratchFloat(1) * scratchFloat(2));
  if (type === OBJECT.image) {
    drawings.pictureArea += area;
    if (direct.FPDFImageObj_GetImagePixelSize(object, SCRATCH, SCRATCH + 4)) {
      drawings.picturePixels += scratchInteger(0) * scratchInteger(1);
    }
    return;
  }
  for (let index = 0; index < direct.FPDFFormObj_CountObjects(object); index++) {
    tally(direct.FPDFFormObj_GetObject(object, index), area, drawings);
  }
}

/** Reads a page's text layer and decides whether that is all there is to read. */
export function inspectPage(page: PdfPage): PageInspection {
  const drawings: Drawings = { count: 0, pictureArea: 0, picturePixels: 0, hiddenLead: 0 };
  for (let index = 0; index < direct.FPDFPage_CountObjects(page.handle); index++) {
    tally(direct.FPDFPage_GetObject(page.handle, index), 1, drawings);
  }
  const layer = readTextLayer(page);
  const words = [...layer.words.values()].flat();
  const pictureShare = drawings.pictureArea / (page.width * page.height);
  const dpi = Math.sqrt(drawings.picturePixels / drawings.pictureArea) * POINTS_PER_INCH;
  return {
    layer,
    need: ocrNeed({
      words: words.map((word) => word.text),
      unmapped: layer.unmapped,
      pictureShare,
      drawings: drawings.count,
      isHidden: drawings.hiddenLead > 0,
      showsOtherText: () =>
        showsOtherText(
          page,
          words.map((word) => word.box),
        ),
    }),
    scanDpi: pictureShare > 0.5 && dpi > 0 ? dpi : null,
  };
}
