import { type Found, foundAt } from '../values/fold.ts';
import { type LabelKind, type Topic, VOCABULARY } from './vocabulary.ts';

export interface Label extends Found<LabelKind> {
  topic: Topic;
}

const GROUPS = Object.entries(VOCABULARY).flatMap(([topic, kinds]) =>
  Object.entries(kinds).map(([kind, terms]) => ({ topic: topic as Topic, kind: kind as LabelKind, terms })),
);

/** A label is whole words, but OCR may have set a currency right against it. */
const PATTERNS = GROUPS.flatMap(({ topic, kind, terms }) =>
  terms.map((term) => ({
    topic,
    kind,
    pattern: new RegExp(
      `(?<![a-z])(?:${term.replaceAll(' ', '[-. ]{0,3}')})(?<![-. ])(?:(?<![a-z])|(?![a-z])|(?=(?:eur|usd|chf|rm)\\b))`,
      'g',
    ),
  })),
);

/** The words of the vocabulary that are long enough to be known with one wrong letter. */
const WORDS = new Set([
  ...GROUPS.flatMap(({ terms }) => terms.join(' ').match(/(?<![\\a-z])[a-z]{5,}/g) ?? []),
  ...['betrag', 'summe', 'nummer', 'datum', 'nr'].flatMap((end) =>
    ['gesamt', 'rechnungs', 'netto', 'kunden', 'beleg', 'zwischen'].map((start) => start + end),
  ),
]);

/** Letters that OCR takes for each other. */
const LOOKALIKES = ['il1!t]f', 'oa0ecd', 'mnhw', 'uvy', 's5', 'b8h', 'gq9'];

const withGap = (word: string, index: number): string => `${word.slice(0, index)}?${word.slice(index + 1)}`;

const BY_GAP = new Map(
  [...WORDS].flatMap((word) => [...word].map((_, index) => [withGap(word, index), word])),
);

function respell(word: string): string {
  if (WORDS.has(word)) return word;
  for (const [index, letter] of [...word].entries()) {
    const known = BY_GAP.get(withGap(word, index));
    const isAlike = LOOKALIKES.some(
      (group) => group.includes(letter) && group.includes(known?.[index] ?? ' '),
    );
    if (known && (isAlike || word.length >= 8)) return known;
  }
  return word;
}

/** Folded text with OCR's slips in labels, months and amounts mended. The length stays the same. */
export function withoutSlips(folded: string): string {
  return folded
    .replace(/[a-z\d][a-z\d!\]]{3,22}[a-z!\]]/g, respell)
    .replace(/0ct(?![a-z]{2})|0kt|n0v/g, (month) => month.replace('0', 'o'))
    .replace(/(?<![a-z\d])(?=o?[.,]?\d)[\do]+[.,][\do]{2}(?![a-z\d])/g, (amount) =>
      amount.replaceAll('o', '0'),
    );
}

/** The labels of each of these folded rows, from left to right. */
export function findLabels(rows: readonly string[]): Label[][] {
  // One pass over all rows for each pattern is several times faster than one for each row.
  const text = `${rows.join('\n')}\n`;
  const matches = PATTERNS.flatMap(({ topic, kind, pattern }) => {
    const found: Label[] = [];
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (!match[0].includes('\n')) found.push({ ...foundAt(match, kind), topic });
    }
    return found;
  });
  const isTaken = new Uint8Array(text.length);
  const labels = matches
    .sort(
      (a, b) =>
        b.end - b.start - (a.end - a.start) || Number(b.topic === 'party') - Number(a.topic === 'party'),
    )
    .filter(({ start, end }) => !isTaken.subarray(start, end).includes(1) && isTaken.fill(1, start, end))
    .sort((a, b) => a.start - b.start);

  let [offset, next] = [0, 0];
  return rows.map((row) => {
    const inRow: Label[] = [];
    for (let label = labels[next]; label && label.start < offset + row.length; label = labels[++next]) {
      inRow.push({ ...label, start: label.start - offset, end: label.end - offset });
    }
    offset += row.length + 1;
    return inRow;
  });
}
