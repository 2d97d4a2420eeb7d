import type { Box } from '../../elements.ts';
import { type Purpose, type Raster, rasterSize, type RenderFormat } from '../../pictures/raster.ts';
import { type PdfPage, withPage, withPdf } from './open.ts';
import { copyOut, heap, pdfium, withMemory } from './pdfium.ts';
import { inspectPage } from './inspect-page.ts';

const POINTS_PER_INCH = 72;
const OCR_DPI = 300;
const BITMAP = { grey: 1, opaqueColour: 3 };
const FLAG = { annotations: 0x01, rgbOrder: 0x10 };
const WHITE = 255;

export function draw(page: PdfPage, purpose: Purpose, dpi = OCR_DPI): Raster {
  const { width, height, scale } = rasterSize(page, purpose, dpi / POINTS_PER_INCH);
  const forDisplay = purpose.for === 'display';
  const channels = forDisplay ? 4 : 1;
  const size = width * height * channels;
  return withMemory(size, (pointer) => {
    heap().fill(WHITE, pointer, pointer + size);
    const format = forDisplay ? BITMAP.opaqueColour : BITMAP.grey;
    const bitmap = pdfium.FPDFBitmap_CreateEx(width, height, format, pointer, width * channels);
    // Annotations and form values are read as text, so OCR must not see them.
    const flags = forDisplay ? FLAG.annotations | FLAG.rgbOrder : 0;
    pdfium.FPDF_RenderPageBitmap(bitmap, page.handle, 0, 0, width, height, 0, flags);
    if (forDisplay && page.form)
      pdfium.FPDF_FFLDraw(page.form, bitmap, page.handle, 0, 0, width, height, 0, flags);
    pdfium.FPDFBitmap_Destroy(bitmap);
    return {
      data: copyOut(pointer, size),
      width,
      height,
      channels,
      dpi: Math.round(scale * POINTS_PER_INCH),
    };
  });
}

function erase({ data, width, height }: Raster, [left, top, right, bottom]: Box): void {
  for (let y = Math.floor(top * height); y < Math.ceil(bottom * height); y++) {
    data.fill(WHITE, y * width + Math.floor(left * width), y * width + Math.ceil(right * width));
  }
}

/** Leaves out the words that the text layer has already given. */
function drawForOcr(page: PdfPage): Raster {
  const { layer, need, scanDpi } = inspectPage(page);
  // A scan is drawn pixel for pixel where that is near enough: resampling costs time and sharpness.
  const dpi = scanDpi !== null && scanDpi >= 190 && scanDpi <= 310 ? scanDpi : OCR_DPI;
  const raster = draw(page, { for: 'ocr' }, dpi);
  if (need === 'add') {
    for (const word of [...layer.words.values()].flat()) erase(raster, word.box);
  }
  return raster;
}

export const render: RenderFormat = ({ bytes }, number, purpose) =>
  withPdf(bytes, (pdf) =>
    withPage(pdf, number, (page) => (purpose.for === 'ocr' ? drawForOcr(page) : draw(page, purpose))),
  );
