import { type FieldDefinition, MISSING, SURE } from '@dpq/invoices';
import { describe, expect, test } from '@jest/globals';
import { placed, plain, recognised } from '../../invoices/test/pages.ts';
import { field } from '../test/fields.ts';
import { runTrial, shareRight } from '../test/generated/measure.ts';
import { TUNING_WORDINGS } from '../test/generated/tuning-wordings.ts';
import { type Confirmation, learnExample } from './examples/example.ts';
import { type Aids, readOwnFields } from './read-own-fields.ts';

const read = (page: string, wanted: FieldDefinition, aids?: Aids) =>
  readOwnFields(placed(page), [wanted], aids)[wanted.key]!;

describe('by label', () => {
  const options = ['monatlich', 'jährlich'];

  test.each<[string, FieldDefinition, string | null]>([
    ['Kaltmiete          1.780,00 €\nKaution     99,00 €', field('Kaltmiete', 'money'), '1780.00'],
    ['Monthly rent (GBP):  1,250', field('Rent', 'money'), '1250.00'],
    ['Premium      EUR      120.50', field('Premium', 'money'), '120.50'],
    ['Die Kaution nach § 4 beträgt 2.340,00 €.', field('Kaution', 'money'), '2340.00'],
    ['Die Kaution wird verzinst. Die Miete beträgt 780,00 €.', field('Kaution', 'money'), null],
    [
      'Beginn        Ablauf\n01.04.2022    31.03.2027',
      field('End', 'date', { labels: ['Ablauf'] }),
      '2027-03-31',
    ],
    [
      'Das Mietverhältnis beginnt am 1. April 2022 und endet am 31. März\n2027, ohne Kündigung.',
      field('endet am', 'date'),
      '2027-03-31',
    ],
    ['Wohnfläche 74,5 m²', field('Wohnflaeche', 'number'), '74.5'],
    ['Die Laufleistung ist auf 12.000 km begrenzt.', field('Laufleistung', 'number'), '12000'],
    ['Interest: 3.5 %', field('Interest', 'number'), '3.5'],
    ['Die Kündigungsfrist beträgt drei Monate.', field('Kündigungsfrist', 'number'), '3'],
    ['Policy-No.: AB 12/345     Date: 1.2.2025', field('Policy no', 'text'), 'AB 12/345'],
    ['Kostenstelle\n4711 Vertrieb', field('Kostenstelle', 'text'), '4711 Vertrieb'],
    ['Vermieter: Brandt GmbH\nMieter: Dr. Vogel', field('Mieter', 'text'), 'Dr. Vogel'],
    [
      'zwischen der Brandt GmbH (Vermieter) und Frau Anna Schröder (Mieter)',
      field('Mieter', 'text'),
      'Anna Schröder',
    ],
    ['The tenant is liable for all damage.', field('Tenant', 'text'), null],
    ['Furnished: ☐ yes ☒ no', field('Furnished', 'boolean'), 'false'],
    ['☒ Garage    ☐ Keller', field('Garage', 'boolean'), 'true'],
    ['☒ Garage    ☐ Keller', field('Keller', 'boolean'), 'false'],
    ['Haustiere sind nicht erlaubt.', field('Haustiere', 'boolean'), 'false'],
    ['No pets are allowed.', field('Pets', 'boolean'), 'false'],
    ['Zahlweise: ☐ monatlich ☒ jährlich', field('Zahlweise', 'choice', { options }), 'jährlich'],
    ['Zahlweise: vierteljährlich', field('Zahlweise', 'choice', { options }), null],
    ['Kaution: 3 Monatsmieten', field('Kaution', 'money'), null],
    ['Kaution: 3 Kaltmieten (2.340,00 €)', field('Kaution', 'money'), '2340.00'],
    ['Kaution: siehe § 4', field('Kaution', 'money'), null],
    ['Kaution: 10 %', field('Kaution', 'money'), null],
    ['Kaution: 2 500 EUR', field('Kaution', 'money'), '2500.00'],
    ['Kaution: EUR 2.500', field('Kaution', 'money'), '2500.00'],
    ['Deckungssumme: 7,5 Mio. € pauschal', field('Deckungssumme', 'money'), '7500000.00'],
    ['The limit is $2 million a year.', field('Limit', 'money'), '2000000.00'],
    ['Lohnsteuer Klasse: 3', field('Lohnsteuer', 'money'), null],
    ['Tenant\nThe tenant shall keep the premises clean.', field('Tenant', 'text'), null],
    ['Ort, Datum\n____________\nMieter\nAnlage 1', field('Mieter', 'text'), null],
    ['Jane Okafor\njane@example.test · +44 20 7946 0000', field('E-mail', 'text'), 'jane@example.test'],
    ['Jane Okafor\njane@example.test · +44 20 7946 0000', field('Phone', 'text'), '+44 20 7946 0000'],
    ['Phone\nAndroid, iOS', field('Phone', 'text'), null],
  ])('%j', (page, wanted, value) => {
    expect(read(page, wanted).value).toBe(value);
  });

  test('a value has its page and box, and a format without geometry has none', () => {
    const rent = field('Rent', 'money');
    const { Rent } = readOwnFields(placed('Lease', 'Rent        780.00'), [rent]);
    expect(Rent).toMatchObject({ source: 'builtin', page: 2, box: [0.1, 0, 0.15, expect.any(Number)] });
    expect(readOwnFields(plain('Rent\t780.00'), [rent])['Rent']).toMatchObject({
      value: '780.00',
      box: null,
    });
  });

  test('a value is found at the end of a long paragraph of a format without lines', () => {
    const paragraph = `${'The tenant keeps the flat in good order. '.repeat(20)}The deposit is 900.00 in all.`;
    expect(readOwnFields(plain(paragraph), [field('Deposit', 'money')])['Deposit']?.value).toBe('900.00');
  });

  test('the longer of two labels takes the value, and a scan may misspell one', () => {
    const fields = [field('Rent', 'money'), field('Rent deposit', 'money')];
    expect(readOwnFields(recognised('Rent deposlt: 900.00\nRent: 300.00'), fields)).toMatchObject({
      Rent: { value: '300.00', doubt: null },
      'Rent deposit': { value: '900.00' },
    });
  });

  test.each<[string, FieldDefinition]>([
    ['Gross pay     45,600.00    3,800.00', field('Gross pay', 'money')],
    ['Late rent fee: $50.00', field('Rent', 'money')],
    ['Miete: 12,50 €/m² = 937,50 €', field('Miete', 'money')],
    ['Kaution: 2.500\nFee: 3.50', field('Kaution', 'money')],
    ['Beginn / Ablauf: 15.01.2025 / 15.01.2026', field('Ablauf', 'date')],
    ['Ende: unbefristet, Stand 15.04.2022', field('Ende', 'date')],
  ])('the value in %j is not sure', (page, wanted) => {
    expect(read(page, wanted).confidence).toBeLessThan(SURE);
  });

  test('two values under one label, and a date that can be read both ways, are doubted', () => {
    expect(read('Rent: 300.00\nRent: 320.00', field('Rent', 'money')).doubt).toContain('320.00');
    expect(read('End: 03/04/2027', field('End', 'date')).doubt).toContain('2027-03-04');
    expect(read('Start: 03/19/2025\nEnd: 03/04/2027', field('End', 'date'))).toMatchObject({
      value: '2027-03-04',
      doubt: null,
    });
  });
});

