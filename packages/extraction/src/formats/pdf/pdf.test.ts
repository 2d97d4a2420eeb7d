import { textPdf } from '@dpq/testing';
import { describe, expect, test } from '@jest/globals';
import { degrees, PDFDocument, PDFName, PDFOperator, StandardFonts } from 'pdf-lib';
import { lockedPdf, pictureOf, pictureOfPdf, scannedPdf, withAttachment } from '../../../test/scans.ts';
import { DraftJoiner } from '../../draft-joiner.ts';
import { DEFAULT_LIMITS } from '../../limits.ts';
import { parseDocument } from '../../parse-document.ts';
import { decryptPdf } from './decrypt.ts';
import { render } from './render.ts';
import { singlePages } from './single-pages.ts';

async function drawPdf(draw, size = [600, 800]) {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage(size);
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold);
  const write = (text, x, y, options = {}) =>
    page.drawText(text, { x, y, size: 10, lineHeight: 13, ...options });
  await draw({ pdf, page, write, bold });
  return Buffer.from(await pdf.save());
}

const typedTexts = async (bytes) =>
  (await parseDocument(bytes)).elements.map(({ type, text }) => [type, text]);

test('a page is read as headers, titles, paragraphs, list items and tables', async () => {
  const bytes = await drawPdf(({ write, bold }) => {
    write('Annual report', 50, 775);
    write('Results', 50, 700, { size: 20 });
    write('Sales rose in every quarter\nof the year.', 50, 670);
    write('Outlook', 50, 630, { font: bold });
    write('• more staff\n• a second shop', 50, 615);
    for (const [row, cells] of [
      ['Item', 'Price'],
      ['Green tea', '4.50'],
    ].entries()) {
      for (const [column, cell] of cells.entries()) write(cell, 50 + 200 * column, 550 - 15 * row);
    }
    write('Page 1', 50, 20);
  });
  expect(await typedTexts(bytes)).toEqual([
    ['Header', 'Annual report'],
    ['Title', 'Results'],
    ['NarrativeText', 'Sales rose in every quarter\nof the year.'],
    ['Title', 'Outlook'],
    ['ListItem', '• more staff'],
    ['ListItem', '• a second shop'],
    ['Table', 'Item\tPrice\nGreen tea\t4.50'],
    ['Footer', 'Page 1'],
  ]);
});

test('columns are read one after the other, even when the file writes them line by line', async () => {
  const column = (side) => [1, 2, 3, 4].map((line) => `line ${line} of the ${side} column`);
  const bytes = await drawPdf(({ write }) => {
    for (const line of [0, 1, 2, 3]) {
      write(column('left')[line], 50, 700 - 13 * line);
      write(column('right')[line], 320, 700 - 13 * line);
    }
  });
  expect((await typedTexts(bytes)).map(([, text]) => text)).toEqual([
    column('left').join('\n'),
    column('right').join('\n'),
  ]);
});

test('a word that a line end has broken is whole again', async () => {
  expect(await typedTexts(textPdf('Die Nebenkostenab-\nrechnung liegt bei.'))).toEqual([
    ['NarrativeText', 'Die Nebenkostenabrechnung\nliegt bei.'],
  ]);
});

test('an accent that is printed over a letter joins it, and one beside a letter does not', async () => {
  const bytes = await drawPdf(({ page, write }) => {
    write('¨', 52, 702.5);
    write('Uber geht´s gut', 50, 700);
    // Within one run of text, as TeX sets a small letter.
    const font = page.node.normalizedEntries().Font.keys()[0];
    page.pushOperators(PDFOperator.of(`BT ${font} 10 Tf 50 687 Td [(M) -111 <A8> 444 (uller)] TJ ET`));
  });
  expect(await typedTexts(bytes)).toEqual([['NarrativeText', 'Über geht´s gut\nMüller']]);
});

/** Draws with the page's own operators, in its first font. */
const operatorsPdf = (operators) =>
  drawPdf(({ page, write }) => {
    write(' ', 0, 0);
    const font = page.node.normalizedEntries().Font.keys()[0];
    page.pushOperators(PDFOperator.of(`BT ${font} 10 Tf 50 700 Td ${operators} ET`));
  });
const spaced = (text) => `[${[...text].map((letter) => `(${letter})`).join(' -350 ')}] TJ`;

test.each([
  ['a heading with spaced letters', spaced('RECHNUNG NR 42'), 'RECHNUNG NR 42'],
  [
    'a last letter that is placed by itself',
    '2.9 Tc (Nort) Tj 0 Tc (h) Tj 2.9 Tc ( Driv) Tj 0 Tc (e) Tj',
    'North Drive',
  ],
  ['variables and digits with gaps for spaces', spaced('abc1234'), 'a b c 1 2 3 4'],
  ['a shadow', '(Annual ) Tj (report) Tj 0.6 -0.6 Td (Annual report) Tj', 'Annual report'],
  ['a word that is said twice', '(that that) Tj', 'that that'],
])('%s is read as it looks', async (_, operators, text) => {
  expect(await typedTexts(await operatorsPdf(operators))).toEqual([[expect.any(String), text]]);
});

