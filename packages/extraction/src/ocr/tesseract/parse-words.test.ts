import { expect, test } from '@jest/globals';
import { parseWords } from './parse-words.ts';

/** Each line is its text, Tesseract's confidence and its height. */
function kept(...lines) {
  const rows = lines.flatMap(([text, confidence, height = 30], index) => {
    const row = (level, word) =>
      [level, 1, 1, 1, index, 1, 10, 100 * index, 90, height, confidence, word].join('\t');
    return [row(4, ''), ...text.split(' ').map((word) => row(5, word))];
  });
  return parseWords(rows.join('\n'), { width: 1000, height: 1000 })
    .words.map((word) => word.text)
    .join(' ');
}

const SURE = [
  ['Terms', 95],
  ['and', 95],
  ['conditions', 95],
];

test('a doubtful line is kept among sure ones of its size', () => {
  expect(kept(...SURE, ['Annex 4', 10], ['4711', 10])).toBe('Terms and conditions Annex 4 4711');
});

test('doubtful marks are left out: without a word, of another size, or on a page of them', () => {
  expect(kept(...SURE, ['~ ee iW', 10], ['Ween', 10, 90])).toBe('Terms and conditions');
  expect(kept(['Exit', 95], ['Ween', 10], ['aera', 20])).toBe('Exit');
});
