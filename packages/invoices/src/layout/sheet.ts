import type { Element } from '@dpq/extraction';
import { excerpt } from '../excerpt.ts';
import { type DecimalMark, decimalMarkOf, findAmounts, type FoundAmount } from '../values/amounts.ts';
import { findDates, type WrittenDate } from '../values/dates.ts';
import { type Found, foundAt, overlap } from '../values/fold.ts';
import { type Row, toRows } from './rows.ts';
import { type LabelGroup, VOCABULARY } from './vocabulary.ts';

export type Label = Found<LabelGroup>;

/** A row with the labels and values that stand in it. */
export interface MarkedRow extends Row {
  index: number;
  labels: Label[];
  dates: Found<WrittenDate>[];
  amounts: FoundAmount[];
}

/** A document, prepared for finding values by their labels. */
export interface Sheet {
  rows: MarkedRow[];
  text: string;
  folded: string;
  /** Some of it was read by OCR, so any character may be wrong. */
  isRecognised: boolean;
}

/** A value and where it stands. */
export interface Occurrence<Value extends Found<unknown> = Found> {
  row: MarkedRow;
  found: Value;
}

/** An invoice has its head at the start and its totals at the end; beyond these, the middle is left out. */
const MAX_CHARACTERS = 200_000;
const MAX_ROWS = 4000;

const PATTERNS = VOCABULARY.flatMap((group) =>
  group.terms.map((term) => ({
    group,
    pattern: new RegExp(`(?<![a-z])(?:${term})(?:(?<![a-z])|(?![a-z]))`, 'g'),
  })),
);

const OPENS_PHRASE = /(?:^|\t|[\d,;|•·/*)€-] |\d\S* |\*)$/;

function findLabels(folded: string): Label[] {
  const matches = PATTERNS.flatMap(({ group, pattern }) =>
    [...folded.matchAll(pattern)]
      .filter(
        (match) =>
          !group.isCommonWord || OPENS_PHRASE.test(folded.slice(Math.max(0, match.index - 40), match.index)),
      )
      .map((match) => foundAt(match, group)),
  );
  const labels: Label[] = [];
  const length = (label: Label): number => label.end - label.start;
  for (const match of matches.sort((a, b) => length(b) - length(a))) {
    if (!labels.some((label) => overlap(label, match))) labels.push(match);
  }
  return labels.sort((a, b) => a.start - b.start);
}

function mark(row: Row, index: number, decimalMark: DecimalMark): MarkedRow {
  const dates = findDates(row.folded);
  const labels = findLabels(row.folded);
  const amounts = findAmounts(row.folded, decimalMark).filter(
    (amount) => ![...dates, ...labels].some((taken) => overlap(taken, amount)),
  );
  return { ...row, index, labels, dates, amounts };
}

export function toSheet(elements: readonly Element[]): Sheet {
  const rows = toRows(excerpt(elements, MAX_CHARACTERS / 2, MAX_CHARACTERS / 2));
  rows.splice(MAX_ROWS / 2, Math.max(0, rows.length - MAX_ROWS));
  const text = rows.map((row) => row.text).join('\n');
  const decimalMark = decimalMarkOf(text);
  return {
    rows: rows.map((row, index) => mark(row, index, decimalMark)),
    text,
    folded: rows.map((row) => row.folded).join('\n'),
    isRecognised: elements.some((element) => element.confidence !== undefined),
  };
}

/** Every value that `find` sees in a row, from the top of the document. */
export function occurrences<Value extends Found<unknown>>(
  sheet: Sheet,
  find: (row: MarkedRow) => Value[],
): Occurrence<Value>[] {
  return sheet.rows.flatMap((row) => find(row).map((found) => ({ row, found })));
}

export const moneyIn = (row: MarkedRow): FoundAmount[] =>
  row.amounts.filter((amount) => amount.looksLikeMoney);

export function labelsOf(sheet: Sheet, kind: LabelGroup['kind']): Occurrence<Label>[] {
  return occurrences(sheet, (row) => row.labels.filter((label) => label.value.kind === kind));
}
