import { ProcessingError } from '@dpq/runtime';
import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFObject,
  type PDFPage,
  PDFRawStream,
} from 'pdf-lib';
import { decryptPdf, saveCopy } from '../formats/pdf/decrypt.ts';
import { withPdf } from '../formats/pdf/open.ts';
import { pdfium } from '../formats/pdf/pdfium.ts';
import type { PageRange } from './page-range.ts';

const name = PDFName.of;
const load = (bytes: Buffer): Promise<PDFDocument> =>
  PDFDocument.load(new Uint8Array(bytes), { updateMetadata: false });

function importPages(bytes: Buffer, [first, last]: PageRange): Buffer {
  return withPdf(bytes, (source) => {
    const handle = pdfium.FPDF_CreateNewDocument();
    try {
      if (!pdfium.FPDF_ImportPages(handle, source.handle, `${first}-${last}`, 0))
        throw new ProcessingError('CORRUPT_FILE', `Pages ${first} to ${last} of the PDF cannot be copied.`);
      return saveCopy({ handle, form: 0, pageCount: last - first + 1 }, 0);
    } finally {
      pdfium.FPDF_CloseDocument(handle);
    }
  });
}

const xObjectsOf = (resources: PDFObject | undefined): PDFDict | undefined =>
  resources instanceof PDFDict ? resources.lookupMaybe(name('XObject'), PDFDict) : undefined;

/** Every name in a content stream. Those in its text count too, which only keeps more than is needed. */
function namesIn(stream: PDFObject | undefined): PDFName[] {
  if (!(stream instanceof PDFRawStream)) return [];
  const content = Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');
  return [...new Set(content.match(/(?<=\/)[^\s\0()<>[\]{}/%]+/g))].map(name);
}

/** The pictures and forms that a page draws, and those that they draw in turn. */
function drawnBy({ node }: PDFPage): Set<PDFObject> {
  const drawn = new Set<PDFObject>();
  function follow(stream: PDFObject | undefined, xObjects: PDFDict | undefined): void {
    for (const key of xObjects ? namesIn(stream) : []) {
      const xObject = xObjects?.lookup(key);
      if (!(xObject instanceof PDFRawStream) || drawn.has(xObject)) continue;
      drawn.add(xObject);
      if (xObject.dict.lookup(name('Subtype')) !== name('Form')) continue;
      follow(xObject, xObjectsOf(xObject.dict.lookup(name('Resources'))) ?? xObjects);
    }
  }
  const contents = node.Contents();
  const streams = contents instanceof PDFArray ? contents.asArray() : [contents];
  for (const stream of streams) follow(node.context.lookup(stream), xObjectsOf(node.Resources()));
  return drawn;
}

/** Some writers give all pages one list of resources, so a copied page brings the scans of all the others along. */
function dropUndrawnPictures(pdf: PDFDocument): boolean {
  const drawn = new Set(pdf.getPages().flatMap((page) => [...drawnBy(page)]));
  let hasDropped = false;
  for (const page of pdf.getPages()) {
    const xObjects = xObjectsOf(page.node.Resources());
    for (const key of xObjects?.keys() ?? []) {
      if (!drawn.has(xObjects!.lookup(key)!)) hasDropped = xObjects!.delete(key);
    }
  }
  return hasDropped;
}

/** Which layers are hidden is noted for the whole file, and a copy that does not know it shows them all. */
async function keepLayersHidden(pdf: PDFDocument, source: Buffer): Promise<boolean> {
  const layers = pdf.context
    .enumerateIndirectObjects()
    .filter(([, object]) => object instanceof PDFDict && object.lookup(name('Type')) === name('OCG'));
  if (layers.length === 0) return false;

  const { catalog, context } = await load(decryptPdf(source, ''));
  const view = catalog.lookupMaybe(name('OCProperties'), PDFDict)?.lookupMaybe(name('D'), PDFDict);
  const titleOf = (layer: PDFObject | undefined): string =>
    layer instanceof PDFDict ? String(layer.lookup(name('Name'))) : '';
  const listed = (state: string) => {
    const refs = view?.lookupMaybe(name(state), PDFArray)?.asArray() ?? [];
    const titles = refs.map((ref) => titleOf(context.lookup(ref)));
    return layers.filter(([, layer]) => titles.includes(titleOf(layer))).map(([ref]) => ref);
  };
  const D = { BaseState: view?.lookup(name('BaseState')), ON: listed('ON'), OFF: listed('OFF') };
  pdf.catalog.set(name('OCProperties'), pdf.context.obj({ OCGs: layers.map(([ref]) => ref), D }));
  return true;
}

export async function copyPdfPages(bytes: Buffer, range: PageRange): Promise<Buffer> {
  const imported = importPages(bytes, range);
  const pdf = await load(imported);
  const changes = [dropUndrawnPictures(pdf), await keepLayersHidden(pdf, bytes)];
  if (!changes.includes(true)) return imported;
  // PDFium writes only the objects that are still referred to.
  return withPdf(await pdf.save({ updateFieldAppearances: false }), (changed) => saveCopy(changed, 0));
}
