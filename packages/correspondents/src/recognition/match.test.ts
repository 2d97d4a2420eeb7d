import { expect, test } from '@jest/globals';
import { lettersOf, spellingOf } from '../names.ts';
import { keysToLookUp, keysToStore } from './evidence.ts';
import { rankCandidates } from './match.ts';

const NOTHING = {
  name: null,
  confidence: 0.95,
  otherNames: [],
  vatId: null,
  iban: null,
  domains: [],
  numbers: [],
  letters: '',
  isMail: false,
};
const KNOWN = {
  name: 'Müller & Söhne Aufzüge GmbH',
  vatId: 'DE811907980',
  iban: 'DE89370400440532013000',
  domains: ['lift.example'],
  numbers: ['0203555012'],
};
const OTHER = 'Blitzblank Reinigung';

/** The name of the earlier document whose correspondent the new one gets. */
function recognize(shown, earlier = [KNOWN]) {
  const evidence = { ...NOTHING, ...shown };
  const candidates = [...Map.groupBy(earlier, ({ name }) => name)].map(([name, documents]) => ({
    id: name,
    nameKey: spellingOf(name),
    nameSource: 'read',
    nameConfidence: 0.95,
    keys: documents.flatMap((each) => keysToStore({ ...NOTHING, ...each })),
  }));
  const hits = earlier.flatMap((each) =>
    keysToStore({ ...NOTHING, ...each })
      .filter((key) => keysToLookUp(evidence).includes(key))
      .map((key) => ({ key, correspondentId: each.name, confirmed: each.confirmed ?? false })),
  );
  return rankCandidates(evidence, candidates, hits)[0]?.correspondent.id;
}

test.each([
  ['its VAT id under another name', { name: OTHER, vatId: KNOWN.vatId }],
  ['its IBAN under another name', { name: OTHER, iban: KNOWN.iban }],
  ['a mail from one of its people', { name: 'Kim Weber', domains: KNOWN.domains, isMail: true }],
  [
    'its telephone number under an illegible name',
    { name: 'Mii11 x', confidence: 0.3, numbers: KNOWN.numbers },
  ],
  ['another spelling and legal form', { name: 'MUELLER UND SOEHNE AUFZUEGE GmbH & Co. KG' }],
  ['a misread letter in a scan', { name: 'Müller & Söhne Aufzüqe', confidence: 0.8 }],
  ['a misread VAT id', { name: KNOWN.name, vatId: 'DE811907930' }],
  ['a new VAT id beside its name and IBAN', { name: KNOWN.name, iban: KNOWN.iban, vatId: 'DE136695976' }],
])('a sender is recognised by %s', (_title, shown) => {
  expect(recognize(shown)).toBe(KNOWN.name);
});

test.each([
  ['a namesake with another VAT id', { name: KNOWN.name, vatId: 'DE136695976' }],
  ['a typed name that differs by a letter', { name: 'Möller & Söhne Aufzüge GmbH' }],
  ['another client of its factoring bank', { name: OTHER, iban: KNOWN.iban, vatId: 'DE136695976' }],
  ['another user of its billing software', { name: OTHER, domains: KNOWN.domains }],
  [
    "a firm on whose invoice the same buyer's VAT id was misread",
    { name: OTHER, vatId: KNOWN.vatId, domains: ['clean.example'] },
  ],
  ['a letter that only mentions it', { name: OTHER, otherNames: [KNOWN.name] }],
])('a sender is not mistaken for %s', (_title, shown) => {
  expect(recognize(shown)).toBeUndefined();
});

test('a domain that two senders print identifies neither, and a VAT id goes where a person has put it', () => {
  const second = { ...KNOWN, name: OTHER, iban: null, numbers: [], confirmed: true };
  expect(recognize({ domains: KNOWN.domains }, [KNOWN, second])).toBeUndefined();
  expect(recognize({ vatId: KNOWN.vatId }, [KNOWN, second])).toBe(OTHER);
});

test('a heading that was misread as the name stands for the sender only where its name is printed too', () => {
  const corrected = { name: OTHER, misreadName: 'Cash Bill', letters: lettersOf(`Cash Bill ${OTHER}`) };
  expect(recognize({ name: 'Cash Bill', letters: corrected.letters }, [corrected])).toBe(OTHER);
  expect(
    recognize({ name: 'Cash Bill', letters: lettersOf('Cash Bill Corner Shop') }, [corrected]),
  ).toBeUndefined();
});

test("one file that showed another firm's VAT id and IBAN does not capture that firm", () => {
  const stray = { vatId: 'DE136695976', iban: 'DE02120300000000202051' };
  expect(recognize({ name: OTHER, ...stray }, [KNOWN, { name: KNOWN.name, ...stray }])).toBeUndefined();
});
