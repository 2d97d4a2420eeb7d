import type { Box } from '../../elements.ts';
import { type Purpose, type Raster, rasterSize } from '../../pictures/raster.ts';
import type { PdfPage } from './open.ts';
import { copyOut, heap, pdfium, withMemory } from './pdfium.ts';

const POINTS_PER_INCH = 72;
export const OCR_DPI = 300;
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

/** Calls `visit` with the start and end of each row of pixels in a box of a grey page. */
function forRows(
  { width, height }: Raster,
  [left, top, right, bottom]: Box,
  visit: (start: number, end: number) => void,
) {
  for (let y = Math.floor(top * height); y < Math.ceil(bottom * height); y++) {
    visit(y * width + Math.floor(left * width), y * width + Math.ceil(right * width));
  }
}

/** A grey page that shows only what lies within the `kept` boxes and outside the `erased` ones. */
export function drawPart(page: PdfPage, dpi: number, kept: readonly Box[], erased: readonly Box[]): Raster {
  const whole = draw(page, { for: 'ocr' }, dpi);
  const data = Buffer.alloc(whole.data.length, WHITE);
  for (const box of kept) forRows(whole, box, (start, end) => whole.data.copy(data, start, start, end));
  for (const box of erased) forRows(whole, box, (start, end) => data.fill(WHITE, start, end));
  return { ...whole, data };
}
