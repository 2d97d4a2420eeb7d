import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import { PDFDocument } from 'pdf-lib';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';
import { pictureOfPdf } from '../../test/scans.ts';
import { useOcr } from '../../test/use-ocr.ts';

const { extract } = useOcr();
const wasm = readFileSync(createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm'));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });

const GIRO_CODE = 'BCD\n002\n1\nSCT\n\nMüller Elektro GmbH\nDE89370400440532013000\nEUR119.00';

/** A page with a line of text, and a code that is drawn in squares of `size` points. */
async function pageWithCode(text: string, format: 'QRCode' | 'Code39', line: string, size: number) {
  const { data, width, height } = (await writeBarcode(text, { format })).symbol;
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([595, 842]);
  page.drawText(line, { x: 60, y: 760, size: 14 });
  for (const [index, shade] of data.entries()) {
    const [x, y] = [60 + (index % width) * size, 100 + (height - Math.floor(index / width)) * size];
    if (shade === 0) page.drawRectangle({ x, y, width: size, height: size });
  }
  return Buffer.from(await pdf.save());
}

test('the payment code of a typed invoice is read, with its place', async () => {
  const { codes } = await extract(
    await pageWithCode(GIRO_CODE, 'QRCode', 'Please pay to the IBAN in this code.', 1.6),
  );
  expect(codes).toMatchObject([{ page: 1, format: 'QRCode', text: GIRO_CODE }]);
  expect(codes[0].box[0]).toBeCloseTo(60 / 595, 1);
  expect(codes[0].box[3]).toBeCloseTo(1 - 100 / 842, 1);
});

test('the barcode of a scanned separator sheet is read', async () => {
  const scan = await pictureOfPdf(await pageWithCode('PATCHT', 'Code39', 'Separator sheet', 1.5), 1700);
  const { codes } = await extract(await scan.blur(0.6).jpeg().toBuffer());
  expect(codes).toMatchObject([{ page: 1, format: 'Code39', text: 'PATCHT' }]);
});
