import { expect, test } from '@jest/globals';
import { generateDocument, UNSEEN_SENDERS } from '../../test/generated-pages/index.ts';
import { placed } from '../../test/pages.ts';
import type { KnownSender } from '../context.ts';
import { readInvoice } from '../read-invoice.ts';
import { learn } from './learn.ts';

const bill = ({ job = 'J-5521', date = '03/04/2025', items = 1 } = {}) =>
  placed(`
Harbor Print LLC
Invoice number: 88${items}0          Job: ${job}
Date: ${date}
${'Posters                    $100.00\n'.repeat(items)}Fee for members            $${items}5.00
Total                      $${items}00.00`);

const read = (elements: ReturnType<typeof bill>, sender: KnownSender) =>
  readInvoice({ elements, xml: [] }, null, { sender }).fields;

test('one correction moves a value to the place that the person chose, however many items there are', () => {
  const lessons = [learn(bill(), { number: 'J-5521', total: '15.00' })];
  const { number, total } = read(bill({ job: 'J-6007', items: 3 }), { lessons });
  expect(number).toMatchObject({ value: 'J-6007', source: 'learned', page: 1 });
  expect(total).toMatchObject({ value: '35.00', source: 'learned' });
});

test('a lesson holds no value of its document, and survives as JSON', () => {
  const lesson = learn(bill(), { number: 'J-5521', total: '100.00', date: '2025-04-03' });
  expect(JSON.stringify(lesson)).not.toMatch(/5521|100\.00|2025/);
  expect(JSON.parse(JSON.stringify(lesson))).toEqual(lesson);
});

test('a corrected date teaches the order of day and month', () => {
  const { dayOrder } = learn(bill(), { date: '2025-04-03' });
  expect(read(bill({ date: '05/06/2025' }), { dayOrder }).date).toMatchObject({
    value: '2025-06-05',
    doubt: null,
  });
});

test('a date that cannot be read in the learned order is read in the other', () => {
  expect(read(bill({ date: '05/26/2025' }), { dayOrder: 'dayFirst' }).date.value).toBe('2025-05-26');
});

test('a field that a person cleared stays empty', () => {
  expect(read(bill({ items: 2 }), { lessons: [learn(bill(), { number: null })] }).number.value).toBeNull();
});

test('a value that the document does not show teaches nothing', () => {
  expect(learn(bill(), { number: 'ELSEWHERE-1', total: '7.77' }).fields).toEqual({});
});

test('a document of another layout is read as if nothing had been learned', () => {
  const lessons = [learn(bill(), { total: '15.00' })];
  const other = placed('Rechnung Nr. 17\nBeratung      80,00 €\nGesamtbetrag      80,00 €');
  expect(read(other, { lessons }).total).toMatchObject({ value: '80.00', source: 'builtin' });
});

test("the sender's confirmed name and its dollar replace the reader's guesses", () => {
  const { seller, currency } = read(bill(), { name: 'Harbor Print', currency: 'CAD' });
  expect(seller).toMatchObject({ value: 'Harbor Print', source: 'learned', page: 1 });
  expect(currency).toMatchObject({ value: 'CAD', source: 'learned' });
});

test('a currency that the document names goes before the usual one', () => {
  const inEuros = placed('Invoice number: 17\nPosters      EUR 80.00\nTotal      EUR 80.00');
  expect(read(inEuros, { currency: 'CAD' }).currency).toMatchObject({ value: 'EUR', source: 'builtin' });
});

test("two confirmed documents make a sender's next ones more often right", () => {
  const names = ['number', 'date', 'total', 'tax', 'customerNumber'] as const;
  const right = { unaided: 0, taught: 0 };
  for (let sender = UNSEEN_SENDERS; sender < UNSEEN_SENDERS + 40; sender += 1) {
    const [next, ...confirmed] = [0, 1, 2].map((document) => generateDocument(sender, document));
    const lessons = confirmed.map(({ elements, truth }) => learn(elements, truth));
    const count = (known: KnownSender) => {
      const fields = read(next!.elements, known);
      return names.filter((name) => fields[name].value === next!.truth[name]).length;
    };
    right.unaided += count({});
    right.taught += count({ lessons, dayOrder: lessons.find(({ dayOrder }) => dayOrder)?.dayOrder });
  }
  expect(right.taught).toBeGreaterThan(right.unaided);
});
