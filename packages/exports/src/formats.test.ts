import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { TenantKey } from '@dpq/keys';
import { describe, expect, test } from '@jest/globals';
import { queryParquet } from '../test/read-parquet.ts';
import { readSheet } from '../test/read-office.ts';
import { EXPORT_FORMATS } from './formats.ts';
import { EXPORTED_FIELDS } from './record.ts';
import type { ExportRecord } from './record.ts';
import { pathChooser } from './zip.ts';
import { openStream, sealStream } from './sealed-stream.ts';

const record = (values: Partial<ExportRecord>): ExportRecord => ({
  documentId: 'id',
  fileName: 'a.pdf',
  docType: 'invoice',
  ...Object.fromEntries(EXPORTED_FIELDS.map((name) => [name, null])),
  confidence: 0.85,
  source: 'builtin',
  corrected: false,
  reviewState: null,
  lines: [],
  ...values,
});

const INVOICE_LAYOUT = { hasInvoiceColumns: true, fields: [] };
const ZIP_OPTIONS = {
  indexFormat: 'csv',
  open: async () => ({ folder: null, fileName: 'a', modifiedAt: new Date(), bytes: Buffer.from('a') }),
};
const line = { description: 'Öl', quantity: '2.5', unitPrice: '0.125', amount: null };
const BATCHES = [
  [record({ seller: '=cmd()', date: '2025-03-30', total: '99999999999999.99', lines: [line, line] })],
  [record({ seller: 'Müller, "M"', total: '-0.10', corrected: true }), record({})],
];

describe('Parquet', () => {
  const query = async (sql: string, batches = BATCHES) =>
    queryParquet(await buffer(EXPORT_FORMATS.parquet.write(batches, INVOICE_LAYOUT)), sql);

  test('has real decimals, dates and nested lines', async () => {
    expect(
      await query(
        'select typeof(total) a, typeof(date) b, typeof(lines[1].unitPrice) c from invoices limit 1',
      ),
    ).toEqual([{ a: 'DECIMAL(23,8)', b: 'DATE', c: 'DECIMAL(23,8)' }]);
  });

  test('keeps every value exactly, across row groups', async () => {
    expect(
      await query('select seller, date, total, corrected, lines[2].unitPrice price from invoices'),
    ).toEqual([
      {
        seller: '=cmd()',
        date: '2025-03-30',
        total: '99999999999999.99000000',
        corrected: false,
        price: '0.12500000',
      },
      { seller: 'Müller, "M"', date: null, total: '-0.10000000', corrected: true, price: null },
      { seller: null, date: null, total: null, corrected: false, price: null },
    ]);
  });

  test('has statistics that let a reader find a negative amount', async () => {
    expect(await query('select count(*)::int n from invoices where total < 0')).toEqual([{ n: 1 }]);
  });

  test('is a valid file without rows', async () => {
    expect(await query('select total from invoices', [])).toEqual([]);
  });
});

test('JSON Lines has one record a line', async () => {
  const lines = (await text(EXPORT_FORMATS.jsonl.write(BATCHES, INVOICE_LAYOUT))).trimEnd().split('\n');
  expect(lines.map((json) => JSON.parse(json))).toEqual(BATCHES.flat());
});

test('in CSV a formula is inert and a negative amount stays a number', async () => {
  const csv = await text(EXPORT_FORMATS.csv.write(BATCHES, INVOICE_LAYOUT));
  expect(csv).toContain(`,"'=cmd()",`);
  expect(csv).toContain(',"Müller, ""M""",');
  expect(csv).toContain(',-0.10,');
});

test.each(Object.entries(EXPORT_FORMATS))(
  '%s gives out each batch before it asks for the next',
  async (_, format) => {
    let taken = 0;
    function* endless() {
      for (;;) yield [record({ number: String((taken += 1)) })];
    }
    expect(
      await Readable.from(format.write(endless(), INVOICE_LAYOUT, ZIP_OPTIONS), { highWaterMark: 1 })
        .take(3)
        .toArray(),
    ).toHaveLength(3);
    // A workbook is compressed in blocks of 64 KiB, and these batches are tiny.
    expect(taken).toBeLessThan(format === EXPORT_FORMATS.xlsx ? 1000 : 6);
  },
);

describe('an encrypted export', () => {
  const key = new TenantKey(Buffer.alloc(32, 1));
  const seal = () => buffer(sealStream(key, EXPORT_FORMATS.jsonl.write(BATCHES, INVOICE_LAYOUT), 'here'));
  const open = (bytes: Buffer, context = 'here') =>
    text(
      openStream(
        key,
        Readable.from([bytes.subarray(0, 2), bytes.subarray(2, 700), bytes.subarray(700)]),
        context,
      ),
    );

  test('hides its content and opens however it is cut into chunks', async () => {
    const sealed = await seal();
    expect(sealed.includes('Müller')).toBe(false);
    expect(await open(sealed)).toBe(await text(EXPORT_FORMATS.jsonl.write(BATCHES, INVOICE_LAYOUT)));
  });

  test('does not open when it is cut short or moved', async () => {
    const sealed = await seal();
    await expect(open(sealed.subarray(0, 4 + sealed.readUInt32BE()))).rejects.toThrow('ends before');
    await expect(open(sealed, 'there')).rejects.toThrow();
  });
});

describe('for spreadsheets', () => {
  const batches = [
    [record({ number: '007', seller: '=1+1 😀 <b>', date: '2025-03-30', total: '-1234.50' })],
    [record({ number: '1.5', seller: 'a;=b,=c', date: '1850-01-01', total: '99999999999999.99' })],
  ];

  test('CSV with semicolons has decimal commas in numbers only, and no formula', async () => {
    const csv = await text(EXPORT_FORMATS.csv.write(batches, { ...INVOICE_LAYOUT, csvStyle: 'semicolon' }));
    const [, first, second] = csv.split('\r\n');
    expect(first).toMatch(/;"'=1\+1 😀 <b>";.*;-1234,50;0,85;/);
    expect(second).toMatch(/;"1\.5";.*;"a;'=b,'=c";.*;99999999999999,99;/);
  });

  test('XLSX has numbers and dates, and keeps as text what is text or would be changed', async () => {
    const rows = await readSheet(await buffer(EXPORT_FORMATS.xlsx.write(batches, INVOICE_LAYOUT)));
    expect(rows).toMatchObject([
      {
        number: '007',
        seller: '=1+1 😀 <b>',
        date: new Date('2025-03-30'),
        total: -1234.5,
        corrected: false,
      },
      { number: '1.5', date: '1850-01-01', total: '99999999999999.99' },
    ]);
  });

  test('XLSX fails if its rows do', async () => {
    async function* failing() {
      yield batches[0];
      throw new Error('The database is away.');
    }
    await expect(buffer(EXPORT_FORMATS.xlsx.write(failing(), INVOICE_LAYOUT))).rejects.toThrow('is away');
  });
});

test('the paths in a ZIP stay inside it, and clash on no file system', () => {
  const pathOf = pathChooser();
  const files = [
    [null, 'Tax'],
    ['tax', 'a.pdf'],
    ['tax', 'A.PDF'],
    ['tax', 'a (2).pdf'],
    ['../x', 'CON'],
  ];
  expect(files.map(([folder, name]) => pathOf(folder, name))).toEqual([
    'documents/Tax',
    'documents/tax (2)/a.pdf',
    'documents/tax (2)/A (2).PDF',
    'documents/tax (2)/a (2) (2).pdf',
    'documents/_/x/CON_',
  ]);
});
