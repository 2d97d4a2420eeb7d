import { readFile } from 'node:fs/promises';
import { parseConfig } from '@dpq/runtime';
import { PROGRAMS, requireProgram } from '@dpq/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { PDFDocument, rgb } from 'pdf-lib';
import { pictureOf, pictureOfPdf, scannedPdf } from '../../test/scans.ts';
import { assemble } from '../draft.ts';
import { sharp } from '../pictures/sharp.ts';
import { Sandbox, sandboxEnv } from '../sandbox/sandbox.ts';
import { Ocr, ocrEnv } from './ocr.ts';

const LETTER =
  'Hiermit kündige ich den Vertrag\nzum nächstmöglichen Termin und\nbitte um eine kurze Bestätigung.';
const sandbox = new Sandbox(parseConfig(sandboxEnv, { DPQ_PARSER_PROCESSES: '1' }));
let ocr;

beforeAll(() => {
  ocr = new Ocr(sandbox, parseConfig(ocrEnv, { DPQ_TESSERACT: requireProgram(PROGRAMS.tesseract) }));
});
afterAll(() => [sandbox, ocr].forEach((one) => one.close()));

async function read(bytes, languages = ['deu', 'eng']) {
  const file = { bytes: Buffer.from(bytes), fileName: null };
  const draft = await sandbox.parse(file);
  const request = { languages, signal: new AbortController().signal };
  const extraction = assemble(draft, await ocr.recognize(file, draft.ocrPages, request));
  return { ...extraction, text: extraction.elements.map((element) => element.text).join('\n') };
}

const turned = async (degrees) => (await pictureOf(LETTER)).rotate(degrees, { background: 'white' });

test.each(['png', 'webp'])('a %s picture is read, with its confidence', async (format) => {
  const result = await read(await (await pictureOf(LETTER)).toFormat(format).toBuffer());
  expect(result).toMatchObject({ text: LETTER, method: 'ocr', pageCount: 1, ocrPageCount: 1 });
  expect(result.confidence).toBeGreaterThan(0.8);
});

test.each([90, 180, 270])('a scan that lies turned by %i degrees is set upright', async (degrees) => {
  const result = await read(await (await turned(degrees)).png().toBuffer());
  expect(result).toMatchObject({ text: LETTER, corrections: { 1: { turn: 360 - degrees } } });
});

test.each(['white', 'black'])('%s text on a transparent ground is read', async (background) => {
  const { data, info } = await (
    await pictureOf(LETTER)
  )
    .negate()
    .extractChannel(0)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const ink = sharp({ create: { width, height, channels: 3, background } });
  const picture = await ink
    .joinChannel(data, { raw: { width, height, channels: 1 } })
    .png()
    .toBuffer();
  expect((await read(picture)).text).toBe(LETTER);
});

test('a HEIC photo is read', async () => {
  const photo = await readFile(new URL('../../test/fixtures/photo.heic', import.meta.url));
  expect(await read(photo)).toMatchObject({ mediaType: 'image/heic', text: 'Taken with a phone' });
});

test('a skewed scan is straightened', async () => {
  const result = await read(await (await turned(8)).png().toBuffer());
  expect(result.text).toBe(LETTER);
  expect(result.corrections[1].skew).toBeCloseTo(-8, 0);
});

test("a photo's EXIF orientation is obeyed", async () => {
  const result = await read(await (await turned(270)).withMetadata({ orientation: 6 }).jpeg().toBuffer());
  expect([result.text, result.corrections]).toEqual([LETTER, {}]);
});

test('every page of a TIFF is read', async () => {
  const pages = await Promise.all(
    ['First sheet', 'Second sheet'].map(async (text) => (await pictureOf(text)).png().toBuffer()),
  );
  const { elements, pageCount } = await read(
    await sharp(pages, { join: { animated: true } })
      .tiff()
      .toBuffer(),
  );
  expect(pageCount).toBe(2);
  expect(elements.map(({ page, text }) => [page, text])).toEqual([
    [1, 'First sheet'],
    [2, 'Second sheet'],
  ]);
});

