import { expect, test } from '@jest/globals';
import { PDFDocument, StandardFonts } from 'pdf-lib';
import { pictureOfPdf } from '../../test/scans.ts';
import { withPage, withPdf } from '../formats/pdf/open.ts';
import { readTextLayer } from '../formats/pdf/text-layer.ts';
import { markBold } from './bold-words.ts';
import { toRaster } from './sharp.ts';

test.each([
  ['black on white', (picture) => picture],
  ['pale and a little blurred', (picture) => picture.blur(0.6).linear(0.4, 120)],
])('bold words are told by their strokes, %s', async (_, wear) => {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([260, 80]);
  page.drawText('Work experience', {
    x: 16,
    y: 55,
    size: 11,
    font: await pdf.embedFont(StandardFonts.HelveticaBold),
  });
  page.drawText('Led a team of SIX in 2020, and built the mill', { x: 16, y: 30, size: 11 });
  const bytes = await pdf.save();
  const { words } = withPdf(bytes, (opened) => withPage(opened, 1, readTextLayer));
  const recognized = words.get(0).map((word) => ({ ...word, bold: undefined }));
  const raster = await toRaster(wear(await pictureOfPdf(bytes, 1000)), false, null);
  expect(markBold(recognized, raster).flatMap(({ text, bold }) => (bold ? text : []))).toEqual([
    'Work',
    'experience',
  ]);
});
