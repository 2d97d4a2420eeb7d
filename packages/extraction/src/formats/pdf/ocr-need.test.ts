import { expect, test } from '@jest/globals';
import { ocrNeed } from './ocr-need.ts';

const PROSE = 'The tenant pays the rent on the third working day of every month. '.repeat(8);
const SCAN = { drawings: 1, pictureShare: 1, picturesShowText: () => true };
const LAYER = { ...SCAN, isHidden: true, page: 9 };
const shifted = PROSE.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 29));

test.each([
  ['a blank page', '', {}, 'none'],
  ['a scan', '', { drawings: 1, pictureShare: 1 }, 'replace'],
  ['a typed page', PROSE, {}, 'none'],
  ['the first page of a scan with a hidden layer', PROSE, { ...LAYER, page: 1 }, 'compare'],
  ['a later one', PROSE, LAYER, 'none'],
  ['one with stray Cyrillic letters', `${PROSE} ж`, LAYER, 'compare'],
  ['one whose letters stand alone', [...PROSE].join(' '), LAYER, 'compare'],
  ['one with garbled words', PROSE.replaceAll('working', 'w0rk1ng'), LAYER, 'compare'],
  [
    'such words under the picture',
    PROSE.replaceAll('working', 'w0rk1ng'),
    { ...SCAN, isCovered: true },
    'compare',
  ],
  ['a scan with a long stamp', PROSE, SCAN, 'pictures'],
  ['a letter with a pictured letterhead', PROSE, { ...SCAN, pictureShare: 0.05 }, 'pictures'],
  ['a letter on a background', PROSE, { ...SCAN, picturesShowText: () => false }, 'none'],
  ['a short letter with a logo', 'Dear Sir', { drawings: 1, pictureShare: 0.03 }, 'none'],
  ['a scan with a typed stamp', 'Received 3 May', { drawings: 1, pictureShare: 0.9 }, 'add'],
  ['outlined letters with a typed page number', '7', { drawings: 900 }, 'add'],
  ['a table of contents', `Intro ${'.'.repeat(200)} 3`, {}, 'none'],
  ['a page of figures', '1,204.50 980.00 -13.20 '.repeat(20), {}, 'none'],
  ['Chinese', '甲方应当按照合同约定支付租金。'.repeat(9), {}, 'none'],
  ['private-use characters', '\uE001\uE002\uE003 '.repeat(30), {}, 'replace'],
  ['a font without a character map', '7KH WHQDQW SD\\V', { unmapped: 13 }, 'replace'],
  ['one whose codes are Unicode', PROSE, { unmapped: 400 }, 'none'],
  ['one whose codes are Chinese', '甲方应当按照合同约定支付租金。', { unmapped: 15 }, 'none'],
  ['glyph numbers taken for punctuation', `!"#$ %&'( )+!" `.repeat(20), {}, 'replace'],
  ['glyph numbers taken for letters', shifted, {}, 'replace'],
])('the need for OCR of %s', (_page, text, evidence, need) => {
  const words = text.split(' ').filter(Boolean);
  expect(
    ocrNeed({ words, unmapped: 0, pictureShare: 0, drawings: 0, picturesShowText: () => false, ...evidence }),
  ).toBe(need);
});
