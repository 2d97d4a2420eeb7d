import type { Raster, RenderFormat } from '../../pictures/raster.ts';
import { draw, drawPart, OCR_DPI } from './draw.ts';
import { inspectPage } from './inspect-page.ts';
import { type PdfPage, withPage, withPdf } from './open.ts';

/** Leaves out the words that the text layer has already given. */
function drawForOcr(page: PdfPage): Raster {
  const { layer, need, scanDpi, pictureBoxes } = inspectPage(page);
  // A scan is drawn pixel for pixel where that is near enough: resampling costs time and sharpness.
  const dpi = scanDpi !== null && scanDpi >= 190 && scanDpi <= 310 ? scanDpi : OCR_DPI;
  const typed = [...layer.words.values()].flat().map((word) => word.box);
  if (need === 'pictures') return { ...drawPart(page, dpi, pictureBoxes, typed), isBesideText: true };
  return need === 'add' ? drawPart(page, dpi, [[0, 0, 1, 1]], typed) : draw(page, { for: 'ocr' }, dpi);
}

export const render: RenderFormat = ({ bytes }, number, purpose) =>
  withPdf(bytes, (pdf) =>
    withPage(pdf, number, (page) => (purpose.for === 'ocr' ? drawForOcr(page) : draw(page, purpose))),
  );
