import Big from 'big.js';
import { CHECKED, doubted, MISSING, type Reading, UNCHECKED } from '../invoice.ts';
import { nearlyEqual, sum, toMoney } from '../values/amounts.ts';
import { adjusted, roundingOf, SURCHARGE } from './adjustments.ts';
import { confidenceOf, ranked, toReading } from './neighbours.ts';
import type { ItemTable } from './read-lines.ts';
import { moneyIn, type Sheet, type Occurrence, occurrences } from './sheet.ts';
import { sizeOf, type SumCandidate, sumCandidates } from './sum-candidates.ts';

/** Bounds the search for amounts that add up. */
const MAX_CANDIDATES = 30;
/** No country's tax is more than this share of the net amount. */
const MAX_TAX_RATE = 0.35;

interface Breakdown {
  net: SumCandidate;
  tax: SumCandidate;
}

interface Choice {
  total: SumCandidate;
  breakdown?: Breakdown | undefined;
}

type Sums = Record<'net' | 'tax' | 'total', Reading>;

const strongest = (candidates: SumCandidate[]): SumCandidate[] => ranked(candidates).slice(0, MAX_CANDIDATES);

/** The candidates, and the sum of each run of them in neighbouring rows: one row for each tax rate. */
function withRunSums(candidates: SumCandidate[]): SumCandidate[] {
  const byRow = [...Map.groupBy(candidates, ({ row }) => row).values()].flatMap((inRow) =>
    ranked(inRow).slice(0, 1),
  );
  const runSums = byRow.flatMap((first, index) =>
    [2, 3].flatMap((length) => {
      const run = byRow.slice(index, index + length);
      const value = toMoney(sum(run.map(({ found }) => found.value)));
      const isRun = run.length === length && run.every(({ row }) => row.index - first.row.index < 2 * length);
      return isRun && value
        ? [{ ...first, found: { ...first.found, value }, weight: first.weight - 0.5 }]
        : [];
    }),
  );
  return [...strongest(candidates), ...strongest(runSums)];
}

function breakdownOf(
  total: SumCandidate,
  nets: SumCandidate[],
  taxes: SumCandidate[],
  rounding = '0',
): Breakdown | undefined {
  for (const net of nets) {
    const rest = new Big(total.found.value).minus(net.found.value);
    const tax = taxes.find(({ found }) => nearlyEqual(rest.minus(found.value).abs().toFixed(), rounding));
    if (tax && sizeOf(net.found) > 0 && sizeOf(tax.found) <= MAX_TAX_RATE * sizeOf(net.found))
      return { net, tax };
  }
  return undefined;
}

/** Without any label: the largest amount, if it is the only one or the others add up to it. */
function unlabelledTotal(sheet: Sheet, table: ItemTable): SumCandidate[] {
  const money = occurrences(sheet, moneyIn)
    .map((occurrence) => ({ ...occurrence, weight: 0 }))
    .sort((a, b) => sizeOf(b.found) - sizeOf(a.found))
    .slice(0, MAX_CANDIDATES);
  const items = table.lines.flatMap((line) => line.amount ?? []).slice(0, MAX_CANDIDATES);
  const isOnlyAmount = new Set(money.map(({ found }) => found.value)).size === 1;
  const isSumOfItems = ({ found }: SumCandidate): boolean =>
    items.some((_, index) => index > 0 && nearlyEqual(sum(items.slice(0, index + 1)), found.value));
  return money
    .slice(0, 1)
    .filter((largest) => isOnlyAmount || breakdownOf(largest, money, money) || isSumOfItems(largest));
}

/** A later total that adds a tip, shipping or a fee to the chosen one replaces it. */
function withSurcharge(sheet: Sheet, chosen: Choice, totals: SumCandidate[]): Choice {
  const { row: from, found, weight } = chosen.total;
  const later = totals.find((total) => {
    const between = sheet.rows.slice(from.index + 1, Math.min(total.row.index, from.index + 4));
    const surcharges = between
      .filter((row) => SURCHARGE.test(row.folded))
      .flatMap((row) => row.amounts.slice(-1));
    const withSurcharges = sum([found.value, ...surcharges.map((amount) => amount.value)]);
    return (
      total.weight >= weight - 0.5 &&
      sizeOf(total.found) > sizeOf(found) &&
      nearlyEqual(withSurcharges, total.found.value)
    );
  });
  return later ? { total: later } : chosen;
}

const read = (candidate: SumCandidate | undefined, confidence?: number): Reading =>
  candidate
    ? toReading(candidate, candidate.found.value, confidence ?? confidenceOf(candidate.weight))
    : MISSING;

