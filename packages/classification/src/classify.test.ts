import { describe, expect, test } from '@jest/globals';
import { ublInvoice } from '../../invoices/test/e-invoices.ts';
import { LAYOUTS } from '../../invoices/test/layouts.ts';
import { placed, plain } from '../../invoices/test/pages.ts';
import { TRADE_LAYOUTS } from '../../invoices/test/trade-layouts.ts';
import { classify } from './classify.ts';
import type { Rule } from './rules.ts';

const typeOf = (text: string, rules: Rule[] = [], fileName = 'scan.pdf') =>
  classify({ elements: plain(text), xml: [] }, fileName, rules).docType;

test.each(LAYOUTS)('$title has the type $docType', ({ page, docType }) => {
  expect(classify({ elements: placed(page), xml: [] }, 'scan.pdf', []).docType).toBe(docType);
});

// Many are both at once, such as a till's tax invoice. Either type gets its fields read.
test.each(TRADE_LAYOUTS)('$title is an invoice or a receipt', ({ page }) => {
  expect(classify({ elements: placed(page), xml: [] }, 'scan.pdf', []).docType).toMatch(
    /^(invoice|receipt)$/,
  );
});

test.each([
  ['credit_note', 'Credit Note\nCredit note no. 4 for invoice no. 17\nInvoice date 2 May 2025\nTotal £12.00'],
  ['receipt', 'Quittung\nBetrag 20,00 € dankend erhalten'],
  ['contract', 'Service Agreement\nThe parties agree that this agreement is governed by Irish law.'],
  ['contract', 'Arbeitsvertrag\nDie Parteien vereinbaren: Eine Kündigung bedarf der Schriftform.'],
  [
    'lease',
    'Residential Lease Agreement\nThe parties to this agreement: the landlord lets the premises until termination.',
  ],
  [
    'lease',
    'Wohnungsmietvertrag\nDer Vermieter überlässt dem Mieter die Wohnung. Die Kaution beträgt 900,00 €.',
  ],
  ['letter', 'Dear Ms Ito,\nthank you for sending the invoice and the contract so soon.\nYours sincerely'],
  ['letter', 'Sehr geehrter Herr Alt,\nwir bestätigen den Termin.\nMit freundlichen Grüßen'],
  [
    'bank_statement',
    'Account Statement\nOpening balance $10.00\nPayment of invoice no. 7 for ACME\nClosing balance $4.00',
  ],
  [
    'bank_statement',
    'Kontoauszug 3/2025\nAlter Kontostand 10,00 €\nGutschrift\nLastschrift Rechnung Nr. 5\nNeuer Kontostand 4,00 €',
  ],
  ['payslip', 'Payslip\nPay period May\nGross pay £2,000.00\nTax £300.00\nNet pay £1,700.00'],
  ['payslip', 'Gehaltsabrechnung Mai\nSteuerklasse 1\nLohnsteuer 300,00 €\nAuszahlungsbetrag 1.700,00 €'],
  ['insurance', 'Policy Schedule\nPolicy number 77\nPolicyholder: A. Roy\nPremium £90.00'],
  ['insurance', 'Versicherungsschein\nVersicherungsnehmer: A. Roy\nSelbstbeteiligung 150,00 €'],
  ['medical', 'Discharge Summary\nThe patient was given 20 mg daily.\nDiagnosis: asthma'],
  [
    'medical',
    'Arztbrief\nSehr geehrte Kollegin,\nDiagnose: Asthma. Die Patientin erhält 20 mg.\nMit freundlichen Grüßen',
  ],
  ['resume', 'Sam Lee\nWork Experience\nBaker, 2019 to 2024\nEducation\nLeeds College\nSkills\nSourdough'],
  ['resume', 'Lebenslauf\nBerufserfahrung\nBäckerin\nAusbildung'],
  ['report', 'Annual Report 2024\nExecutive Summary\nThis report covers the year.'],
  ['report', 'Prüfbericht\nZusammenfassung\nAlles in Ordnung.\n3. Fazit'],
  ['invoice', 'Dr. med. Alt\nRechnung Nr. 17\nPatient: A. Roy, Diagnose: Asthma\nRechnungsbetrag 80,00 €'],
  ['invoice', 'FACTURA\nNúmero de factura: F-81\nBase imponible 500,00 €\nTotal factura 605,00 €'],
  ['invoice', 'Fattura n. 12 del 3 marzo 2025\nImponibile 100,00\nIVA 22,00\nTotale documento 122,00'],
  [
    'payment_reminder',
    'Zahlungserinnerung\nRechnung Nr. 17 vom 05.03.2025\nRechnungsbetrag 267,16 €\nMahngebühr 5,00 €',
  ],
  [
    'payment_reminder',
    'Second reminder\nInvoice no. 17 is overdue.\nInvoice date 2 May 2025\nAmount due £12.00',
  ],
  [
    'payment_reminder',
    '2. Mahnung\nSehr geehrte Frau Alt,\nunsere Rechnung ist offen.\nMit freundlichen Grüßen',
  ],
  [
    'quote',
    'Angebot Nr. 55\nMenge Einzelpreis\nNetto 100,00 €\nMwSt 19,00 €\nGesamtbetrag 119,00 €\nZahlbar nach Rechnung',
  ],
  [
    'quote',
    'Quotation\nBill to: A. Roy\nQty Unit price\nSubtotal $10.00\nTotal $11.00\nValid until 3 May 2025',
  ],
  ['quote', 'Devis n° 2025-4\nTotal HT 100,00 €\nTVA 20,00 €\nTotal TTC 120,00 €'],
  [
    'order_confirmation',
    'Auftragsbestätigung 88\nAngebot Nr. 55\nLiefertermin 3. Mai\nGesamtbetrag 119,00 €',
  ],
  [
    'order_confirmation',
    'Order confirmation\nThank you for your order.\nTotal £12.00\nAn invoice will follow.',
  ],
  ['delivery_note', 'Lieferschein Nr. 4711\nAuftrag 88\nMenge Bezeichnung\n2 Paletten\nWare erhalten'],
  ['delivery_note', 'Packing slip\nShip to: A. Roy\nQty 2 Chairs'],
  ['invoice', 'Lieferschein Nr. 4711\nAngebot Nr. 55\nRechnung Nr. 17\nMenge 2\nRechnungsbetrag 119,00 €'],
  ['invoice', 'Tax Invoice\nDelivery Note\nQty 2\nTotal $11.00\nA reminder costs $5.00.'],
  ['invoice', 'Lieferschein / Rechnung\nMenge 2\nMwSt 19,00 €\nRechnungsbetrag 119,00 €'],
  ['other', 'Reminder\nThe meeting is at 10:30.'],
  ['other', 'Invoice'],
  ['other', 'Bring the contract and the receipt to the meeting at 10:30, please, and we will see.'],
  ['other', ''],
])('%s: %j', (docType, text) => {
  expect(typeOf(text)).toBe(docType);
});