test('a ruled table is read with its white head and its single digits', async () => {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([260, 110]);
  for (const [row, cells] of [
    ['Article', 'Quantity'],
    ['Chair', '4'],
    ['Table', '2'],
    ['Lamp', '7'],
  ].entries()) {
    for (const [column, text] of cells.entries()) {
      const [x, y] = [10 + 120 * column, 78 - 22 * row];
      const ground = row === 0 ? rgb(0.2, 0.3, 0.6) : rgb(1, 1, 1);
      page.drawRectangle({
        x,
        y,
        width: 120,
        height: 22,
        color: ground,
        borderColor: rgb(0, 0, 0),
        borderWidth: 0.7,
      });
      page.drawText(text, { x: x + 6, y: y + 7, size: 10, color: row === 0 ? rgb(1, 1, 1) : rgb(0, 0, 0) });
    }
  }
  const { text } = await read(await (await pictureOfPdf(await pdf.save(), 1000)).png().toBuffer());
  expect(text.split(/\s+/).sort()).toEqual(['2', '4', '7', 'Article', 'Chair', 'Lamp', 'Quantity', 'Table']);
});

test('a scan with a typed stamp gives both, and the stamp once', async () => {
  const pdf = await PDFDocument.load(new Uint8Array(await scannedPdf('Delivery note')));
  pdf.getPage(0).drawText('Received today', { x: 140, y: 8, size: 10 });
  expect(await read(await pdf.save())).toMatchObject({
    text: 'Received today\nDelivery note',
    method: 'mixed',
  });
});

test('a scan inside an archive is read in its place, beside a damaged picture', async () => {
  const broken = (await (await pictureOf('lost')).png().toBuffer()).subarray(0, 400);
  const files = {
    'a.txt': Buffer.from('Before'),
    'b.pdf': await scannedPdf('Within'),
    'c.png': broken,
    'd.txt': Buffer.from('After'),
  };
  const { text, elements, unread } = await read(zipSync(files));
  expect(unread).toEqual([{ part: 'c.png', page: 1, code: 'CORRUPT_FILE' }]);
  expect(text).toMatch(/Before[^]*Within[^]*After/);
  expect(elements.find((element) => element.text === 'Within').part).toBe('b.pdf');
});

test('a picture without text has no text and no confidence', async () => {
  const sun =
    '<svg width="400" height="300"><rect width="400" height="300" fill="#8bd"/><circle cx="120" cy="90" r="50" fill="gold"/></svg>';
  expect(await read(await sharp(Buffer.from(sun)).png().toBuffer())).toMatchObject({
    elements: [],
    confidence: null,
  });
});

test('a page of five by five metres is drawn at a lower resolution', async () => {
  const pdf = await PDFDocument.create();
  pdf.addPage([14_400, 14_400]).drawText('Sale', { x: 900, y: 900, size: 150 });
  const bytes = Buffer.from(await pdf.save());
  const { raster } = await sandbox.renderForOcr(bytes, { page: 1, turn: 0 });
  expect(raster.width * raster.height).toBeLessThan(18.1e6);
  const preview = await sandbox.renderPreview(bytes, { page: 1, longSide: 300 });
  expect(await sharp(preview).metadata()).toMatchObject({ format: 'jpeg', width: 300, height: 300 });
});

test('a pixel bomb is refused by its header', async () => {
  const jpeg = await (await pictureOf('small')).jpeg().toBuffer();
  const frame = jpeg.indexOf(Buffer.of(0xff, 0xc0));
  jpeg.writeUInt16BE(60_000, frame + 5);
  jpeg.writeUInt16BE(60_000, frame + 7);
  await expect(read(jpeg)).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: 'The picture is larger than the limit of 100 megapixels.',
  });
});

test('a language that is not installed is named', async () => {
  await expect(read(await scannedPdf('Text'), ['deu', 'xyz'])).rejects.toThrow('"xyz" is not installed');
});
