import { expect, test } from '@jest/globals';
import { ciiInvoice, ublInvoice } from '../../test/e-invoices.ts';
import { placed } from '../../test/pages.ts';
import { mapFields } from '../invoice.ts';
import { readInvoice } from '../read-invoice.ts';
import { toResult } from '../result.ts';
import { readEInvoice } from './read-e-invoice.ts';
import { withReadableInvoices } from './readable-page.ts';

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
  ['a self-billed factored credit note', ciiInvoice(2, '502'), true],
  ['a credit note for a prepayment', ciiInvoice(2, '503'), true],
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
    amountDue: '19.00',
    orderNumber: 'ORDER-9',
    customerNumber: 'K-4',
    serviceStart: '2025-03-01',
    serviceEnd: '2025-03-31',
  });
  expect(invoice.taxes).toEqual([{ rate: '19', net: '100.00', amount: '19.00' }]);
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

test.each([
  ['IBAN NL91 ABNA 0417 1643 00', 0.5],
  ['IBAN NL91 ABNA 0417 1643 00\nIBAN DE89 3704 0044 0532 0130 00', 1],
  ['IBAN DE89 3704 0044 0532 0180 00', 1],
  ['Invoice', 1],
])("pages that show %j leave the XML's IBAN a confidence of %d", (page, confidence) => {
  const read = readInvoice({ elements: placed(page), xml: files(ciiInvoice(2)) });
  expect(read.fields.iban).toMatchObject({ value: 'DE89370400440532013000', confidence });
  expect(toResult({ read, corrections: {} }).confidence).toBe(confidence);
});

test('the last day of a cash discount is not the due date', () => {
  const early = `<SpecifiedTradePaymentTerms><DueDateDateTime><DateTimeString>20250413</DateTimeString></DueDateDateTime>
    <ApplicableTradePaymentDiscountTerms><CalculationPercent>2</CalculationPercent></ApplicableTradePaymentDiscountTerms>
    </SpecifiedTradePaymentTerms>`;
  const xml = ciiInvoice(2).replace('<SpecifiedTradePaymentTerms>', `${early}$&`);
  expect(readEInvoice(files(xml))?.fields.dueDate.value).toBe('2025-04-30');
});

test('a due date that is given only in words is counted from them, and is not certain', () => {
  const xml = ciiInvoice(2).replace(
    /<DueDateDateTime>.*<\/DueDateDateTime>/,
    '<Description>10 Tage 2 % Skonto, 30 Tage netto</Description>',
  );
  const { dueDate } = readInvoice({ elements: [], xml: files(xml) }).fields;
  expect(dueDate).toMatchObject({ value: '2025-05-03', source: 'builtin' });
  expect(dueDate.confidence).toBeLessThan(1);
});

test.each([
  ['110.00', true],
  ['111.00', false],
])('lines of 110.00 before an allowance are held against the stated sum of lines, %s', (stated, passes) => {
  const xml = ciiInvoice(2)
    .replace('<LineTotalAmount>100.00', '<LineTotalAmount>110.00')
    .replace('<TaxBasisTotalAmount>', `<LineTotalAmount>${stated}</LineTotalAmount>$&`);
  expect(
    toResult({ read: readInvoice({ elements: [], xml: files(xml) }), corrections: {} }).checks.lines,
  ).toBe(passes);
});

const textOfPage = (name: string | null, xml: string, elements: object[]) =>
  withReadableInvoices({ elements, xml: [{ name, text: xml }] })
    .elements.map(({ text }) => text)
    .join('\n');

test('an XML invoice is set as a page with labels and without codes', () => {
  const text = textOfPage(null, ciiInvoice(2), [{ type: 'UncategorizedText', text: 'U-1\n380', page: null }]);
  expect(text).toContain('Invoice\nNumber\tU-1\nDate\t2025-04-03');
  expect(text).toContain('Buyer\nStadtwerke Au\nDorfstraße 2\n79280 Au');
  expect(text).toContain('Schrauben\t400\t0.25 EUR\t100.00 EUR');
  expect(text).toContain('Total\t119.00 EUR');
  expect(text).not.toMatch(/380|20250403/);
});

test("an XML invoice in a mail replaces only its own text, and its notes lose their subject's code", () => {
  const elements = [
    { type: 'NarrativeText', text: 'See attached.', page: null },
    { type: 'UncategorizedText', text: 'bare', page: null, part: 'a.xml' },
  ];
  expect(textOfPage('a.xml', ublInvoice(), elements)).toMatch(
    /^See attached\.\nInvoice\n[^#]*Notes\nEs gelten unsere AGB\./,
  );
});

test('a PDF keeps its own pages', () => {
  expect(textOfPage('factur-x.xml', ciiInvoice(2), placed('Invoice 1'))).toBe('Invoice 1');
});
