import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hasTestModels, temporaryFolder, testModelFolder } from '@dpq/testing';
import { describe, expect, test } from '@jest/globals';
import { PDFDocument } from 'pdf-lib';
import { photoOf, pictureOf, pictureOfPdf } from '../../../test/scans.ts';
import { useOcr } from '../../../test/use-ocr.ts';
import { sharp } from '../../pictures/sharp.ts';
import { MODEL_FILES } from './model-files.ts';

const RECEIPT = [
  ['Vollkornbrot geschnitten', '3,49'],
  ['Bergkäse am Stück', '5,20'],
  ['Apfelsaft naturtrüb', '2,19'],
  ['Haferflocken kernig', '1,29'],
  ['Spülmittel Zitrone', '1,85'],
  ['Summe in Euro', '14,02'],
];
const RECEIPT_TEXT = RECEIPT.map((row) => row.join('\t')).join('\n');
const LETTER = 'Hiermit kündige ich den Vertrag\nzum nächstmöglichen Termin.';

async function drawn(size, longSide, draw) {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage(size);
  draw((text, x, y) => page.drawText(text, { x, y, size: 11, lineHeight: 16 }));
  return pictureOfPdf(await pdf.save(), longSide);
}

const receipt = () =>
  drawn([240, 130], 640, (write) =>
    RECEIPT.forEach(([name, price], row) => [
      write(name, 14, 105 - 17 * row),
      write(price, 195, 105 - 17 * row),
    ]),
  );

(hasTestModels() ? describe : describe.skip)('PP-OCR', () => {
  const { sandbox, extract } = useOcr({ DPQ_MODEL_DIR: testModelFolder() });

  test('gives each word its confidence, and the box that the same word has in a typed PDF', async () => {
    const pdf = await PDFDocument.create();
    pdf.addPage([260, 72]).drawText(LETTER, { x: 16, y: 44, size: 11, lineHeight: 16 });
    const bytes = await pdf.save();
    const scan = await extract(await (await pictureOfPdf(bytes, 800)).png().toBuffer());
    expect(scan).toMatchObject({ text: LETTER, recognizers: { paddle: 1 }, corrections: {} });

    const wordsOf = ({ elements }) => elements.flatMap(({ lines }) => lines.flatMap(({ words }) => words));
    const typed = wordsOf(await extract(bytes));
    for (const [index, { box, confidence }] of wordsOf(scan).entries()) {
      const points = box.map((edge, side) => Math.abs(edge - typed[index].box[side]) * (side % 2 ? 72 : 260));
      expect(Math.max(...points)).toBeLessThan(4.5);
      expect(confidence).toBeGreaterThan(0.8);
    }
  });

  test.each([
    [0, 0.3],
    [37, 0],
    [100, -0.3],
    [200, 0],
  ])(
    'a photo turned by %i degrees with a keystone of %d keeps each price beside its article',
    async (degrees, keystone) => {
      const photo = await (await photoOf(await receipt(), degrees, keystone)).jpeg().toBuffer();
      const { text, corrections } = await extract(photo);
      expect(text).toBe(RECEIPT_TEXT);
      const { turn, skew, keystone: found = 0 } = corrections[1];
      expect(Math.abs(((turn + skew + degrees + 180) % 360) - 180)).toBeLessThan(2);
      expect(Math.sign(found)).toBe(Math.sign(keystone));
    },
  );

  test('the preview of a photo from the side has lost most of its keystone', async () => {
    const photo = await (await photoOf(await receipt(), 10, 0.3)).jpeg().toBuffer();
    const first = await extract(photo);
    const preview = await sandbox.renderPreview(photo, {
      page: 1,
      longSide: 1600,
      correction: first.corrections[1],
    });
    const second = await extract(preview);
    expect(second.text).toBe(RECEIPT_TEXT);
    expect(Math.abs(second.corrections[1]?.keystone ?? 0)).toBeLessThan(0.15);
  });

  test('no digit is lost from a run of equal ones in narrow type', async () => {
    const numbers = 'DE44500100000000111111\nRE-2025-000000017';
    const picture = (await pictureOf(numbers)).resize(650, 277, { fit: 'fill' });
    expect((await extract(await picture.png().toBuffer())).text).toBe(numbers);
  });

  test('pale thermal print is recognised', async () => {
    expect((await extract(await (await receipt()).linear(0.12, 215).jpeg().toBuffer())).text).toBe(
      RECEIPT_TEXT,
    );
  });

  test('a small receipt on an A4 scan with a dark edge is recognised', async () => {
    const small = await (await receipt()).resize(420).png().toBuffer();
    const edge = { create: { width: 30, height: 3508, channels: 3, background: 'black' } };
    const scan = sharp({ create: { width: 2480, height: 3508, channels: 3, background: 'white' } }).composite(
      [
        { input: small, left: 1900, top: 200 },
        { input: edge, left: 0, top: 0 },
      ],
    );
    expect((await extract(await scan.jpeg().toBuffer())).text).toBe(RECEIPT_TEXT);
  });

  test('two columns of prose come one after the other', async () => {
    const column = (who) =>
      ['one', 'two', 'three', 'four'].map((day) => `the ${who} pays on day ${day}`).join('\n');
    const page = await drawn([380, 110], 900, (write) => [
      write(column('tenant'), 14, 85),
      write(column('owner'), 200, 78),
    ]);
    expect((await extract(await page.png().toBuffer())).text).toBe(`${column('tenant')}\n${column('owner')}`);
  });

  test('a clean scan of prose goes to Tesseract, and one of a table does not', async () => {
    const line = 'The tenant pays the rent on the third working day of every month.';
    const prose = await drawn([400, 400], 1600, (write) => write(Array(6).fill(line).join('\n'), 30, 350));
    expect((await extract(await prose.png().toBuffer())).recognizers).toEqual({ tesseract: 1 });
    const table = await drawn([400, 400], 1600, (write) => {
      for (const x of [30, 220]) write(RECEIPT.map(([name]) => name).join('\n'), x, 350);
    });
    expect((await extract(await table.png().toBuffer())).recognizers).toEqual({ paddle: 1 });
  });

  test('a tenant that has fixed Tesseract gets it', async () => {
    const picture = await (await pictureOf(LETTER)).png().toBuffer();
    expect((await extract(picture, { engine: 'tesseract' })).recognizers).toEqual({ tesseract: 1 });
  });
});

describe('model files that are damaged', () => {
  const folder = temporaryFolder('models');
  for (const { path } of Object.values(MODEL_FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), 'version https://git-lfs.github.com/spec/v1');
  }
  const { extract } = useOcr({ DPQ_MODEL_DIR: folder });
  const picture = async () => (await pictureOf(LETTER)).png().toBuffer();

  test('are named as the cause when PP-OCR is the fixed engine', async () => {
    await expect(extract(await picture(), { engine: 'paddle' })).rejects.toMatchObject({
      code: 'DEPENDENCY_DOWN',
      message: 'The OCR models in DPQ_MODEL_DIR cannot be loaded.',
    });
  });
});
