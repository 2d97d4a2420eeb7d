import type { Element } from '@dpq/extraction';
import { expect, test } from '@jest/globals';
import { ublInvoice } from '../test/e-invoices.ts';
import { LAYOUTS } from '../test/layouts.ts';
import { placed, plain } from '../test/pages.ts';
import { readOrigin } from './read-origin.ts';

const mail = (from: string, ...rest: Element[]) => ({
  mediaType: 'message/rfc822',
  xml: [],
  elements: [
    {
      type: 'Header' as const,
      page: null,
      text: `From: ${from}\nTo: post@example.org\nDate: 2025-03-18T08:00:00.000Z`,
    },
    ...rest,
  ],
});

test('an invoice is from its seller, with its identifiers', () => {
  const { sender, date } = readOrigin({
    elements: placed(`${LAYOUTS[0]!.page}\nTel. 0761 554433  www.holzwerk-brandt.example`),
    xml: [],
  });
  expect(sender).toMatchObject({
    name: { value: 'Holzwerk Brandt GmbH' },
    vatIds: ['DE812345678'],
    ibans: ['DE89370400440532013000'],
    domains: ['holzwerk-brandt.example'],
    numbers: ['0761554433'],
  });
  expect(date.value).toBe('2025-03-03');
});

test('a letter is from whoever heads and signs it, and has the date of its dateline, not of its text', () => {
  const letter = `
Jonas Albers
Mühlenweg 3
26122 Oldenburg

Wohnbau Nord GmbH
Hafenstraße 9
26122 Oldenburg
                                                                        Oldenburg, 4. Mai 2025
Sehr geehrte Damen und Herren,
hiermit kündige ich meinen Stellplatz fristgerecht zum 31.07.2025 und bitte um eine Bestätigung.
Mit freundlichen Grüßen
Jonas Albers`;
  const { sender, date } = readOrigin({ elements: placed(letter), xml: [] });
  expect([sender.name.value, date.value]).toEqual(['Jonas Albers', '2025-05-04']);
});

test('a mail is from its sender, on the day that it was sent', () => {
  const { sender, date } = readOrigin(
    mail('Ada Okafor <ada@okafor-law.example>', ...plain('See you on 2 May 2025.')),
  );
  expect(sender).toMatchObject({ name: { value: 'Ada Okafor' }, domains: ['okafor-law.example'] });
  expect(date.value).toBe('2025-03-18');
});

test('the domain of a public mail provider names no sender', () => {
  expect(readOrigin(mail('ada@gmail.com')).sender.domains).toEqual([]);
});

test('a forwarded invoice is from its seller, and not from the colleague who forwarded it', () => {
  const attached = placed(LAYOUTS[0]!.page).map((element) => ({ ...element, part: 'invoice.pdf' }));
  const { sender, date } = readOrigin(mail('Kim <kim@lindner.example>', ...attached));
  expect([sender.name.value, sender.domains, date.value]).toEqual(['Holzwerk Brandt GmbH', [], '2025-03-03']);
});

test('an e-invoice gives its sender exactly', () => {
  const { sender, date } = readOrigin({ elements: [], xml: [{ name: null, text: ublInvoice() }] });
  expect(sender).toMatchObject({
    name: { value: 'Müller & Söhne GmbH', confidence: 1 },
    vatIds: ['DE812345678'],
  });
  expect(date.value).toBe('2025-04-03');
});

test("the tenant's own identifiers are never the sender's", () => {
  const own = { vatIds: ['DE812345678'], ibans: ['DE89370400440532013000'] };
  const { sender } = readOrigin({ elements: placed(LAYOUTS[0]!.page), xml: [] }, { own });
  expect([sender.vatIds, sender.ibans]).toEqual([[], []]);
});

test('the heading of a contract is not its sender', () => {
  const contract =
    'Wartungsvertrag\n1. Gegenstand\nDer Auftragnehmer wartet die Anlage zweimal im Jahr.\nKiel, den 10.03.2022';
  const { sender, date } = readOrigin({ elements: placed(contract), xml: [] });
  expect(sender.name.confidence).toBeLessThan(0.4);
  expect(date.value).toBe('2022-03-10');
});

test('a text that names nobody and no day has neither', () => {
  const { sender, date } = readOrigin({
    elements: plain('the boiler makes a noise when it starts, so please have a look'),
    xml: [],
  });
  expect(sender.name.confidence).toBeLessThan(0.3);
  expect(date.value).toBeNull();
});
