import { ProcessingError } from '@dpq/runtime';
import type { Box, Turn } from '../../elements.ts';
import { nearestTurn, turnBox } from '../../layout/boxes.ts';
import { heap, pdfium, SCRATCH, scratchFloat, withMemory } from './pdfium.ts';

const ERROR_PASSWORD = 4;
const ERROR_SECURITY_SCHEME = 5;
const FULL_XFA = 2;

export interface Pdf {
  handle: number;
  /** The form environment, or 0 in a PDF without a form. */
  form: number;
  pageCount: number;
}

export interface PdfPage {
  handle: number;
  form: number;
  number: number;
  /** In points, as it is shown. */
  width: number;
  height: number;
  turn: Turn;
  /** Converts two corners in PDF coordinates. */
  toBox(x1: number, y1: number, x2: number, y2: number): Box;
}

function whyNotOpened(password: string): ProcessingError {
  const code = pdfium.FPDF_GetLastError();
  if (code === ERROR_SECURITY_SCHEME) {
    return new ProcessingError(
      'PASSWORD_PROTECTED',
      'The PDF is locked by a certificate or rights management.',
    );
  }
  if (code !== ERROR_PASSWORD)
    return new ProcessingError('CORRUPT_FILE', 'The PDF is damaged and cannot be opened.');
  const message = password ? 'The password does not open the PDF.' : 'The PDF is protected by a password.';
  return new ProcessingError('PASSWORD_PROTECTED', message);
}

export function withPdf<T>(bytes: Uint8Array, use: (pdf: Pdf) => T, password = ''): T {
  return withMemory(bytes.length, (pointer) => {
    heap().set(bytes, pointer);
    const handle = pdfium.FPDF_LoadMemDocument(pointer, bytes.length, password);
    if (!handle) throw whyNotOpened(password);
    const formInfo = pdfium.FPDF_GetFormType(handle) === 0 ? 0 : pdfium.PDFiumExt_OpenFormFillInfo();
    const form = formInfo && pdfium.PDFiumExt_InitFormFillEnvironment(handle, formInfo);
    try {
      return use({ handle, form, pageCount: pdfium.FPDF_GetPageCount(handle) });
    } finally {
      if (form) pdfium.PDFiumExt_ExitFormFillEnvironment(form);
      if (formInfo) pdfium.PDFiumExt_CloseFormFillInfo(formInfo);
      pdfium.FPDF_CloseDocument(handle);
    }
  });
}

/** Whether the PDF's pages only stand in for a form that is written in XML. */
export const isDynamicForm = ({ handle }: Pdf): boolean => pdfium.FPDF_GetFormType(handle) === FULL_XFA;

function describePage(handle: number, form: number, number: number): PdfPage {
  const turn = nearestTurn(pdfium.FPDFPage_GetRotation(handle) * 90);
  pdfium.FPDF_GetPageBoundingBox(handle, SCRATCH);
  const [left, top, right, bottom] = [scratchFloat(0), scratchFloat(1), scratchFloat(2), scratchFloat(3)];
  const across = (x: number) => (x - left) / (right - left);
  const down = (y: number) => (top - y) / (top - bottom);
  return {
    handle,
    form,
    number,
    width: pdfium.FPDF_GetPageWidthF(handle),
    height: pdfium.FPDF_GetPageHeightF(handle),
    turn,
    toBox: (x1, y1, x2, y2) =>
      turnBox(
        [across(Math.min(x1, x2)), down(Math.max(y1, y2)), across(Math.max(x1, x2)), down(Math.min(y1, y2))],
        turn,
      ),
  };
}

export function withPage<T>({ handle: document, form }: Pdf, number: number, use: (page: PdfPage) => T): T {
  const handle = pdfium.FPDF_LoadPage(document, number - 1);
  if (!handle) throw new ProcessingError('CORRUPT_FILE', `Page ${number} of the PDF is damaged.`);
  if (form) pdfium.FORM_OnAfterLoadPage(handle, form);
  try {
    return use(describePage(handle, form, number));
  } finally {
    if (form) pdfium.FORM_OnBeforeClosePage(handle, form);
    pdfium.FPDF_ClosePage(handle);
  }
}