/** Everything that could be one of an invoice's sums. */
interface Offers {
  nets: SumCandidate[];
  taxes: SumCandidate[];
  /** The amounts due are among them. */
  totals: SumCandidate[];
  payables: SumCandidate[];
}

function gather(sheet: Sheet, table: ItemTable): Offers {
  const payables = sumCandidates(sheet, table, 'payable').filter(({ found }) => sizeOf(found) > 0);
  const labelled = [...sumCandidates(sheet, table, 'total'), ...payables];
  return {
    nets: withRunSums(sumCandidates(sheet, table, 'net')),
    taxes: withRunSums(sumCandidates(sheet, table, 'tax')),
    totals: labelled.length > 0 ? labelled : unlabelledTotal(sheet, table),
    payables,
  };
}

/** What the other amounts add to the weight of a total's label. */
const BONUS = { addsUp: 1.75, isDue: 1, isZero: -2 };

/** The total with the most evidence, and of equals the largest. */
function chooseTotal(sheet: Sheet, { nets, taxes, totals, payables }: Offers): Choice | undefined {
  const largestFirst = strongest(totals.toSorted((a, b) => sizeOf(b.found) - sizeOf(a.found)));
  const scored = largestFirst.map((total) => {
    // Next to a larger total, a plain `Total` is often the net amount.
    const smaller = largestFirst.filter(({ found }) => sizeOf(found) < sizeOf(total.found));
    const printed = [...nets, ...smaller];
    const workedOut = nets.flatMap((net) => adjusted(sheet, net, total));
    const breakdown =
      breakdownOf(total, printed, taxes) ??
      breakdownOf(total, workedOut, taxes) ??
      breakdownOf(total, [...printed, ...workedOut], taxes, roundingOf(sheet, total));
    const isDue = payables.some(({ found }) => found !== total.found && found.value === total.found.value);
    const bonus =
      (breakdown ? BONUS.addsUp : 0) +
      (isDue ? BONUS.isDue : 0) +
      (sizeOf(total.found) === 0 ? BONUS.isZero : 0);
    return { total, breakdown, weight: total.weight + bonus };
  });
  return ranked(scored)[0];
}

function withoutCheck(
  sheet: Sheet,
  total: SumCandidate,
  { nets, taxes }: Offers,
  rivals: SumCandidate[],
): Sums {
  const isContested = rivals.some(({ weight }) => weight >= total.weight);
  const tax = taxes.find(({ found }) => sizeOf(found) <= MAX_TAX_RATE * sizeOf(total.found));
  // In a shop whose prices include tax, the subtotal reaches the total without it.
  const includesTax = (net: SumCandidate): boolean =>
    tax !== undefined &&
    sizeOf(tax.found) > 0 &&
    [net, ...adjusted(sheet, net, total)].some(({ found }) => nearlyEqual(found.value, total.found.value));
  return {
    net: read(nets.find((net) => sizeOf(net.found) <= sizeOf(total.found) && !includesTax(net))),
    tax: read(tax),
    total: isContested ? doubted(read(total), 'Several amounts are called the total.') : read(total),
  };
}

function withCheck(total: SumCandidate, { net, tax }: Breakdown, rivals: SumCandidate[]): Sums {
  // Shipping or a fee can follow a total that adds up, so a rival leaves the check short of proof.
  const isUnrivalled = rivals.every(({ found }) => found.value === net.found.value);
  const isExact = new Big(net.found.value).plus(tax.found.value).eq(total.found.value);
  const confidence = isUnrivalled && isExact && !net.isWorkedOut && total.weight >= 3 ? CHECKED : UNCHECKED;
  return { net: read(net, confidence), tax: read(tax, confidence), total: read(total, confidence) };
}

/** Net, tax and total: of all labelled amounts, those with the clearest labels that add up best. */
export function readSums(sheet: Sheet, table: ItemTable): Sums & { totalAt?: Occurrence } {
  const offers = gather(sheet, table);
  const choice = chooseTotal(sheet, offers);
  if (!choice) return { net: read(offers.nets[0]), tax: read(offers.taxes[0]), total: MISSING };

  const { total, breakdown } = withSurcharge(sheet, choice, offers.totals);
  const rivals = offers.totals.filter(
    ({ found, weight }) => weight >= 2 && found.value !== total.found.value,
  );
  const sums = breakdown ? withCheck(total, breakdown, rivals) : withoutCheck(sheet, total, offers, rivals);
  return { ...sums, totalAt: total };
}
