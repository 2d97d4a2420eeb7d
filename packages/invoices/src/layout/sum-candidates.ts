import { type FoundAmount, nearlyEqual, sum, toMoney } from '../values/amounts.ts';
import { type Candidate, textBetween, valueBelow, valuesAfter } from './neighbours.ts';
import type { ItemTable } from './read-lines.ts';
import { type Label, labelsOf, moneyIn, type Sheet, type Occurrence } from './sheet.ts';

export interface SumCandidate extends Candidate<FoundAmount> {
  /** The document prints only its parts. */
  isWorkedOut?: true;
}

type SumKind = 'net' | 'tax' | 'total' | 'payable';

const MAX_TAX_ROWS = 5;
const CURRENCY_WORDS = /\b(?:eur|euro|usd|gbp|chf|cad|aud|inr|ttc)\b/g;
const ITEM_COUNT = /(?:for )?\d+ (?:items?|arti[ck][a-z]+|pos[a-z]*)/;
const wordsIn = (text: string): number => text.replace(CURRENCY_WORDS, '').match(/[a-z]{3,}/g)?.length ?? 0;

/** What stands before a total that holds only with a suggested tip, a discount for cash or one tax rate. */
const CONDITION = /\btip\b.*$|\d ?%[^\t]*$/;

export const sizeOf = (amount: { value: string }): number => Math.abs(Number(amount.value));

/** The amounts that follow a label with no words between them, as in `Total  100.00  19.00  119.00`. */
function amountsBeside(label: Occurrence<Label>): FoundAmount[] {
  const { row, found } = label;
  const all = valuesAfter(label, row.amounts);
  const money = all.filter((amount) => amount.looksLikeMoney);
  const [first] = money;
  if (!first) {
    // A round sum may lack both cents and currency, but then nothing else stands beside its label.
    const isBare = (amount: FoundAmount): boolean =>
      wordsIn(textBetween(label, amount)) === 0 &&
      wordsIn(row.folded.slice(amount.end)) === 0 &&
      sizeOf(amount) < 1e7;
    return all.length === 1 && found.value.kind !== 'tax' ? all.filter(isBare) : [];
  }
  if (wordsIn(textBetween(label, first)) > (found.value.weight > 1 ? 5 : 0)) return [];
  return money.filter((amount) => wordsIn(row.folded.slice(first.end, amount.start)) === 0);
}

/** A table of tax rates has one row for each rate, and perhaps a last one for their sum. */
function columnSum(sheet: Sheet, top: Occurrence<FoundAmount>): Occurrence<FoundAmount> {
  const width = moneyIn(top.row).length;
  const position = moneyIn(top.row).indexOf(top.found);
  const values = [top.found.value];
  for (const row of sheet.rows.slice(top.row.index + 1, top.row.index + MAX_TAX_ROWS)) {
    const found = moneyIn(row)[position];
    if (!found || width < 2 || moneyIn(row).length !== width) break;
    if (nearlyEqual(sum(values), found.value)) return { row, found };
    values.push(found.value);
  }
  return { row: top.row, found: { ...top.found, value: toMoney(sum(values)) ?? top.found.value } };
}

function candidatesAt(sheet: Sheet, label: Occurrence<Label>): SumCandidate[] {
  const { kind, weight, isCommonWord } = label.found.value;
  const amounts = amountsBeside(label);
  const [first] = amounts;
  if (!first) {
    const below = valueBelow(sheet, label, moneyIn);
    if (!below) return [];
    const column = { ...columnSum(sheet, below), weight: weight - 0.75 };
    // The rows below the first may be instalments instead of further tax rates.
    return kind === 'net' || kind === 'tax' ? [column, { ...below, weight: weight - 2 }] : [column];
  }
  // `Total usage charges` is the total of something else.
  const [qualifier = ''] = textBetween(label, first).replace(ITEM_COUNT, '').split('\t');
  const isQualified = isCommonWord && wordsIn(qualifier) > 0;
  const isConditional =
    (kind === 'total' || kind === 'payable') && CONDITION.test(label.row.folded.slice(0, label.found.start));
  const doubt = (isQualified || isConditional ? 1.5 : 0) + (first.looksLikeMoney ? 0 : 1.5);
  const bySize = amounts.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const likeliest = kind === 'tax' ? bySize[0] : bySize.at(-1);
  return amounts.map((found) => ({
    row: label.row,
    found,
    weight: weight - doubt - (found === likeliest ? 0 : 2),
  }));
}

/** Every amount that a label of this kind points to, outside the table of items. */
export function sumCandidates(sheet: Sheet, table: ItemTable, kind: SumKind): SumCandidate[] {
  return labelsOf(sheet, kind)
    .filter((label) => !table.rows.has(label.row))
    .flatMap((label) => candidatesAt(sheet, label));
}
