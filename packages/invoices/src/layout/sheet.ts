import type { Element } from '@dpq/extraction';
import { excerpt } from '../excerpt.ts';
import { decimalMarkOf, findAmounts, findRates, type FoundAmount } from '../values/amounts.ts';
import { findCurrencies, type Mention } from '../values/currencies.ts';
import { findDates, type WrittenDate } from '../values/dates.ts';
import { type Found, overlap } from '../values/fold.ts';
import { findDomains, findIbans, findVatIds } from '../values/identifiers.ts';
import { countriesOf, type Country } from './countries.ts';
import { findLabels, type Label, withoutSlips } from './labels.ts';
import { type Row, toRows } from './rows.ts';
import type { LabelKind } from './vocabulary.ts';

/** A row with the labels and values that stand in it. */
export interface MarkedRow extends Row {
  index: number;
  labels: Label[];
  dates: Found<WrittenDate>[];
  /** Every number that can be an amount. */
  amounts: FoundAmount[];
  /** Those of them that have cents or a currency. */
  money: FoundAmount[];
  rates: Found<number>[];
  currencies: Found<Mention>[];
  ibans: Found[];
  vatIds: Found[];
  domains: Found[];
}

/** A document, prepared for finding values. */
export interface Sheet {
  rows: MarkedRow[];
  folded: string;
  /** It was read by OCR, so any character may be wrong. */
  isRecognised: boolean;
  /** It is as narrow as the paper of a till, whose habits differ from those of letters. */
  isNarrow: boolean;
  countries: Country[];
}

/** A value and where it stands. */
export interface Occurrence<Value extends Found<unknown> = Found> {
  row: MarkedRow;
  found: Value;
}

/** An invoice has its head at the start and its totals at the end; beyond these, the middle is left out. */
const MAX_CHARACTERS = 100_000;
const MAX_ROWS = 1000;
const TILL_CHARACTERS = 64;

function markRows(rows: Row[], isRecognised: boolean): MarkedRow[] {
  const texts = rows.map(({ folded }) => (isRecognised ? withoutSlips(folded) : folded));
  const decimalMark = decimalMarkOf(texts.join('\n'));
  const labelsByRow = findLabels(texts);
  return rows.map((row, index) => {
    const folded = texts[index] ?? '';
    const hasFigures = /\d/.test(folded);
    const [dates, domains] = [findDates(folded), findDomains(row.folded)];
    const [ibans, vatIds] = hasFigures ? [findIbans(row.text), findVatIds(row.text)] : [[], []];
    const taken = [...dates, ...domains, ...ibans, ...vatIds];
    const isFree = (found: Found<unknown>): boolean => !taken.some((other) => overlap(other, found));
    const amounts = hasFigures ? findAmounts(folded, decimalMark, isRecognised).filter(isFree) : [];
    return {
      ...row,
      folded,
      index,
      labels: labelsByRow[index]?.filter(isFree) ?? [],
      dates,
      amounts,
      money: amounts.filter((amount) => amount.looksLikeMoney),
      rates: findRates(folded),
      currencies: findCurrencies(row.text, folded),
      ibans,
      vatIds: vatIds.filter((id) => !ibans.some((iban) => overlap(iban, id))),
      domains,
    };
  });
}

/** Whether the width of the print holds no more characters than a till's paper. */
function isNarrow(rows: Row[]): boolean {
  const words = rows.slice(0, 100).flatMap((row) => row.words.map(({ value }) => value));
  const quantile = (figures: number[], share: number): number =>
    figures.sort((a, b) => a - b)[Math.floor(share * figures.length)] ?? 0;
  const characterWidth = quantile(
    words.map(({ box, text }) => (box[2] - box[0]) / text.length),
    0.5,
  );
  const edge = (side: 0 | 2, share: number): number =>
    quantile(
      words.map(({ box }) => box[side]),
      share,
    );
  return rows[0]?.isPlaced === true && edge(2, 0.98) - edge(0, 0.02) < TILL_CHARACTERS * characterWidth;
}

function prepare(elements: readonly Element[]): Sheet {
  const all = toRows(excerpt(elements, MAX_CHARACTERS / 2, MAX_CHARACTERS / 2));
  all.splice(MAX_ROWS / 2, Math.max(0, all.length - MAX_ROWS));
  // The logo of a typed invoice is recognised too, and does not make it a scan.
  const isRecognised =
    all.filter(({ words }) => words[0]?.value.confidence !== undefined).length > all.length / 3;
  const rows = markRows(all, isRecognised);
  const countryCodes = rows.flatMap(({ ibans, vatIds, domains }) => [
    ...[...ibans, ...vatIds].map(({ value }) => value.slice(0, 2)),
    ...domains.map(({ value }) => value.replace(/.*\./, '').replace('uk', 'gb').toUpperCase()),
  ]);
  return {
    rows,
    folded: rows.map((row) => row.folded).join('\n'),
    isRecognised,
    isNarrow: isNarrow(all),
    countries: countriesOf(all.map((row) => row.text).join('\n'), countryCodes),
  };
}

/** The type, the sender and the fields are read from the same elements one after another. */
const prepared = new WeakMap<readonly Element[], Sheet>();

export function toSheet(elements: readonly Element[]): Sheet {
  const sheet = prepared.get(elements) ?? prepare(elements);
  prepared.set(elements, sheet);
  return sheet;
}

/** Every value that `find` sees in a row, from the top of the document. */
export function occurrences<Value extends Found<unknown>>(
  sheet: Sheet,
  find: (row: MarkedRow) => Value[],
): Occurrence<Value>[] {
  return sheet.rows.flatMap((row) => find(row).map((found) => ({ row, found })));
}

export function hasLabel(row: MarkedRow | undefined, ...kinds: LabelKind[]): boolean {
  return row?.labels.some((label) => kinds.includes(label.value)) ?? false;
}
