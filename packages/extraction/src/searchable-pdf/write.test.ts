import { textPdf } from '@dpq/testing';
import { describe, expect, test } from '@jest/globals';
import { degrees, PDFDocument, PDFOperator } from 'pdf-lib';
import { lockedPdf, pdfOfPictures, pictureOfPdf, withAttachment } from '../../test/scans.ts';
import { withPage, withPdf } from '../formats/pdf/open.ts';
import { readTextLayer } from '../formats/pdf/text-layer.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { parseDocument } from '../parse-document.ts';
import { sharp } from '../pictures/sharp.ts';
import { renderPreview } from '../render-page.ts';
import { writeSearchablePdf } from './write.ts';

const PDF = 'application/pdf';
const BOX = [0.1, 0.2, 0.4, 0.3];

/** A white page with a black bar at `BOX`, which stands for a printed word. */
const page = () =>
  sharp(
    Buffer.from(
      '<svg width="600" height="400"><rect width="600" height="400" fill="white"/><rect x="60" y="80" width="180" height="40"/></svg>',
    ),
  ).removeAlpha();

function recognized(words, number = 1) {
  const line = { box: [0.1, words[0].box[1], 0.9, words[0].box[3]], words };
  const text = words.map((word) => word.text).join(' ');
  return { type: 'NarrativeText', text, page: number, box: line.box, lines: [line], confidence: 0.9 };
}

const write = (bytes, mediaType, more = {}) =>
  writeSearchablePdf(
    bytes,
    { mediaType, pageCount: 1, elements: [recognized([{ text: 'Kündigung', box: BOX }])], ...more },
    DEFAULT_LIMITS,
  );

/** By the turn that they would need to be upright. */
const wordsOf = (pdf, number = 1) =>
  Object.fromEntries(withPdf(pdf, (opened) => withPage(opened, number, readTextLayer)).words);
const textOf = (pdf, number) =>
  Object.values(wordsOf(pdf, number))
    .flat()
    .map(({ text }) => text)
    .join(' ');
const near = (box) => box.map((edge) => expect.closeTo(edge, 1.6));

