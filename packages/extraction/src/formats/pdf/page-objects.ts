import { hash } from 'node:crypto';
import type { Box } from '../../elements.ts';
import { tidyBox } from '../../layout/boxes.ts';
import type { PdfPage } from './open.ts';
import { direct, heap, SCRATCH, scratchFloat, scratchInteger, withMemory } from './pdfium.ts';

const OBJECT = { text: 1, image: 3, form: 5 };
const INVISIBLE = 3;

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

export interface PlacedPicture {
  handle: number;
  box: Box;
  /** In square points. */
  area: number;
  pixels: number;
}

export interface PageObjects {
  /** Pictures, paths and other things that are drawn, text aside. */
  drawings: number;
  pictures: PlacedPicture[];
  /** Runs of text: those that are drawn, those that are not, and those drawn before a picture of the whole page. */
  text: { visible: number; invisible: number; covered: number };
}

function placed(object: number, [A, B, C, D, E, F]: Matrix): Matrix {
  direct.FPDFPageObj_GetMatrix(object, SCRATCH);
  const [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5].map(scratchFloat) as Matrix;
  return [a * A + b * C, a * B + b * D, c * A + d * C, c * B + d * D, e * A + f * C + E, e * B + f * D + F];
}

/** A picture fills the square from 0 to 1, which its matrix puts on the page. */
function pictureOf(handle: number, [a, b, c, d, e, f]: Matrix, page: PdfPage): PlacedPicture {
  const [xs, ys] = [
    [e, e + a, e + c, e + a + c],
    [f, f + b, f + d, f + b + d],
  ];
  const box = tidyBox(page.toBox(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)));
  const hasSize = direct.FPDFImageObj_GetImagePixelSize(handle, SCRATCH, SCRATCH + 4);
  return {
    handle,
    box,
    area: Math.abs(a * d - b * c),
    pixels: hasSize ? scratchInteger(0) * scratchInteger(1) : 0,
  };
}

export function listObjects(page: PdfPage): PageObjects {
  const found: PageObjects = { drawings: 0, pictures: [], text: { visible: 0, invisible: 0, covered: 0 } };
  const { text } = found;
  function visit(object: number, around: Matrix): void {
    const type = direct.FPDFPageObj_GetType(object);
    if (type === OBJECT.text) {
      text[direct.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE ? 'invisible' : 'visible'] += 1;
    } else if (type === OBJECT.form) {
      const matrix = placed(object, around);
      const count = direct.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++) visit(direct.FPDFFormObj_GetObject(object, index), matrix);
    } else {
      found.drawings += 1;
      if (type !== OBJECT.image) return;
      const picture = pictureOf(object, placed(object, around), page);
      found.pictures.push(picture);
      if (picture.area > 0.9 * page.width * page.height) text.covered = text.visible;
    }
  }
  const count = direct.FPDFPage_CountObjects(page.handle);
  for (let index = 0; index < count; index++)
    visit(direct.FPDFPage_GetObject(page.handle, index), [1, 0, 0, 1, 0, 0]);
  return found;
}

/** The same for pictures with the same bytes. */
export function fingerprintOf({ handle }: PlacedPicture): string {
  const size = direct.FPDFImageObj_GetImageDataRaw(handle, 0, 0);
  return withMemory(size, (pointer) => {
    direct.FPDFImageObj_GetImageDataRaw(handle, pointer, size);
    return hash('sha256', heap().subarray(pointer, pointer + size));
  });
}