test('a ligature whose bytes Ghostscript has swapped is mended', async () => {
  const bytes = await drawPdf(async ({ pdf, write, bold }) => {
    write('o#ice', 50, 700, { font: bold });
    await pdf.flush();
    const map = pdf.context.register(pdf.context.stream('1 beginbfchar <23> <66006600> endbfchar'));
    pdf.context.lookup(bold.ref).set(PDFName.of('ToUnicode'), map);
  });
  expect(await typedTexts(bytes)).toEqual([['Title', 'office']]);
});

test('a visible hyphen stays though its font calls it soft', async () => {
  const bytes = await drawPdf(async ({ pdf, write, bold }) => {
    write('RE-2024-0042 is -5.00.', 50, 700, { font: bold });
    await pdf.flush();
    const map = pdf.context.register(pdf.context.stream('1 beginbfchar <2D> <00AD> endbfchar'));
    pdf.context.lookup(bold.ref).set(PDFName.of('ToUnicode'), map);
  });
  expect(await typedTexts(bytes)).toEqual([['NarrativeText', 'RE-2024-0042 is -5.00.']]);
});

test.each([
  [0, [0.1, 0.125]],
  [90, [0.875, 0.1]],
  [180, [0.9, 0.875]],
  [270, [0.125, 0.9]],
])(
  'on a page turned by %i degrees, words keep their order and boxes follow the preview',
  async (turn, [x, y]) => {
    const bytes = await drawPdf(({ page, write }) => {
      write('first second\nthird', 58, 698);
      page.setRotation(degrees(turn));
    });
    const [element] = (await parseDocument(bytes)).elements;
    const [left, top, right, bottom] = element.lines[0].words[0].box;
    expect(element.text).toBe('first second\nthird');
    expect([left < x, x < right, top < y, y < bottom]).toEqual([true, true, true, true]);
  },
);

test('a form gives what was filled in and ticked, and never a password field', async () => {
  const bytes = await drawPdf(({ pdf, page, write }) => {
    write('Application', 50, 700);
    const form = pdf.getForm();
    const [name, pin] = [form.createTextField('Name'), form.createTextField('PIN')];
    const [ticked, empty] = [form.createCheckBox('Agreed'), form.createCheckBox('Newsletter')];
    name.setText('Jörg Weiß');
    pin.setText('4711');
    pin.enablePassword();
    for (const field of [name, pin, ticked, empty]) field.addToPage(page);
    ticked.check();
  });
  expect((await typedTexts(bytes)).slice(1)).toEqual([
    ['FormField', 'Name: Jörg Weiß'],
    ['FormField', 'Agreed: Yes'],
  ]);
});

test('attached XML is kept as data, and other attachments are read', async () => {
  const bytes = await drawPdf(async ({ pdf, write }) => {
    write('Invoice', 50, 700);
    await pdf.attach(new Uint8Array(Buffer.from('<Invoice>Müller</Invoice>')), 'factur-x.xml');
    await pdf.attach(new Uint8Array(textPdf('Time sheet')), 'hours.pdf');
  });
  const { xml, elements, pageCount } = await parseDocument(bytes);
  expect(xml).toEqual([{ name: 'factur-x.xml', text: '<Invoice>Müller</Invoice>' }]);
  expect(elements.at(-1)).toMatchObject({ text: 'Time sheet', part: 'hours.pdf' });
  expect(pageCount).toBe(1);
});

test('a PDF that is parsed some pages at a time gives the same as at once, under the same limit on text', async () => {
  const pdf = await PDFDocument.load(textPdf('First page', 'Second page', 'Third page'));
  pdf.addPage((await pdf.copyPages(await PDFDocument.load(await scannedPdf('Fourth')), [0]))[0]);
  await pdf.attach(Buffer.from('Enclosed'), 'enclosure.txt');
  const bytes = Buffer.from(await pdf.save());
  const steps = [
    await parseDocument(bytes, { pages: [1, 2] }),
    await parseDocument(bytes, { pages: [3, 4] }),
  ];
  function join(limits) {
    const joiner = new DraftJoiner(limits);
    for (const step of steps) joiner.add(step);
    return joiner.finish();
  }
  expect(steps[0].elements.map(({ text }) => text)).toEqual(['First page', 'Second page']);
  expect(join(DEFAULT_LIMITS)).toEqual(await parseDocument(bytes));
  expect(() => join({ ...DEFAULT_LIMITS, textBytes: 30 })).toThrow(/more text than the limit/);
});

test('attached XML counts against the limit on text', async () => {
  const bytes = await withAttachment(textPdf('Invoice'), 'data.xml', `<a>${'x'.repeat(2000)}</a>`);
  await expect(
    parseDocument(bytes, { limits: { ...DEFAULT_LIMITS, textBytes: 1000 } }),
  ).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
  });
});

