import { expect, test } from '@jest/globals';
import { pageElements } from '../page-elements.ts';
import { NOTHING } from '../recognizer.ts';
import { unreadShareOf } from './unread-lines.ts';

/** A line that is so many times as long as it is thick, and what the model has made of it. */
const line = (length, text) => ({ strip: { length: 20 * length, thickness: 20 }, words: [{ text }] });

const TOTAL = line(10, 'Total 1,190.00 EUR');
const picture = { raster: {}, ink: { strokes: 0, coverage: 0 }, codes: [] };

test.each([
  ['Cyrillic lines of which only a full stop is left', [line(20, '.'), line(10, ''), TOTAL], 0.75, true],
  ['a logo', [line(4, ''), TOTAL], 0, undefined],
  ['a dashed rule on a receipt', [line(10, '-'), TOTAL, TOTAL, TOTAL, TOTAL], 0.2, undefined],
  ['Chinese, whose characters are wide', [line(8, '承租人每月支付租金')], 0, undefined],
  ['no lines', [], 0, undefined],
])('a page with %s', (_, lines, share, isIllegible) => {
  const unreadShare = unreadShareOf(lines);
  expect(unreadShare).toBe(share);
  expect(pageElements({ ...NOTHING, confidence: 0.95, unreadShare }, picture, 1).isIllegible).toBe(
    isIllegible,
  );
});
