import { PDFDocument } from 'pdf-lib';

/** `*PATCHT*` in Code 39: bars and spaces in turn, narrow or wide, with a narrow space after each character. */
const PATCH_T = [
  'nwnnwnwnn',
  'nnwnwnnwn',
  'wnnnnwnnw',
  'nnnnwnwwn',
  'wnwnnwnnn',
  'wnnnnwwnn',
  'nnnnwnwwn',
  'nwnnwnwnn',
].join('n');

/** The PDF with a separator sheet as this page. */
export async function withSeparatorSheet(bytes: Buffer, page: number): Promise<Buffer> {
  const pdf = await PDFDocument.load(new Uint8Array(bytes));
  const sheet = pdf.insertPage(page - 1);
  sheet.drawText('Post room', { x: 100, y: 600 });
  let x = 100;
  for (const [index, element] of [...PATCH_T].entries()) {
    const width = element === 'w' ? 7.5 : 2.5;
    if (index % 2 === 0) sheet.drawRectangle({ x, y: 400, width, height: 100 });
    x += width;
  }
  return Buffer.from(await pdf.save());
}
