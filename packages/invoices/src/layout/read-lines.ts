import Big from 'big.js';
import type { InvoiceLine } from '../invoice.ts';
import { type FoundAmount, nearlyEqual } from '../values/amounts.ts';
import type { Found } from '../values/fold.ts';
import { normalizeLine } from '../values/normalize.ts';
import { boxOf, cellAt, heightOf, placeOf } from './rows.ts';
import type { MarkedRow, Sheet } from './sheet.ts';
import type { LabelKind } from './vocabulary.ts';

const DESCRIPTION =
  /\b(?:descriptions?|items?|products?|services?|details|particulars|activity|title|(?:artikel)?(?:bezeichnung|beschreibung)|artikel|leistung|produkt|designation|libelle|article|produit|prestation|omschrijving|beschrijving|concepto|descripcion|descrizione)\b/;
const QUANTITY =
  /\b(?:qty|quantity|hours|units|menge|anzahl|anz|stunden|qte|quantite|aantal|cantidad|quantita|q\.ta)\b/;
const MONEY =
  /amount|total|price|rate|cost|betrag|preis|gesamt|summe|netto|montant|prix|bedrag|totaal|prijs|import[eo]|precio|prezzo/;
const CARRY_OVER = /ubertrag|(?:carried|brought) forward|a reporter|\b(?:page|seite|pagina) \d/;
const SUM_KINDS = new Set<LabelKind>([
  'net',
  'netTotal',
  'subtotal',
  'tax',
  'taxTotal',
  'includedTax',
  'total',
  'grandTotal',
  'roundedTotal',
  'gross',
  'payable',
]);

function isHeading(row: MarkedRow): boolean {
  const { folded, cells } = row;
  const namesColumns = MONEY.test(folded) && (DESCRIPTION.test(folded) || QUANTITY.test(folded));
  const isWide = cells.length >= 2 || (DESCRIPTION.test(folded) && QUANTITY.test(folded));
  return namesColumns && isWide && row.money.length === 0;
}

/** A row that states a sum: its label opens a cell, and few other words stand with it. */
function isSum(row: MarkedRow): boolean {
  const [first] = row.labels.filter((label) => SUM_KINDS.has(label.value));
  if (!first || !row.amounts.some((amount) => amount.start >= first.end)) return false;
  const before = row.folded.slice(cellAt(row, first.start).start, first.start);
  const after = row.folded.slice(first.end).split('\t')[0] ?? '';
  const opensCell = !/\w/.test(before.replace(/zzgl|plus|\d[\d.,]{0,5} ?%/g, ''));
  return (
    opensCell &&
    row.money.every((amount) => amount.start >= first.end) &&
    (after.match(/[a-z]{4,}/g) ?? []).length < (row.money.length > 2 ? 1 : 3)
  );
}

const headsSums = (row: MarkedRow): boolean =>
  row.money.length === 0 &&
  row.cells.length > 1 &&
  row.labels.filter((label) => SUM_KINDS.has(label.value)).length > 1;

/** The count and the price whose product is the line's amount. */
function factorsOf(amount: Found, others: FoundAmount[]): [FoundAmount, FoundAmount] | undefined {
  const pairs = others.flatMap((a, index) =>
    others.slice(index + 1).map((b): [FoundAmount, FoundAmount] => [a, b]),
  );
  const pair = pairs.findLast(([a, b]) =>
    nearlyEqual(new Big(a.value).times(b.value).toFixed(), amount.value),
  );
  return pair && pair[0].looksLikeMoney && !pair[1].looksLikeMoney ? [pair[1], pair[0]] : pair;
}

function countUnder(
  heading: MarkedRow | undefined,
  row: MarkedRow,
  numbers: FoundAmount[],
): FoundAmount | undefined {
  const title = heading?.cells.find((cell) => QUANTITY.test(heading.folded.slice(cell.start, cell.end)));
  if (!heading || !title) return undefined;
  const [left, , right] = boxOf(heading, title);
  return numbers.find((number) => boxOf(row, number)[0] < right && boxOf(row, number)[2] > left);
}

function toLine(row: MarkedRow, heading: MarkedRow | undefined): InvoiceLine | undefined {
  const amount =
    row.money.at(-1) ?? (heading && row.amounts.find((number) => number.end === row.text.length));
  if (!amount || (heading && row.cells.length < 2)) return undefined;
  const others = row.amounts.filter((other) => other.start < amount.start).slice(-6);
  const [quantity = countUnder(heading, row, others), unitPrice] = factorsOf(amount, others) ?? [];
  const letters = (text: string): number => text.match(/\p{L}/gu)?.length ?? 0;
  const [description = ''] = row.text
    .slice(0, amount.start)
    .split('\t')
    .sort((a, b) => letters(b) - letters(a));
  if (letters(description) < 2) return undefined;
  const values = {
    description,
    quantity: quantity?.value ?? null,
    unitPrice: unitPrice?.value ?? null,
    amount: amount.value,
  };
  return { ...normalizeLine(values), confidence: unitPrice ? 0.8 : 0.6, source: 'builtin', ...placeOf(row) };
}

/** A row of words alone, close under an item and indented like its description, goes on with it. */
function continues(row: MarkedRow, previous: MarkedRow, line: InvoiceLine): boolean {
  const cell = previous.cells.find(({ value }) => line.description?.endsWith(value));
  if (!cell || row.cells.length > 1 || row.page !== previous.page || !row.isPlaced) return false;
  const isAligned = Math.abs(row.box[0] - boxOf(previous, cell)[0]) < 0.02;
  return isAligned && row.box[1] - previous.box[3] < heightOf(row.box);
}

/** The items under a row of column headings; on a till receipt, which has none, those above the first sum. */
export function readLines(sheet: Sheet): InvoiceLine[] {
  const lines: InvoiceLine[] = [];
  const hasHeadings = sheet.rows.some(isHeading);
  let heading: MarkedRow | undefined;
  let previous: MarkedRow | undefined;
  for (const row of sheet.rows) {
    if (isHeading(row)) {
      heading = row;
    } else if (
      CARRY_OVER.test(row.folded) ||
      isSum(row) ||
      (headsSums(row) && row.index - 1 !== heading?.index)
    ) {
      heading = undefined;
      if (!hasHeadings && isSum(row)) break;
    } else if (heading ?? !hasHeadings) {
      const line = toLine(row, heading);
      const last = lines.at(-1);
      if (line) lines.push(line);
      else if (last && previous && continues(row, previous, last)) {
        last.description = normalizeLine({
          ...last,
          description: `${last.description} ${row.text}`,
        }).description;
      } else continue;
      previous = row;
    }
  }
  return lines;
}
