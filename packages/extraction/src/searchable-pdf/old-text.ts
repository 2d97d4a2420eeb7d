import { type Pdf, type PdfPage, withPage } from '../formats/pdf/open.ts';
import { pdfium } from '../formats/pdf/pdfium.ts';
import { draw } from '../formats/pdf/draw.ts';

const OBJECT = { text: 1, form: 5 };
const INVISIBLE = 3;
const SAMPLE = { for: 'display', longSide: 600 } as const;

interface TextObject {
  handle: number;
  /** The form that it lies in, if any. */
  form?: number;
}

function* textObjects(page: PdfPage, form?: number): Generator<TextObject> {
  const count = form ? pdfium.FPDFFormObj_CountObjects(form) : pdfium.FPDFPage_CountObjects(page.handle);
  for (let index = 0; index < count; index++) {
    const handle = form
      ? pdfium.FPDFFormObj_GetObject(form, index)
      : pdfium.FPDFPage_GetObject(page.handle, index);
    const type = pdfium.FPDFPageObj_GetType(handle);
    if (type === OBJECT.text) yield { handle, form };
    else if (type === OBJECT.form) yield* textObjects(page, handle);
  }
}

export const hasText = (page: PdfPage): boolean => !textObjects(page).next().done;

/** Some scanners write visible text and cover it with the picture. */
function isCovered(page: PdfPage, objects: readonly TextObject[]): boolean {
  const withText = draw(page, SAMPLE).data;
  for (const { handle } of objects) pdfium.FPDFPageObj_SetIsActive(handle, false);
  const withoutText = draw(page, SAMPLE).data;
  for (const { handle } of objects) pdfium.FPDFPageObj_SetIsActive(handle, true);
  return withText.equals(withoutText);
}

/** Takes out the text that an earlier OCR has hidden in a page. Says whether the page has other text. */
export function removeHiddenText(pdf: Pdf, number: number): boolean {
  return withPage(pdf, number, (page) => {
    const objects = [...textObjects(page)];
    const invisible = objects.filter(
      ({ handle }) => pdfium.FPDFTextObj_GetTextRenderMode(handle) === INVISIBLE,
    );
    const hidden = invisible.length < objects.length && isCovered(page, objects) ? objects : invisible;
    for (const { handle, form } of hidden) {
      const isRemoved = form
        ? pdfium.FPDFFormObj_RemoveObject(form, handle)
        : pdfium.FPDFPage_RemoveObject(page.handle, handle);
      if (isRemoved) pdfium.FPDFPageObj_Destroy(handle);
    }
    if (hidden.length > 0) pdfium.FPDFPage_GenerateContent(page.handle);
    return hidden.length < objects.length;
  });
}
