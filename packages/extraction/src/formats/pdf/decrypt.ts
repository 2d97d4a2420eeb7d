import { ProcessingError } from '@dpq/runtime';
import { type Pdf, withPdf } from './open.ts';
import { copyOut, pdfium, withMemory } from './pdfium.ts';

export const REMOVE_SECURITY = 3;

export function saveCopy(pdf: Pdf, flags: number): Buffer {
  const writer = pdfium.PDFiumExt_OpenFileWriter();
  try {
    if (!pdfium.FPDF_SaveAsCopy(pdf.handle, writer, flags)) {
      throw new ProcessingError('CORRUPT_FILE', 'The PDF is damaged and cannot be copied.');
    }
    const size = pdfium.PDFiumExt_GetFileWriterSize(writer);
    return withMemory(size, (pointer) => {
      pdfium.PDFiumExt_GetFileWriterData(writer, pointer, size);
      return copyOut(pointer, size);
    });
  } finally {
    pdfium.PDFiumExt_CloseFileWriter(writer);
  }
}

/** A copy without encryption, so that a scanner sees what a reader would. */
export function decryptPdf(bytes: Buffer, password: string): Buffer {
  const decrypted = withPdf(bytes, (pdf) => saveCopy(pdf, REMOVE_SECURITY), password);
  // The first copy still holds the unused encryption dictionary, for which ClamAV would call it encrypted.
  return withPdf(decrypted, (pdf) => saveCopy(pdf, 0));
}
