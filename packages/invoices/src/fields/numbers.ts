import { labelFeatures, type Neighbour, neighboursOf } from '../layout/neighbours.ts';
import { cellAt } from '../layout/rows.ts';
import { type MarkedRow, occurrences } from '../layout/sheet.ts';
import { bucket, byPaper, type Candidate, legibility, when } from '../scoring/candidate.ts';
import { comparable, type Found, foundAt, overlap } from '../values/fold.ts';
import { perSheet, type State } from './state.ts';

const MAX_LENGTH = 40;
const HEAD_ROWS = 25;
const MAX_CANDIDATES = 120;

/** Without the digits after a decimal comma, and without a word that follows a stroke. */
const TOKEN = /(?<!\d,?)[a-z\d](?:(?:\w|[\\.-]|\/(?![a-z]{4}))*[a-z\d])?/g;
const PART = String.raw`(?=[\w/.-]*\d)[A-Za-z\d](?:[\w/.-]*[A-Za-z\d])?`;
/** `RE 2025 / 17`. Spaces belong to a number only when it fills the rest of its cell. */
const IN_PIECES = new RegExp(
  String.raw`^(?:[A-Z]{1,4}(?: | ?[-/] ?))?${PART}(?:(?: | ?[-/] ?)(?=\d)${PART}){0,3}$`,
);
const YEAR_AND_COUNTER = /^20\d\d\.\d+$/;

interface Identifier extends Found {
  /** How it was cut out of its row, where that is not simply one word. */
  cut?: 'prefixed' | 'afterPrefix' | 'inPieces' | 'piece';
}

/** The row with its dates, amounts and accounts blanked out. */
function withoutOtherValues(row: MarkedRow): string {
  const money = row.money.filter(
    ({ start, end }) =>
      !YEAR_AND_COUNTER.test(row.folded.slice(start, end)) && !/\w[-/]$/.test(row.folded.slice(0, start)),
  );
  return [...row.dates, ...money, ...row.rates, ...row.ibans, ...row.vatIds, ...row.domains].reduce(
    (text, { start, end }) => text.slice(0, start) + '\t'.repeat(end - start) + text.slice(end),
    row.folded.replace(/(?<!\d)\d\d?:\d\d(?::\d\d)?/g, (time) => '\t'.repeat(time.length)),
  );
}

function identifiersIn(row: MarkedRow): Identifier[] {
  if (!/\d/.test(row.folded)) return [];
  const free = withoutOtherValues(row);
  const between = (start: number, end: number): Found => ({ value: row.text.slice(start, end), start, end });
  const startAfter = (end: number): number => end + (/^[^a-z\d]*/.exec(free.slice(end))?.[0].length ?? 0);
  const words = [...free.matchAll(TOKEN)].flatMap((match): Identifier[] => {
    const { start, end } = foundAt(match, null);
    const label = row.labels.find((each) => each.start <= start && each.end > start);
    if (!label) return [between(start, end)];
    // In `INV-2025-17` the label is the start of the number itself, but not in `No.17`.
    const rest = between(startAfter(label.end), end);
    const isPrefix = label.end - start <= 4 && label.start === start && row.folded[label.end] !== '.';
    return isPrefix
      ? [
          { ...between(start, end), cut: 'prefixed' },
          { ...rest, cut: 'afterPrefix' },
        ]
      : [rest];
  });
  const spaced = [...row.labels.map(({ end }) => end), ...row.cells.map(({ start }) => start)].flatMap(
    (from) => {
      const start = startAfter(from);
      const limit = row.labels.find((label) => label.start > start)?.start ?? Infinity;
      const length =
        /^[^\t]*?(?=[ /-]*(?:\t|$)| (?:vom|du|del|van|of|dated) )/.exec(free.slice(start, limit))?.[0]
          .length ?? 0;
      const found = between(start, start + length);
      const isInLabel = row.labels.some(
        (label) =>
          label.start <= start && label.end > start && (label.topic !== 'number' || label.end - start !== 3),
      );
      return found.value.includes(' ') &&
        !isInLabel &&
        IN_PIECES.test(
          free
            .slice(start, found.end)
            .toUpperCase()
            .replace(/^[A-Z]+/, (letters) => row.text.slice(start, start + letters.length)),
        )
        ? [found]
        : [];
    },
  );
  const pieces = [...new Map(spaced.map((found) => [found.start, found])).values()];
  return [
    ...words.map((word): Identifier =>
      pieces.some((whole) => overlap(whole, word)) ? { ...word, cut: 'piece' } : word,
    ),
    ...pieces.map((whole): Identifier => ({ ...whole, cut: 'inPieces' })),
  ].filter(({ value }) => /\d/.test(value) && value.length <= MAX_LENGTH);
}

