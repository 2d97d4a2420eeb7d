import { expect, test } from '@jest/globals';
import { decimalMarkOf, findAmounts, toMoney } from './amounts.ts';
import { findCurrencies } from './currencies.ts';
import { findDates } from './dates.ts';
import { fold } from './fold.ts';
import { findIbans, findVatIds } from './identifiers.ts';
import { isSameName } from './names.ts';

const values = <T>(found: { value: T }[]) => found.map(({ value }) => value);

test.each([
  ['1.234,56 €', ['1234.56']],
  ['$1,234.56', ['1234.56']],
  ['1\u202f234,56', ['1234.56']],
  ['CHF 1’234.50', ['1234.50']],
  ['EUR12,00', ['12.00']],
  ['1,23,456.00', ['123456.00']],
  ['1.234.567', ['1234567.00']],
  ['240,-', ['240.00']],
  ['-5,00 and € -6,00 and -$7.00 and 8,00- and −9,00', ['-5.00', '-6.00', '-7.00', '-8.00', '-9.00']],
  ['$10.00 $20.00', ['10.00', '20.00']],
  ['Total.......12.50', ['12.50']],
  ['19% and 7,5 % and 12:30 and A4 and RE-17 and 1.2.3', []],
])('the amounts in %j are %j', (text, expected) => {
  expect(values(findAmounts(fold(text), '.'))).toEqual(expected);
});

test.each([
  ['1.250 € and 3,50 €', '1250.00'],
  ['$1,250 and $3.50', '1250.00'],
  ['1,259 € and 3,50 €', '1.259'],
  ['1.250 EUR', '1250.00'],
  ['EUR 1.250', '1250.00'],
])('the other amounts of %j decide what three digits after a mark mean', (text, expected) => {
  expect(findAmounts(fold(text), decimalMarkOf(fold(text)))[0]?.value).toBe(expected);
});

test.each([
  ['336.9', '336.90'],
  ['+007', '7.00'],
  ['-0.00', '0.00'],
  ['0.1250', '0.125'],
  ['1e3', null],
  ['1,50', null],
  ['9'.repeat(15), null],
])('%j as money is %j', (text, expected) => {
  expect(toMoney(text)).toBe(expected);
});

test.each([
  '2025-03-14',
  '14.03.2025',
  '14. 3. 2025',
  '14.3.25',
  '14/03/2025',
  '3/14/25',
  '14. März 2025',
  '14 mars 2025',
  '14 maart 2025',
  '14th of March, 2025',
  'March 14 , 2025',
  'Mar. 14th 2025',
  '14-MAR-25',
  '14 de marzo de 2025',
  '14 marzo 2025',
  "Mar 14'25",
  '14/03/202510:30',
  '14, 03. 2025',
  '2025-03-14T10:00:00',
])('%j is the 14th of March', (text) => {
  const dates = values(findDates(fold(text))).map((date) => date.dayFirst ?? date.monthFirst);
  expect(dates).toEqual(['2025-03-14']);
});

test.each(['30.02.2025', '201/113/40209', '192.168.1.10', 'RE-2025-03-14', 'March 2025'])(
  '%j is no date',
  (text) => {
    expect(findDates(fold(text))).toEqual([]);
  },
);

test('an IBAN ends where its country says, whatever follows', () => {
  expect(values(findIbans('IBAN: DE89 3704 0044 0532 0130 00 BIC COBADEFF, NL91ABNA0417164300'))).toEqual([
    'DE89370400440532013000',
    'NL91ABNA0417164300',
  ]);
});

test('the start of an IBAN is no VAT id', () => {
  expect(values(findVatIds('DE89 3704 0044 0532 0130 00, BE68 5390 0754 7034, ATU12345678'))).toEqual([
    'ATU12345678',
  ]);
});

test('a currency code that is also a word counts only beside an amount', () => {
  expect(values(findCurrencies('ALL PRICES IN US$, TRY 12.50')).flatMap(({ codes }) => codes)).toEqual([
    'USD',
    'TRY',
  ]);
});

test.each([
  ['RM7.90', 'MYR'],
  ['12,50 zł', 'PLN'],
  ['1 200 Ft', 'HUF'],
  ['₩12,000', 'KRW'],
  ['R$ 9,90', 'BRL'],
  ['R 45.00', 'ZAR'],
  ['Fr. 180.–', 'CHF'],
  ['Amount (KES)', 'KES'],
  ['Fr. 12.03.2025, 4.50 R, 3 ft', undefined],
])('the currency of %j is %s', (text, code) => {
  expect(findCurrencies(text)[0]?.value.codes[0]).toBe(code);
});

test.each([
  ['100. 60', '100.60'],
  ['1,900,00', '1900.00'],
  ['TOTAL12.50SR', '12.50'],
  ['$.78', '0.78'],
])("OCR's %j is %s", (text, expected) => {
  expect(values(findAmounts(fold(text), '.', true))).toEqual([expected]);
});

test.each([
  ['Holzwerk Brandt GmbH', 'HOLZWERK BRANDT GmbH & Co. KG', true],
  ['Lotus Traders Pvt. Ltd.', 'Lotus Traders Private Limited', true],
  ['Holzwerk Brandt', 'Holzwerk Brandl AG', true],
  ['Holzwerk Brandt GmbH', 'Holzwerk Tanner GmbH', false],
])('whether %j and %j are one firm is %s', (a, b, expected) => {
  expect(isSameName(a, b)).toBe(expected);
});
