import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { PDFDocument, rgb } from 'pdf-lib';
import { useOcr } from '../../test/use-ocr.ts';
import { pictureOf, pictureOfPdf, scannedPdf, scanWithHiddenLayer } from '../../test/scans.ts';
import { docx } from '../formats/test/samples.ts';
import { sharp } from '../pictures/sharp.ts';

const LETTER =
  'Hiermit kündige ich den Vertrag\nzum nächstmöglichen Termin und\nbitte um eine kurze Bestätigung.';
// Without models, so these pages go to Tesseract.
const { sandbox, extract } = useOcr();

const turned = async (degrees) => (await pictureOf(LETTER)).rotate(degrees, { background: 'white' });

test.each(['png', 'webp'])('a %s picture is read, with its confidence', async (format) => {
  const result = await extract(await (await pictureOf(LETTER)).toFormat(format).toBuffer());
  expect(result).toMatchObject({
    text: LETTER,
    method: 'ocr',
    ocrPageCount: 1,
    recognizers: { tesseract: 1 },
  });
  expect(result.confidence).toBeGreaterThan(0.8);
});

test.each([90, 180, 270])('a scan that lies turned by %i degrees is set upright', async (degrees) => {
  const result = await extract(await (await turned(degrees)).png().toBuffer());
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
  expect((await extract(picture)).text).toBe(LETTER);
});

test('a HEIC photo is read', async () => {
  const photo = await readFile(new URL('../../test/fixtures/photo.heic', import.meta.url));
  expect(await extract(photo)).toMatchObject({ mediaType: 'image/heic', text: 'Taken with a phone' });
});

test('a skewed scan is straightened', async () => {
  const result = await extract(await (await turned(8)).png().toBuffer());
  expect(result.text).toBe(LETTER);
  expect(result.corrections[1].skew).toBeCloseTo(-8, 0);
});

test("a photo's EXIF orientation is obeyed", async () => {
  const result = await extract(await (await turned(270)).withMetadata({ orientation: 6 }).jpeg().toBuffer());
  expect([result.text, result.corrections]).toEqual([LETTER, {}]);
});

