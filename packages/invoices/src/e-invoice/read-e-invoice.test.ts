import { expect, test } from '@jest/globals';
import { ciiInvoice, ublInvoice } from '../../test/e-invoices.ts';
import { placed } from '../../test/pages.ts';
import { mapFields } from '../invoice.ts';
import { readInvoice } from '../read-invoice.ts';
import { readEInvoice } from './read-e-invoice.ts';

const files = (...texts: string[]) => texts.map((text) => ({ name: null, text }));
const withoutDeclaration = ublInvoice().replace(/<\?.*\?>/, '');

test.each([
  ['a UBL invoice', ublInvoice(), false],
  ['a UBL credit note', ublInvoice({ kind: 'CreditNote' }), true],
  [
    'a Peppol envelope',
    `<StandardBusinessDocument><Header/>${withoutDeclaration}</StandardBusinessDocument>`,
    false,
  ],
  ['ZUGFeRD 1', ciiInvoice(1), false],
  ['ZUGFeRD 2', ciiInvoice(2), false],
  ['a CII credit note', ciiInvoice(2, '381'), true],
])('%s is read exactly', (_, xml, isCreditNote) => {
  const invoice = readEInvoice(files('<unrelated/>', xml))!;
  expect(invoice.isCreditNote).toBe(isCreditNote);
  expect(mapFields((name) => invoice.fields[name].value)).toEqual({
    number: 'U-1',
    date: '2025-04-03',
    dueDate: '2025-04-30',
    seller: 'Müller & Söhne GmbH',
    buyer: 'Stadtwerke Au',
    vatId: 'DE812345678',
    iban: 'DE89370400440532013000',
    currency: 'EUR',
    net: '100.00',
    tax: '19.00',
    total: '119.00',
  });
  expect(invoice.lines).toMatchObject([
    { description: 'Schrauben', quantity: '400', unitPrice: '0.25', amount: '100.00' },
  ]);
});

test.each([
  ['is cut off', ublInvoice().slice(0, -20)],
  ['has a DTD', `<!DOCTYPE Invoice [<!ENTITY a "b">]>${withoutDeclaration}`],
  ['has another namespace', ublInvoice().replace('xsd:Invoice-2', 'xsd:Order-2')],
  ['is nested without end', ublInvoice({ number: `${'<a>'.repeat(100)}${'</a>'.repeat(100)}` })],
])('XML that %s is no e-invoice', (_, xml) => {
  expect(readEInvoice(files(xml))).toBeNull();
});

test('a value that is no date or amount is null', () => {
  const { fields } = readEInvoice(files(ublInvoice({ dueDate: '2025-02-30', total: 'NaN' })))!;
  expect([fields.dueDate.value, fields.total.value]).toEqual([null, null]);
});

test('a national account number is not taken for an IBAN', () => {
  const xml = ublInvoice().replace('DE89 3704 0044 0532 0130 00', '5402-9681');
  expect(readEInvoice(files(xml))?.fields.iban.value).toBeNull();
});

test("a PDF's own XML goes before an invoice that is attached as evidence", () => {
  const attached = [
    { name: 'hotel.xml', text: ublInvoice({ number: 'HOTEL' }) },
    { name: 'Factur-X.xml', text: ciiInvoice(2) },
  ];
  expect(readEInvoice(attached)?.fields.number.value).toBe('U-1');
});

test('the XML wins over the pages, which only say where its values stand', () => {
  const elements = placed('Invoice no. 999', 'Total   119,00 €');
  const { fields } = readInvoice({ elements, xml: files(ciiInvoice(2)) });
  expect(fields.number).toMatchObject({ value: 'U-1', confidence: 1, source: 'xml', page: null });
  expect(fields.total).toMatchObject({ value: '119.00', confidence: 1, page: 2 });
});