test('a damaged page is listed as unread, and the others are read', async () => {
  const pdf = await PDFDocument.load(new Uint8Array(textPdf('First', 'Second', 'Third')));
  pdf.context.delete(pdf.getPage(1).ref);
  const bytes = Buffer.from(await pdf.save({ addDefaultPage: false, updateFieldAppearances: false }));
  expect(await parseDocument(bytes)).toMatchObject({
    elements: [
      { text: 'First', page: 1 },
      { text: 'Third', page: 3 },
    ],
    unread: [{ page: 2, code: 'CORRUPT_FILE' }],
  });
});

test('only the pages that are pictures need OCR', async () => {
  const bytes = await drawPdf(async ({ pdf, write }) => {
    write('Cover letter', 50, 700);
    const picture = await pdf.embedJpg(new Uint8Array(await (await pictureOf('scan')).jpeg().toBuffer()));
    pdf.addPage().drawImage(picture, { width: 500, height: 500 });
    pdf.addPage();
  });
  expect((await parseDocument(bytes)).ocrPages).toEqual([{ path: [], page: 2, position: 1, reason: 'scan' }]);
});

describe('a page-sized picture under a long typed text', () => {
  const PROSE = 'The tenant pays the rent on the third working day of every month.\n';
  async function needsOcr(drawPicture, typedAt) {
    const jpeg = await (await pictureOfPdf(await drawPdf(drawPicture), 1600)).jpeg().toBuffer();
    const bytes = await drawPdf(async ({ pdf, page, write }) => {
      page.drawImage(await pdf.embedJpg(new Uint8Array(jpeg)), page.getSize());
      write(PROSE.repeat(7), 70, typedAt);
    });
    return (await parseDocument(bytes)).ocrPages.length === 1;
  }
  const letter = ({ write }) => write(PROSE.repeat(7), 70, 500);

  test.each([
    ['a stamp', letter, 650],
    ['a footer', ({ write }) => write(PROSE.repeat(7), 70, 770), 100],
  ])('is read if it is a scan and the text %s', async (_, scan, typedAt) => {
    expect(await needsOcr(scan, typedAt)).toBe(true);
  });

  test('is not if the text says what it shows', async () => {
    expect(await needsOcr(letter, 500)).toBe(false);
  });

  test('is not if it is only a watermark', async () => {
    expect(await needsOcr(({ write }) => write('COPY', 100, 250, { size: 140, opacity: 0.3 }), 550)).toBe(
      false,
    );
  });
});

test('a page that is cut out looks as it did, also out of a copy-protected PDF', async () => {
  const pdf = await PDFDocument.load(new Uint8Array(await scannedPdf('First', 'Second')));
  pdf.getPage(1).setRotation(degrees(90));
  const bytes = lockedPdf(await pdf.save(), '');
  const draw = (file, page) => render({ bytes: file }, page, { for: 'display', longSide: 200 }).data;
  expect(draw(singlePages(bytes, [2]).get(2), 1).equals(draw(bytes, 2))).toBe(true);
});

test('pages that share their pictures are not cut out', async () => {
  const pdf = await PDFDocument.create();
  const picture = await pdf.embedJpg(
    new Uint8Array(await (await pictureOf('Shared')).jpeg({ quality: 100 }).toBuffer()),
  );
  const pages = Array.from({ length: 20 }, (_, index) => index + 1);
  pages.forEach(() => pdf.addPage().drawImage(picture));
  expect(singlePages(Buffer.from(await pdf.save()), pages).size).toBe(0);
});

test('a PDF with a password is refused, and its decrypted copy is readable', async () => {
  const locked = lockedPdf(textPdf('Payslip'), 'süß & sauer');
  await expect(parseDocument(locked)).rejects.toMatchObject({ code: 'PASSWORD_PROTECTED' });
  expect(() => decryptPdf(locked, 'wrong')).toThrow('The password does not open the PDF.');
  const copy = decryptPdf(locked, 'süß & sauer');
  expect(copy.includes('/Encrypt')).toBe(false);
  expect(await typedTexts(copy)).toEqual([['NarrativeText', 'Payslip']]);
});

test('a PDF that only forbids copying is read', async () => {
  expect(await typedTexts(lockedPdf(textPdf('Terms'), ''))).toEqual([['NarrativeText', 'Terms']]);
});

test('a truncated PDF is corrupt', async () => {
  await expect(parseDocument(textPdf('Letter').subarray(0, 120))).rejects.toMatchObject({
    code: 'CORRUPT_FILE',
  });
});

test('a PDF with too many pages is refused with the limit', async () => {
  await expect(
    parseDocument(textPdf('a', 'b', 'c'), { limits: { ...DEFAULT_LIMITS, pages: 2 } }),
  ).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: 'The document has more pages than the limit of 2.',
  });
});

test('the pages of a PDF with layers are not copied', async () => {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage();
  page.drawText('Plan');
  const layer = pdf.context.register(pdf.context.obj({ Type: 'OCG' }));
  page.node
    .normalizedEntries()
    .Resources.set(pdf.context.obj('Properties'), pdf.context.obj({ Draft: layer }));
  expect(singlePages(Buffer.from(await pdf.save()), [1]).size).toBe(0);
});
