import { randomBytes } from 'node:crypto';
import { textPdf } from '@dpq/testing';
import { expect, test } from '@jest/globals';
import { PDFDocument, PDFName, PDFString } from 'pdf-lib';
import { lockedPdf, pdfOfPictures, pictureOf } from '../../test/scans.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { parseDocument } from '../parse-document.ts';
import { sharp } from '../pictures/sharp.ts';
import { findBlankPages } from './blank-pages.ts';
import { copyPages } from './copy-pages.ts';
import { extractionOfPages } from './page-range.ts';

const textsOf = async (pdf) =>
  (await parseDocument(pdf, {})).elements.map(({ page, text }) => `${page} ${text}`);
const noise = (height) => sharp(randomBytes(200 * height), { raw: { width: 200, height, channels: 1 } });

test('pages of a PDF keep their text, also if copying it is restricted', async () => {
  const pdf = textPdf('First page', 'Second page', 'Third page');
  for (const source of [pdf, lockedPdf(pdf, '')])
    expect(await textsOf(await copyPages(source, [2, 3]))).toEqual(['1 Second page', '2 Third page']);
});

test('a part holds no picture of another page, although the pages share their resources', async () => {
  const scans = [await noise(200).jpeg().toBuffer(), await noise(200).jpeg().toBuffer()];
  const pdf = await PDFDocument.load(new Uint8Array(await pdfOfPictures(scans)));
  const [first, second] = pdf.getPages().map(({ node }) => node.normalizedEntries().XObject);
  for (const [key, value] of second.entries()) first.set(PDFName.of(`${key.decodeText()}x`), value);

  const part = await copyPages(Buffer.from(await pdf.save()), [1, 1]);
  expect(scans.map((scan) => part.includes(scan))).toEqual([true, false]);
});

test('a hidden layer stays hidden', async () => {
  const pdf = await PDFDocument.create();
  const layer = pdf.context.register(pdf.context.obj({ Type: 'OCG', Name: PDFString.of('Draft') }));
  pdf.catalog.set(PDFName.of('OCProperties'), pdf.context.obj({ OCGs: [layer], D: { OFF: [layer] } }));
  pdf.addPage();
  const { node } = pdf.addPage();
  node.set(PDFName.of('Resources'), pdf.context.obj({ Properties: { L: layer } }));
  node.set(
    PDFName.of('Contents'),
    pdf.context.register(pdf.context.stream('/OC /L BDC 100 100 200 200 re f EMC')),
  );

  const part = await copyPages(Buffer.from(await pdf.save()), [2, 2]);
  expect(await findBlankPages(part, [1], DEFAULT_LIMITS)).toEqual([1]);
});

test.each([
  { compression: 'ccittfax4', bitdepth: 1 },
  { compression: 'jpeg' },
  { compression: 'lzw', tile: true, tileWidth: 64, tileHeight: 64 },
  { compression: 'deflate', bigtiff: true },
])('pages of a TIFF keep every pixel and their resolution: %j', async (options) => {
  const raw = { width: 200, height: 900, channels: 1, pageHeight: 300 };
  const tiff = await sharp(randomBytes(200 * 900), { raw })
    .toColourspace('b-w')
    .tiff({ ...options, xres: 8, yres: 8 })
    .toBuffer();
  const part = await copyPages(tiff, [2, 3]);
  expect(await sharp(part).metadata()).toMatchObject({ pages: 2, density: 203 });
  expect(part.length).toBeLessThan(0.7 * tiff.length);
  for (const page of [0, 1]) {
    const pixels = await sharp(part, { page }).raw().toBuffer();
    expect(
      pixels.equals(
        await sharp(tiff, { page: page + 1 })
          .raw()
          .toBuffer(),
      ),
    ).toBe(true);
  }
  await expect(copyPages(tiff.subarray(0, tiff.length / 2), [2, 3])).rejects.toMatchObject({
    code: 'CORRUPT_FILE',
  });
});

test('grey paper with dust and a punched hole is blank, and a page with one word or a photograph is not', async () => {
  const paper = (marks) =>
    sharp(
      Buffer.from(
        `<svg width="1240" height="1754"><rect width="1240" height="1754" fill="#ddd"/>${marks}</svg>`,
      ),
    );
  const word = await (await pictureOf('Paid')).resize(540).toBuffer({ resolveWithObject: true });
  const pages = [
    paper(
      '<circle cx="60" cy="600" r="18"/><circle cx="500" cy="300" r="1.5"/><circle cx="900" cy="1300" r="2"/>',
    ),
    paper('').composite([{ input: word.data, raw: word.info, blend: 'multiply' }]),
    noise(300),
  ];
  const pdf = await pdfOfPictures(await Promise.all(pages.map((page) => page.jpeg().toBuffer())));
  expect(await findBlankPages(pdf, [1, 2, 3], DEFAULT_LIMITS)).toEqual([1]);
});

test('the extraction of some pages counts them from 1, and leaves attached files behind', () => {
  const element = (page, more) => ({ type: 'NarrativeText', text: `Page ${page}`, page, ...more });
  const whole = {
    mediaType: 'application/pdf',
    corrections: { 1: { turn: 90, skew: 0 }, 3: { turn: 180, skew: 1 } },
    blankPages: [4, 6],
    elements: [
      element(1, { confidence: 0.2 }),
      element(2),
      element(3, { confidence: 0.9 }),
      element(2, { part: 'a.pdf' }),
    ],
    xml: [{ name: 'a.xml', text: '<a/>' }],
    unread: [{ page: 5, code: 'CORRUPT_FILE' }],
  };
  expect(extractionOfPages(whole, [2, 5])).toMatchObject({
    pageCount: 4,
    method: 'mixed',
    confidence: 0.9,
    corrections: { 2: { turn: 180, skew: 1 } },
    blankPages: [3],
    elements: [
      { page: 1, text: 'Page 2' },
      { page: 2, text: 'Page 3' },
    ],
    xml: [],
    unread: [{ page: 4 }],
  });
});