describe('by example', () => {
  const end = field('Lease end', 'date');
  const term = (rest: string): string =>
    `§ 2 Mietzeit\nDas Mietverhältnis beginnt am 01.04.2022 und ${rest}.`;
  const taught = (wanted: FieldDefinition, ...newestFirst: [string, Confirmation][]): Aids => ({
    examples: new Map([
      [wanted.key, newestFirst.flatMap(([page, each]) => learnExample(placed(page), wanted, each) ?? [])],
    ]),
  });
  const once = taught(end, [term('endet am 31.03.2027'), { value: '2027-03-31' }]);

  test('one value teaches its place in running text, and is not itself remembered', () => {
    expect(read(term('endet am 30. Juni 2029'), end, once)).toMatchObject({
      value: '2029-06-30',
      source: 'learned',
      page: 1,
    });
    expect(JSON.stringify([...once.examples!])).not.toMatch(/\d\d/);
  });

  test('a document without the value gets no other of its kind', () => {
    expect(read(term('läuft auf unbestimmte Zeit'), end, once)).toEqual(MISSING);
  });

  test('a value that is not in the document teaches nothing', () => {
    expect(learnExample(placed(term('endet am 31.03.2027')), end, { value: '2030-01-01' })).toBeUndefined();
  });

  test('a correction overrules the label and an older example, and a cleared value stays empty', () => {
    const rent = field('Rent', 'money');
    const page = (first: number): string =>
      `Rent: ${first}.00\nPayable each month after the rebate: ${first - 20}.00`;
    const approved: [string, Confirmation] = [page(500), { value: '500.00' }];
    const corrected = taught(rent, [page(600), { value: '580.00', original: '600.00' }], approved);
    expect(read(page(700), rent, corrected).value).toBe('680.00');
    expect(
      read(page(700), rent, taught(rent, [page(600), { value: null, original: '600.00' }])).value,
    ).toBeNull();
  });

  test('the order of day and month is learned', () => {
    const aids = taught(end, ['It runs through 03/04/2027.', { value: '2027-03-04' }]);
    expect(read('It runs through 05/06/2028.', end, aids)).toMatchObject({
      value: '2028-05-06',
      doubt: null,
    });
  });

  test('a name in the first line, and an address of two lines, are found again', () => {
    const [name, address] = [field('Applicant', 'text'), field('Home', 'text')];
    const first = 'Jane Okafor\nLives at\n1 Mill Road\nLeeds\nWork experience';
    const next = 'Tom van Dyke\nLives at\n22 The Green\nNewcastle upon Tyne\nWork experience';
    expect(read(next, name, taught(name, [first, { value: 'jane okafor' }])).value).toBe('Tom van Dyke');
    expect(read(next, address, taught(address, [first, { value: '1 Mill Road, Leeds' }])).value).toBe(
      '22 The Green, Newcastle upon Tyne',
    );
  });

  test('a first line among other words is doubted', () => {
    const insurer = field('Insurer', 'text');
    const aids = taught(insurer, ['Northern Mutual\nDeclarations', { value: 'Northern Mutual' }]);
    expect(read('Oak Ltd\nDeclarations', insurer, aids)).toMatchObject({ value: 'Oak Ltd', doubt: null });
    expect(read('Policy Schedule\nInsured', insurer, aids).doubt).toContain('among other words');
  });

  test('nine in ten values are right after two examples of each wording', () => {
    const wordings = { taught: TUNING_WORDINGS, read: TUNING_WORDINGS };
    expect(shareRight(runTrial({ ...wordings, examplesEach: 2, documentsEach: 2, seed: 1 }))).toBeGreaterThan(
      0.9,
    );
  });
});