test('every page of a TIFF is read', async () => {
  const pages = await Promise.all(
    ['First sheet', 'Second sheet'].map(async (text) => (await pictureOf(text)).png().toBuffer()),
  );
  const { elements, pageCount } = await extract(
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
  const { text } = await extract(await (await pictureOfPdf(await pdf.save(), 1000)).png().toBuffer());
  expect(text.split(/\s+/).sort()).toEqual(['2', '4', '7', 'Article', 'Chair', 'Lamp', 'Quantity', 'Table']);
});

test('a scan with a typed stamp gives both, and the stamp once', async () => {
  const pdf = await PDFDocument.load(new Uint8Array(await scannedPdf('Delivery note')));
  pdf.getPage(0).drawText('Received today', { x: 140, y: 8, size: 10 });
  expect(await extract(await pdf.save())).toMatchObject({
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
  const { text, elements, unread } = await extract(zipSync(files));
  expect(unread).toEqual([{ part: 'c.png', page: 1, code: 'CORRUPT_FILE' }]);
  expect(text).toMatch(/Before[^]*Within[^]*After/);
  expect(elements.find((element) => element.text === 'Within').part).toBe('b.pdf');
});

test('a picture without text has no text and no confidence', async () => {
  const sun =
    '<svg width="400" height="300"><rect width="400" height="300" fill="#8bd"/><circle cx="120" cy="90" r="50" fill="gold"/></svg>';
  expect(await extract(await sharp(Buffer.from(sun)).png().toBuffer())).toMatchObject({
    elements: [],
    confidence: null,
  });
});

test('a page of five by five metres is drawn at a lower resolution', async () => {
  const pdf = await PDFDocument.create();
  pdf.addPage([14_400, 14_400]).drawText('Sale', { x: 900, y: 900, size: 150 });
  const bytes = Buffer.from(await pdf.save());
  const { raster } = await sandbox.renderForOcr(bytes, 1);
  expect(raster.width * raster.height).toBeLessThan(18.1e6);
  const preview = await sandbox.renderPreview(bytes, { page: 1, longSide: 300 });
  expect(await sharp(preview).metadata()).toMatchObject({ format: 'jpeg', width: 300, height: 300 });
});

test('a pixel bomb is refused by its header', async () => {
  const jpeg = await (await pictureOf('small')).jpeg().toBuffer();
  const frame = jpeg.indexOf(Buffer.of(0xff, 0xc0));
  jpeg.writeUInt16BE(60_000, frame + 5);
  jpeg.writeUInt16BE(60_000, frame + 7);
  await expect(extract(jpeg)).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: 'The picture is larger than the limit of 100 megapixels.',
  });
});

test('a language that is not installed is named', async () => {
  await expect(extract(await scannedPdf('Text'), { languages: ['deu', 'xyz'] })).rejects.toThrow(
    '"xyz" is not installed',
  );
});

test('a page with ink and no text is illegible, and one with a speck of dust is not', async () => {
  const page = (drawn) =>
    sharp(
      Buffer.from(
        `<svg width="600" height="400"><rect width="600" height="400" fill="white"/>${drawn}</svg>`,
      ),
    )
      .png()
      .toBuffer();
  const scribble =
    '<path d="M60 200 C200 0 90 400 300 90 S380 390 540 120" fill="none" stroke="black" stroke-width="9"/>';
  expect(await extract(await page(scribble))).toMatchObject({ elements: [], illegiblePages: 1 });
  expect(await extract(await page('<circle cx="90" cy="90" r="2"/>'))).toMatchObject({
    elements: [],
    illegiblePages: 0,
  });
});

test('a fax with pixels twice as high as wide is recognised and shown in its true shape', async () => {
  const { data, info } = await (await pictureOf(LETTER)).png().toBuffer({ resolveWithObject: true });
  const fax = await sharp(data)
    .resize(info.width, Math.round((info.height * 98) / 204), { fit: 'fill' })
    .tiff({ compression: 'lzw', xres: 204 / 25.4, yres: 98 / 25.4 })
    .toBuffer();
  expect((await extract(fax)).text).toBe(LETTER);
  const preview = await sharp(await sandbox.renderPreview(fax, { page: 1, longSide: 1600 })).metadata();
  expect(preview.height / preview.width).toBeCloseTo(info.height / info.width, 2);
});

test.each([
  ['is right', LETTER, 'text'],
  ['has wrong letters', LETTER.replace('Vertrag', 'Vertraq').replace('Termin', 'Terrnin'), 'ocr'],
  ['lacks a line', LETTER.split('\n').slice(0, 2).join('\n'), 'ocr'],
  ['places each letter by itself', LETTER.replace(/\S/g, '$& ').slice(0, 44), 'ocr'],
])('a hidden layer that %s gives the text of the picture', async (_, layer, method) => {
  expect(await extract(await scanWithHiddenLayer(LETTER, layer))).toMatchObject({ text: LETTER, method });
});

test('a pictured letterhead comes before the typed letter, and is recognised on its first page only', async () => {
  const pdf = await PDFDocument.create();
  const head = await pdf.embedPng(
    new Uint8Array(await (await pictureOf('Holzwerk Tannried GmbH')).png().toBuffer()),
  );
  for (const text of ['Dear customer', 'Kind regards']) {
    const page = pdf.addPage([400, 500]);
    page.drawImage(head, { x: 20, y: 400, width: 260, height: 56 });
    page.drawText(text, { x: 30, y: 300, size: 11 });
  }
  expect(await extract(await pdf.save())).toMatchObject({
    text: 'Holzwerk Tannried GmbH\nDear customer\nKind regards',
    method: 'mixed',
    ocrPageCount: 1,
  });
});

test('a receipt that was pasted into a long Word text is recognised', async () => {
  const receipt = await (await pictureOf(LETTER)).png().toBuffer();
  const file = docx(`<w:p><w:r><w:t>${'A sentence. '.repeat(20)}</w:t></w:r></w:p>`, {
    'word/media/image1.png': receipt,
  });
  expect((await extract(file)).elements.at(-1)).toMatchObject({
    text: LETTER,
    part: 'word/media/image1.png',
  });
});