/** Where a picture is dark. */
async function inkOf(picture) {
  const { data, info } = await picture.greyscale().raw().toBuffer({ resolveWithObject: true });
  const dark = [...data.keys()].filter((index) => data[index] < 100);
  const xs = [...new Set(dark.map((index) => (index % info.width) / info.width))];
  const ys = [...new Set(dark.map((index) => Math.floor(index / info.width) / info.height))];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

async function expectWordOnInk(pdf) {
  const ink = await inkOf(await pictureOfPdf(pdf, 300));
  expect(wordsOf(pdf)).toEqual({ 0: [expect.objectContaining({ text: 'Kündigung', box: near(ink) })] });
  return ink;
}

describe('a picture', () => {
  const fax = { compression: 'ccittfax4', bitdepth: 1 };
  test.each([
    ['a JPEG', 'image/jpeg', () => page().jpeg()],
    ['a JPEG in CMYK', 'image/jpeg', () => page().toColourspace('cmyk').jpeg()],
    ['a PNG', 'image/png', () => page().png()],
    ['a PNG with a palette', 'image/png', () => page().png({ colours: 4 })],
    ['an interlaced PNG', 'image/png', () => page().png({ progressive: true })],
    ['a transparent PNG', 'image/png', () => page().unflatten().png()],
    ['a fax', 'image/tiff', () => page().toColourspace('b-w').tiff(fax)],
    ['a WebP', 'image/webp', () => page().webp()],
  ])('that is %s looks the same, has its word in place and hardly grows', async (_, mediaType, make) => {
    const original = await make().toBuffer();
    const pdf = await write(original, mediaType);
    expect(await expectWordOnInk(pdf)).toEqual(near(BOX));
    expect(pdf.length).toBeLessThan(original.length + 5000);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'with EXIF orientation %i is shown so, from its own bytes',
    async (orientation) => {
      const jpeg = await page().withMetadata({ orientation }).jpeg().toBuffer();
      const pdf = await write(jpeg, 'image/jpeg');
      expect(await inkOf(await pictureOfPdf(pdf, 300))).toEqual(
        near(await inkOf(sharp(jpeg).autoOrient().resize(200))),
      );
      expect(pdf.includes(jpeg)).toBe(true);
    },
  );

  test('that is a fax with oblong pixels is stretched to its paper, and stays as small', async () => {
    const squeezed = page().resize(600, 200, { fit: 'fill' }).threshold().toColourspace('b-w');
    const original = await squeezed.tiff({ ...fax, xres: 8, yres: 4 }).toBuffer();
    const pdf = await write(original, 'image/tiff');
    const { width, height } = (await PDFDocument.load(new Uint8Array(pdf))).getPage(0).getSize();
    expect([width / height, pdf.includes('CCITTFaxDecode')]).toEqual([expect.closeTo(1.5), true]);
    expect(await expectWordOnInk(pdf)).toEqual(near(BOX));
  });

  test('that was taken from the side is made straight, as its preview is', async () => {
    const photo = await page().jpeg().toBuffer();
    const correction = { turn: 0, skew: 2, keystone: 0.3 };
    const box = await inkOf(
      sharp(await renderPreview(photo, { page: 1, longSide: 300, correction }, DEFAULT_LIMITS)),
    );
    const elements = [recognized([{ text: 'Kündigung', box }])];
    expect(
      await expectWordOnInk(await write(photo, 'image/jpeg', { elements, corrections: { 1: correction } })),
    ).toEqual(near(box));
  });

  test('of 300 dpi has the size of its paper', async () => {
    const pdf = await write(await page().withMetadata({ density: 300 }).png().toBuffer(), 'image/png');
    expect((await PDFDocument.load(new Uint8Array(pdf))).getPage(0).getSize()).toEqual({
      width: 144,
      height: 96,
    });
  });
});

describe('a scanned PDF', () => {
  const scanOf = async (picture) => pdfOfPictures([await picture.jpeg().toBuffer()]);
  async function edited(bytes, edit) {
    const pdf = await PDFDocument.load(new Uint8Array(bytes));
    await edit(pdf.getPage(0));
    return Buffer.from(await pdf.save());
  }

  test.each([
    [90, 0, 0],
    [180, 0, 0],
    [0, 4, 0],
    [270, -3, 90],
  ])(
    'that needs a turn of %i° and %i° more, and states %i°, is upright with its word in place',
    async (turn, skew, stated) => {
      const crooked = page().rotate(-turn - skew - stated, { background: 'white' });
      const scan = await edited(await scanOf(crooked), (own) => own.setRotation(degrees(stated)));
      const correction = { turn, skew };
      const box = await inkOf(
        sharp(await renderPreview(scan, { page: 1, longSide: 300, correction }, DEFAULT_LIMITS)),
      );
      const elements = [recognized([{ text: 'Kündigung', box }])];
      const [left, top, right, bottom] = await expectWordOnInk(
        await write(scan, PDF, { elements, corrections: { 1: correction } }),
      );
      expect([left < 0.25, top < 0.3, bottom - top < 0.11, right - left > 0.24]).toEqual([
        true,
        true,
        true,
        true,
      ]);
    },
  );

  test('that is cropped, and ends with its coordinates changed, has its word in place', async () => {
    const scan = await edited(await scanOf(page()), (own) => {
      own.setCropBox(7.2, 48, 72, 48);
      own.pushOperators(PDFOperator.of('q q 3 0 0 3 9 9 cm q'));
    });
    await expectWordOnInk(
      await write(scan, PDF, { elements: [recognized([{ text: 'Kündigung', box: [0.1, 0.4, 0.7, 0.6] }])] }),
    );
  });

  test.each([
    ['invisible', (own) => own.pushOperators(PDFOperator.of('3 Tr')), () => undefined],
    [
      'covered',
      () => undefined,
      async (own, jpeg) => own.drawImage(await own.doc.embedJpg(jpeg), own.getSize()),
    ],
  ])("loses a scanner's own %s text", async (_, before, after) => {
    const jpeg = new Uint8Array(await page().jpeg().toBuffer());
    const scan = await edited(await scanOf(page()), async (own) => {
      before(own);
      own.drawText('Kiindlgunq', { x: 20, y: 20, size: 8 });
      await after(own, jpeg);
    });
    expect(textOf(scan)).toBe('Kiindlgunq');
    const pdf = await write(scan, PDF);
    expect(await expectWordOnInk(pdf)).toEqual(near(BOX));
    expect(pdf.length).toBeLessThan(scan.length + 3000);
  });

  test('loses old text that lies in a form', async () => {
    const layer = await edited(await scanOf(page()), (own) => {
      own.pushOperators(PDFOperator.of('3 Tr'));
      own.drawText('Kiindlgunq', { x: 20, y: 20, size: 8 });
    });
    const scan = await edited(await scanOf(page()), async (own) =>
      own.drawPage((await own.doc.embedPdf(new Uint8Array(layer)))[0]),
    );
    expect(await expectWordOnInk(await write(scan, PDF))).toEqual(near(BOX));
  });

  test('still shows text that means nothing, which is no longer found', async () => {
    const junk = textPdf('xqzt vbnm');
    const pdf = await write(junk, PDF);
    expect(textOf(pdf)).toBe('Kündigung');
    expect(await inkOf(await pictureOfPdf(pdf, 600))).toEqual(await inkOf(await pictureOfPdf(junk, 600)));
  });

  test('keeps its typed text and its attachments, also if it is copy-protected', async () => {
    const typed = lockedPdf(await withAttachment(textPdf('Received in May'), 'factur-x.xml', '<a/>'), '');
    const elements = [
      ...(await parseDocument(typed)).elements,
      recognized([{ text: 'Kündigung', box: BOX }]),
    ];
    const pdf = await write(typed, PDF, { elements });
    expect(textOf(pdf)).toBe('Kündigung Received in May');
    expect((await parseDocument(pdf)).xml).toEqual([{ name: 'factur-x.xml', text: '<a/>' }]);
  });

  test('in which nothing was recognised is given back as it is', async () => {
    const typed = textPdf('Received in May');
    const attached = { ...recognized([{ text: 'Attached', box: BOX }]), part: 'scan.png' };
    expect(await write(typed, PDF, { elements: [...(await parseDocument(typed)).elements, attached] })).toBe(
      typed,
    );
  });

  test('takes any script, and text that looks like operators', async () => {
    const texts = [')Tj', '\\(', 'Договор', '合同', 'שלום', '𝒳😀'];
    const elements = texts.map((text, row) =>
      recognized([{ text, box: [0.1, 0.1 + row / 8, 0.4, 0.18 + row / 8] }]),
    );
    expect(textOf(await write(await scanOf(page()), PDF, { elements }))).toBe(texts.join(' '));
  });

  test('whose result has no word boxes, as from an outside engine, is searchable on each page', async () => {
    const jpeg = await page().jpeg().toBuffer();
    const elements = [
      { type: 'NarrativeText', text: 'Only a box\nfor both lines', page: 1, box: BOX },
      { type: 'NarrativeText', text: 'No box at all', page: 2 },
    ];
    const pdf = await write(await pdfOfPictures([jpeg, jpeg]), PDF, { pageCount: 2, elements });
    expect([textOf(pdf, 1), textOf(pdf, 2)]).toEqual(['Only a box for both lines', 'No box at all']);
  });
});
