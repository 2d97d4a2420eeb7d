import { expect, test } from '@jest/globals';
import { isPoorLayer } from './hidden-layer.ts';

const LATIN =
  'The tenant pays the rent on the third working day of every month into the account of the owner.';
const recognized = (text) => [{ text, confidence: 0.99 }];

test.each([
  ['Russian', 'Арендатор вносит плату в третий рабочий день'],
  ['Arabic', 'يدفع المستأجر الإيجار في يوم العمل الثالث'],
  ['Greek', 'Ο ενοικιαστής πληρώνει το ενοίκιο'],
])('a layer stays if it has a line of %s that OCR has passed over', (_, line) => {
  expect(isPoorLayer([{ text: `${LATIN}\n${line}` }], recognized(LATIN))).toBe(false);
});

test('stray letters of other scripts do not save a layer', () => {
  const layer = 'The tenant рауѕ the rent оп the third ل ا working day of еѵегу month into the カ account';
  expect(isPoorLayer([{ text: layer }], recognized(LATIN))).toBe(true);
});

test('a layer in another script is judged if OCR knows that script', () => {
  const [layer, picture] = ['Арендатор вноснт нлату в третнй день', 'Арендатор вносит плату в третий день'];
  expect(isPoorLayer([{ text: layer }], recognized(picture))).toBe(true);
});