describe("a model's value", () => {
  const page = 'Rent: 780.00\nThe tenant pays 2,340.00 on 03/04/2027.';
  const claimed = (wanted: FieldDefinition, value: string) =>
    read(page, wanted, {
      proposed: { [wanted.key]: { ...MISSING, value, confidence: 0.7, source: 'openai' } },
    });

  test.each<[string, FieldDefinition, string, object]>([
    ['is sure if the label agrees', field('Rent', 'money'), '780.00', { confidence: 0.95, doubt: null }],
    [
      'gets its box if the text shows it',
      field('Deposit', 'money'),
      '2340.00',
      { confidence: 0.85, page: 1, doubt: null },
    ],
    [
      'is doubted if the text lacks it',
      field('Deposit', 'money'),
      '1.00',
      { confidence: 0.5, doubt: expect.stringContaining('not found') },
    ],
    ['is doubted as part of a word', field('Name', 'text'), 'ten', { confidence: 0.5 }],
    [
      'is doubted if the label gives another',
      field('Rent', 'money'),
      '2340.00',
      { doubt: expect.stringContaining('780.00') },
    ],
    ['is doubted if day and month can be swapped', field('Due', 'date'), '2027-03-04', { confidence: 0.5 }],
    ['is doubted as a yes that nothing bears out', field('Pets', 'boolean'), 'true', { confidence: 0.5 }],
  ])('%s', (_, wanted, value, expected) => {
    expect(claimed(wanted, value)).toMatchObject({ value, source: 'openai', ...expected });
  });
});
