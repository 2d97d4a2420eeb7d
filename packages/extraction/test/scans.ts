import { PDFDocument, setTextRenderingMode, StandardFonts, TextRenderingMode } from 'pdf-lib';
import type { Sharp } from 'sharp';
import { Budget } from '../src/budget.ts';
import { saveCopy } from '../src/formats/pdf/decrypt.ts';
import { withPdf } from '../src/formats/pdf/open.ts';
import { pdfium } from '../src/formats/pdf/pdfium.ts';
import { render } from '../src/formats/pdf/render.ts';
import { DEFAULT_LIMITS } from '../src/limits.ts';
import { valueAt } from '../src/pictures/raster.ts';
import { edit, toRaster } from '../src/pictures/sharp.ts';
import { toTransformed } from '../src/pictures/transform.ts';

/** The first page of a PDF as pixels. */
export async function pictureOfPdf(pdf: Uint8Array, longSide: number): Promise<Sharp> {
  const source = { bytes: Buffer.from(pdf), mediaType: 'application/pdf' };
  const raster = await render(source, 1, { for: 'display', longSide }, new Budget(DEFAULT_LIMITS));
  return edit(raster).removeAlpha();
}

/** A slip of paper with a few lines on it: small, so that OCR is quick. */
export async function pictureOf(text: string): Promise<Sharp> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const height = 40 + 16 * text.split('\n').length;
  pdf.addPage([260, height]).drawText(text, { x: 16, y: height - 28, size: 11, lineHeight: 16, font });
  return pictureOfPdf(await pdf.save(), 1000);
}

/** A PDF of 300 dpi JPEGs, one a page, without a text layer. */
export async function pdfOfPictures(jpegs: Buffer[]): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  for (const jpeg of jpegs) {
    const picture = await pdf.embedJpg(new Uint8Array(jpeg));
    const size = picture.scale(72 / 300);
    pdf.addPage([size.width, size.height]).drawImage(picture, size);
  }
  return Buffer.from(await pdf.save());
}

export async function scannedPdf(...pages: string[]): Promise<Buffer> {
  return pdfOfPictures(
    await Promise.all(pages.map(async (text) => (await pictureOf(text)).jpeg().toBuffer())),
  );
}

/** Encrypts a PDF. With an empty password it only restricts copying, and anyone can open it. */
export function lockedPdf(pdf: Uint8Array, password: string): Buffer {
  return withPdf(pdf, (opened) => {
    pdfium.EPDF_SetEncryption(opened.handle, password, 'the owner', 0);
    return saveCopy(opened, 0);
  });
}

export async function withAttachment(
  pdf: Uint8Array,
  name: string,
  content: string | Uint8Array,
): Promise<Buffer> {
  const document = await PDFDocument.load(new Uint8Array(pdf));
  await document.attach(new Uint8Array(Buffer.from(content)), name);
  return Buffer.from(await document.save());
}

/** A picture of `shown`, under the invisible text with which a scanner claims to have recognised it. */
export async function scanWithHiddenLayer(shown: string, claimed: string): Promise<Buffer> {
  const pdf = await PDFDocument.load(new Uint8Array(await scannedPdf(shown)));
  const page = pdf.getPage(0);
  page.pushOperators(setTextRenderingMode(TextRenderingMode.Invisible));
  page.drawText(claimed, { x: 15, y: page.getHeight() - 26, size: 10, lineHeight: 15 });
  return Buffer.from(await pdf.save());
}

/** A paper on a dark table, seen from the side and turned, with a shadow across it. */
export async function photoOf(paper: Sharp, degrees: number, keystone: number): Promise<Sharp> {
  const table = { background: '#403830' };
  const flat = await toRaster(
    paper.extend({ top: 120, bottom: 120, left: 120, right: 120, ...table }),
    false,
    null,
  );
  const { width, height } = flat;
  const source = toTransformed({ turn: 0, skew: 0, keystone }, flat);
  const data = Buffer.alloc(width * height).map((_, at) => {
    const [x, y] = [(at % width) / width, Math.floor(at / width) / height];
    const [across, down] = source(x, y);
    const light = 0.72 + 0.2 * Math.tanh(12 * (x + 0.6 * y - 0.75));
    return light * valueAt(flat, across * width, down * height);
  });
  return edit({ ...flat, data: Buffer.from(data) }).rotate(degrees, table);
}
