import { expect, test } from '@jest/globals';
import { generateDocument, isBill, UNSEEN_SENDERS } from '../test/generated-pages/index.ts';
import { FIELD_NAMES } from './invoice.ts';
import { readInvoice } from './read-invoice.ts';
import { comparable } from './values/fold.ts';

const documents = Array.from({ length: 200 }, (_, index) => generateDocument(UNSEEN_SENDERS + index))
  .filter(isBill)
  .map((document) => ({ ...document, read: readInvoice({ elements: document.elements, xml: [] }) }));

const marks = documents.flatMap(({ truth, read, isRecognised }) =>
  FIELD_NAMES.map((name) => {
    const { value, confidence } = read.fields[name];
    const accepted = [truth[name], name === 'seller' ? truth.brand : null].flatMap((each) => each ?? []);
    const isRight = value !== null && accepted.map(comparable).includes(comparable(value));
    return { name, confidence, isRight, isRecognised, isPrinted: accepted.length > 0 };
  }),
);

const shareRight = (some: typeof marks) => some.filter(({ isRight }) => isRight).length / some.length;

test.each([
  ['typed', false, 0.9],
  ['recognised', true, 0.8],
])('most values on %s pages of senders that the weights never saw are right', (_, isRecognised, least) => {
  expect(
    shareRight(marks.filter((mark) => mark.isPrinted && mark.isRecognised === isRecognised)),
  ).toBeGreaterThan(least);
});

test.each([
  [0.9, 1],
  [0.7, 0.9],
  [0.4, 0.7],
])('values with a confidence from %d to %d are right about that often', (low, high) => {
  const band = marks.filter(({ confidence }) => confidence >= low && confidence < high);
  const mean = band.reduce((sum, { confidence }) => sum + confidence, 0) / band.length;
  expect(shareRight(band)).toBeGreaterThan(mean - (1 - mean) / 2 - 0.01);
  expect(shareRight(band)).toBeLessThan(mean + 0.25);
});

test('the tax of typed pages is given by rate', () => {
  const taxed = documents.filter(({ taxes, isRecognised }) => taxes.length > 0 && !isRecognised);
  const pairs = (taxes: { rate: string; amount: string }[]) =>
    taxes
      .map(({ rate, amount }) => `${rate}:${amount}`)
      .sort()
      .join();
  // Some senders print their tax without its rate.
  expect(
    taxed.filter(({ taxes, read }) => pairs(taxes) === pairs(read.taxes)).length / taxed.length,
  ).toBeGreaterThan(0.6);
  expect(
    taxed.filter(({ taxes, read }) => read.taxes.length > 0 && pairs(taxes) !== pairs(read.taxes)).length /
      taxed.length,
  ).toBeLessThan(0.1);
});