test('a till receipt without a title is known by its sums', () => {
  const page = 'Corner Deli\nSoup    4.50\nBread    1.50\nAmt    6.00\nVisa    6.00\n03/04/25 12:10';
  expect(classify({ elements: placed(page), xml: [] }, 'scan.pdf', []).docType).toBe('receipt');
});

test('an e-invoice is an invoice whatever its pages say', () => {
  const xml = [{ name: null, text: ublInvoice() }];
  expect(classify({ elements: plain('Lebenslauf\nBerufserfahrung'), xml }, 'a.pdf', [])).toEqual({
    docType: 'invoice',
    confidence: 1,
    isEInvoice: true,
  });
});

describe("a tenant's rule", () => {
  const rule = (changes: Partial<Rule>): Rule => ({
    id: 'rule',
    docType: 'own',
    searchIn: 'text',
    match: 'any',
    phrases: [],
    excludedPhrases: [],
    folder: null,
    ...changes,
  });

  test.each<[string, Partial<Rule>, string]>([
    ['ignores case, accents and line ends', { phrases: ['LIEFERSCHEIN fur'] }, 'own'],
    ['matches whole words', { phrases: ['schein'] }, 'other'],
    ['matches the end of a word after a star', { phrases: ['*schein'] }, 'own'],
    ['can need all phrases', { match: 'all', phrases: ['Lieferschein', 'Zoll'] }, 'other'],
    [
      'is stopped by an excluded phrase',
      { phrases: ['Lieferschein'], excludedPhrases: ['Paletten'] },
      'other',
    ],
    ['can look at the file name', { searchIn: 'fileName', phrases: ['scan'] }, 'own'],
    ['takes a pattern as plain words', { phrases: ['L.*n'] }, 'other'],
  ])('%s', (_, changes, docType) => {
    expect(typeOf('Lieferschein\nfür zwei Paletten', [rule(changes)])).toBe(docType);
  });

  test('goes before the built-in types and before later rules', () => {
    const rules = [rule({ phrases: ['Holzwerk'] }), rule({ phrases: ['Holzwerk'], docType: 'later' })];
    expect(typeOf(LAYOUTS[0]!.page, rules)).toBe('own');
  });
});