function formOf(row: MarkedRow, { value, start, end, cut }: Identifier): string[] {
  const after = row.folded.slice(end, cellAt(row, end).end);
  return [
    bucket('length', value.length, [1, 2, 3, 5, 12, 18]),
    ...(cut ? [cut] : []),
    ...when({
      digitsOnly: /^\d+$/.test(value),
      lettersFirst: /^[A-Z]{1,5}[-/ ]?\d/.test(value),
      smallLetters: /[a-z]{2}/.test(value),
      holdsYear: /20[12]\d/.test(value) && value.length > 5,
      isYear: /^(?:19|20)\d\d$/.test(value),
      beforeDate: row.dates.some(
        (date) =>
          /^[\s,/-]*(?:vo[mn]|du|del|van|of|dated)?\s*$/.test(row.folded.slice(end, date.start)) &&
          date.start > end,
      ),
      beforeWords: /^,? [a-z]{3}/.test(after) && !row.labels.some((label) => label.start === end + 1),
      // In `Shop-ID` and `XY-Nr` the label belongs to the word before it.
      compoundLabel: row.labels.some(
        (label) =>
          label.value === 'bareNumber' &&
          label.end <= start &&
          /[a-z\d][-. ]{0,2}$/.test(row.folded.slice(0, label.start)),
      ),
      moneyRow: row.money.length > 0,
    }),
  ];
}

/** Everything that could be the number of an invoice, an order or a customer. */
const identifiers = perSheet((sheet): Candidate[] => {
  const text = comparable(sheet.folded);
  const isOwn = ({ relation, topic }: Neighbour): boolean => topic === 'number' && relation !== 'row';
  const all = occurrences(sheet, (row) => (row.money.length > 1 ? [] : identifiersIn(row)))
    .slice(0, 5 * MAX_CANDIDATES)
    .map((at) => ({ at, key: comparable(at.found.value), neighbours: neighboursOf(sheet, at, 'number') }))
    .filter(({ key, neighbours }) => neighbours.some(isOwn) || key.length > 3)
    .sort((a, b) => Number(b.neighbours.some(isOwn)) - Number(a.neighbours.some(isOwn)))
    .slice(0, MAX_CANDIDATES);
  const named = all.filter(({ neighbours }) =>
    neighbours.some(({ kind, relation }) => kind === 'invoiceNumber' && relation === 'beside'),
  );
  return all.map(({ at, key, neighbours }) => {
    const isRepeated = key.length > 3 && text.indexOf(key) !== text.lastIndexOf(key);
    const elsewhere = all.filter((other) => other.key === key && other.at.row !== at.row);
    const features = [
      ...labelFeatures(neighbours, 'number'),
      ...new Set(
        elsewhere.flatMap((other) => other.neighbours.filter(isOwn).map(({ kind }) => `also:${kind}`)),
      ),
      ...formOf(at.row, at.found),
      ...legibility(at, isRepeated),
      bucket('row', at.row.index, [HEAD_ROWS]),
      ...when({
        repeated: isRepeated,
        besideInvoiceNumber: named.length > 0 && named.every((other) => other.key !== key),
        laterPage: at.row.page !== sheet.rows[0]?.page,
        // OCR confuses these letters with digits.
        lookalikes: sheet.isRecognised && /[OIl]\d|\d[OIl]|[A-Z][01][A-Z]/.test(at.found.value),
      }),
    ];
    return { value: at.found.value, key, at, features: byPaper(sheet, features) };
  });
});

export function numberCandidates({ sheet, chosen }: State): Candidate[] {
  const taken = [chosen.number?.key, chosen.orderNumber?.key];
  return identifiers(sheet).map((candidate) =>
    taken.includes(candidate.key) ? { ...candidate, features: [...candidate.features, 'taken'] } : candidate,
  );
}
