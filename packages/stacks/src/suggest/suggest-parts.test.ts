import { expect, test } from '@jest/globals';
import { documentsOf, extractionOf, seeded } from '../../test/post.ts';
import { suggestParts } from './suggest-parts.ts';

const invoice = (seller, number, date = '14.03.2025', more = '') =>
  `${seller}\nAmselweg 4\n48143 Münster\n\nRechnung\nRechnungsnummer: ${number}\nRechnungsdatum: ${date}\n\nGesamtbetrag    119,00 €\n${more}`;
const letter = (sender, date) =>
  `${sender}\nAm Hafen 17\n28195 Bremen\n\nBremen, ${date}\n\nSehr geehrte Frau Brandt,\nwir bestätigen den Termin in der nächsten Woche.\nMit freundlichen Grüßen`;
const NOTES =
  'Notes from the visit to the boiler room, which was found dry and in good order throughout the inspection.';
const [WEBER, FALK] = [
  invoice('Weber Haustechnik GmbH', 'RE-1001'),
  invoice('Druckerei Falk GmbH', 'F-77812', '20.04.2025'),
];

const rangesOf = async (pages, more?) =>
  (await suggestParts(extractionOf(pages, more))).ranges.map((range) => range.join('-')).join(' ');

test.each([
  ['two senders', [WEBER, FALK], '1-1 2-2'],
  ['two numbers of one sender on one day', [WEBER, invoice('Weber Haustechnik GmbH', 'RE-1002')], '1-1 2-2'],
  [
    'two letters of one sender',
    [letter('Anna Lindner', '13.05.2025'), letter('Anna Lindner', '20.06.2025')],
    '1-1 2-2',
  ],
  [
    'page numbers that start anew',
    [`${NOTES}\nPage 1 of 2`, `${NOTES}\nPage 2 of 2`, `${NOTES}\nPage 1 of 1`],
    '1-2 3-3',
  ],
  [
    'a reminder after its invoice',
    [WEBER, WEBER.replace('Rechnung\n', 'Mahnung\nSehr geehrte Frau Brandt,\n')],
    '1-1 2-2',
  ],
  ['a blank sheet', [NOTES, NOTES, '', NOTES], '1-2 4-4'],
  ['blank backs between letters', [WEBER, '', FALK, ''], '1-1 3-3'],
  ['a sheet that says it separates', ['Trennblatt', NOTES, 'Separator sheet', NOTES], '2-2 4-4'],
])('a stack is cut at %s', async (_, pages, ranges) => {
  expect(await rangesOf(pages)).toBe(ranges);
});

test.each([
  ['a letterhead that each page repeats', [WEBER, WEBER]],
  ['blank backs', [`${WEBER}Seite 1 von 2`, '', `${NOTES}\nSeite 2 von 2`, '']],
  ['blank backs of unnumbered pages', [NOTES, '', NOTES, '']],
  [
    "another firm's invoice that is counted as page 2",
    [`${WEBER}Seite 1 von 2`, `${letter('Anna Lindner', '13.05.2025')}\nSeite 2 von 2`],
  ],
  [
    'terms with page numbers of their own',
    [`${WEBER}Seite 1 von 1`, `Allgemeine Geschäftsbedingungen\n${NOTES}\nSeite 1 von 1`],
  ],
  ['an enclosed invoice', [letter('Anna Lindner', '13.05.2025'), `Anlage 1\n${FALK}`]],
  [
    'page numbers that start after a cover',
    ['Annual report of the housing cooperative', `${NOTES}\nPage 1 of 2`, `${NOTES}\nPage 2 of 2`],
  ],
])('one document is not cut at %s', async (_, pages) => {
  expect(await rangesOf(pages)).toBe(`1-${pages.length}`);
});

test('a barcode separates if it names a separator or stands alone, and a payment code never does', async () => {
  const withCode = (page, text) =>
    rangesOf([NOTES, page, NOTES], { blankPages: [], codes: [{ page: 2, text }] });
  expect(await withCode(NOTES, 'PATCHT')).toBe('1-1 3-3');
  expect(await withCode('OFFICE-7', 'OFFICE-7')).toBe('1-1 3-3');
  expect(await withCode(NOTES, 'ASN00042')).toBe('1-1 2-3');
  expect(await withCode(NOTES, 'PARCEL-123')).toBe('1-3');
  expect(await withCode('Scan to pay', 'BCD\n002\n1\nSCT')).toBe('1-3');
});

test('a photograph without text stays with its document', async () => {
  expect(await rangesOf([WEBER, '', FALK], { blankPages: [] })).toBe('1-2 3-3');
});

test('a cut gives its reasons, and a blank sheet alone is not sure', async () => {
  const { cuts } = await suggestParts(extractionOf([WEBER, FALK, '', NOTES]));
  expect(cuts).toEqual([
    { page: 2, reasons: ['opening', 'number', 'sender', 'date'], sure: true },
    { page: 4, reasons: ['blankPage'], sure: false },
  ]);
});

test('no made-up document is cut by itself', async () => {
  const documents = documentsOf(seeded(1), 150).filter((pages) => pages.length > 1);
  expect(documents.length).toBeGreaterThan(80);
  for (const pages of documents) expect([await rangesOf(pages), pages]).toEqual([`1-${pages.length}`, pages]);
});

test.each([
  ['on one side', (pages) => pages],
  ['on both sides', (pages) => pages.flatMap((page) => [page, ''])],
])('in made-up stacks scanned %s, 95 of 100 cuts are found and none is wrong', async (_, scanned) => {
  const [wanted, found] = [[], []];
  for (let seed = 1; seed <= 40; seed++) {
    const documents = documentsOf(seeded(seed), 5).map(scanned);
    const starts = documents.map((_, index) => documents.slice(0, index).flat().length + 1).slice(1);
    wanted.push(...starts.map((page) => `${seed}:${page}`));
    found.push(
      ...(await suggestParts(extractionOf(documents.flat()))).cuts.map(({ page }) => `${seed}:${page}`),
    );
  }
  expect(found.filter((cut) => !wanted.includes(cut))).toEqual([]);
  expect(found.length / wanted.length).toBeGreaterThanOrEqual(0.95);
});
