import type { TaxLine } from '../invoice.ts';
import { hasLabel, type MarkedRow, type Sheet } from '../layout/sheet.ts';
import { centsOf, fromCents, MAX_TAX_RATE } from '../values/amounts.ts';
import { amountsOf, is, type PlacedAmount, TAXES } from './amounts.ts';
import { perSheet } from './state.ts';

/** A row that gives the tax at one rate. The amounts are in cents. */
export interface TaxRow {
  row: MarkedRow;
  rate: number | null;
  tax: PlacedAmount;
  net: number | null;
}

const MAX_RUN = 12;

/** Whether a tax is a rate of a net amount, but for the rounding of its items. */
export function fitsRate(tax: number, net: number, rate: number): boolean {
  return (
    rate > 0 && tax !== 0 && Math.abs((net * rate) / 100 - tax) <= 1.5 + Math.min(2, Math.abs(tax) / 2000)
  );
}

/** The rates that a document prints. */
export const ratesOf = perSheet((sheet): number[] => [
  ...new Set([
    ...sheet.rows.flatMap((row) => row.rates.map(({ value }) => value)),
    ...taxRowsOf(sheet).flatMap(({ rate }) => rate ?? []),
  ]),
]);

/** Two amounts of a row of which one is the tax on, or in, the other. */
function byArithmetic(row: MarkedRow, amounts: PlacedAmount[]): TaxRow | undefined {
  // A table of rates often has the percent sign only in its heading.
  const bare = row.amounts
    .map(({ cents }) => cents / 100)
    .filter((rate) => rate >= 2 && rate <= MAX_TAX_RATE);
  for (const rate of row.rates.length > 0 ? row.rates.map(({ value }) => value) : bare) {
    for (const tax of amounts) {
      const { cents } = tax.found;
      const nets = amounts.flatMap(({ found }) =>
        found === tax.found ? [] : [found.cents, found.cents - cents],
      );
      const net = nets.find((each) => fitsRate(cents, each, rate));
      const isRateItself = row.rates.length === 0 && [net, cents].includes(100 * rate) && amounts.length < 3;
      if (net !== undefined && !isRateItself) return { row, rate, tax, net };
    }
  }
  return undefined;
}

/** Net, tax and gross in one row whose rate was lost, or is nought. */
function bySum(row: MarkedRow, amounts: PlacedAmount[]): TaxRow | undefined {
  for (const tax of amounts) {
    for (const { found: net } of amounts.filter(
      ({ size }) => size > 0 && tax.size <= (size * MAX_TAX_RATE) / 100,
    )) {
      const hasGross = amounts.some(
        ({ found }) => found !== net && found.cents === net.cents + tax.found.cents,
      );
      const rate = Math.round((100 * tax.found.cents) / net.cents);
      const isZero = tax.size === 0 && (hasGross || row.rates[0]?.value === 0);
      if (isZero || (hasGross && fitsRate(tax.found.cents, net.cents, rate)))
        return { row, rate, tax, net: net.cents };
    }
  }
  return undefined;
}

export const taxRowsOf = perSheet((sheet): TaxRow[] =>
  [...Map.groupBy(amountsOf(sheet), ({ row }) => row)].flatMap(([row, all]) => {
    const amounts = all.slice(-5);
    if (hasLabel(row, 'discount', 'tip', 'surcharge') && !hasLabel(row, ...TAXES)) return [];
    const labelled = amounts.find((amount) => is(amount, TAXES) && amount.found.looksLikeMoney);
    const rate = row.rates[0]?.value ?? null;
    return (
      byArithmetic(row, amounts) ??
      bySum(row, amounts) ??
      (labelled ? { row, rate, tax: labelled, net: null } : [])
    );
  }),
);

export const taxOf = (run: readonly TaxRow[]): number =>
  run.reduce((sum, { tax }) => sum + tax.found.cents, 0);

/** The sum of the net amounts, if every row has one. Two taxes on the same amount count it once. */
export function netOf(run: readonly TaxRow[]): number | null {
  if (run.some(({ net }) => net === null)) return null;
  const nets = run.map(({ net }) => net ?? 0);
  return (run.every(({ tax }) => is(tax, TAXES)) ? [...new Set(nets)] : nets).reduce(
    (sum, net) => sum + net,
    0,
  );
}

/** Every run of neighbouring tax rows, one row long or more. */
export const taxRunsOf = perSheet((sheet): TaxRow[][] => {
  const rows = taxRowsOf(sheet).slice(-40);
  return rows.flatMap((first, index) => {
    const runs = [[first]];
    for (const next of rows.slice(index + 1, index + MAX_RUN)) {
      const run = runs.at(-1) ?? [];
      // A row that repeats or sums up the ones before it is no further rate.
      if (
        next.row.index - (run.at(-1)?.row.index ?? 0) > 3 ||
        (next.tax.found.cents === taxOf(run) && (run.length > 1 || next.net !== null))
      )
        break;
      runs.push([...run, next]);
    }
    return runs;
  });
});

/** Whether no other run holds this one. */
export function isWholeRun(sheet: Sheet, run: readonly TaxRow[]): boolean {
  return !taxRunsOf(sheet).some(
    (other) => other.length > run.length && run.every((row) => other.includes(row)),
  );
}

/** The tax by rate: the rows that add up to the invoice's tax, or else the one printed rate that fits it. */
export function readTaxes(sheet: Sheet, sums: Record<'net' | 'tax' | 'total', string | null>): TaxLine[] {
  if (sums.tax === null) return [];
  const tax = centsOf(sums.tax);
  const net = sums.net === null ? centsOf(sums.total ?? '0') - tax : centsOf(sums.net);
  // A row of sums also has a net amount and a tax, but its rate is only their quotient.
  const worth = (run: TaxRow[]): number =>
    4 * Number(run.every(({ row }) => row.rates.length > 0)) +
    Number(netOf(run) !== null) +
    Number(netOf(run) === net) -
    run.length / 100;
  const [run] = taxRunsOf(sheet)
    .filter((each) => Math.abs(taxOf(each) - tax) <= 1 && each.every(({ rate }) => rate !== null))
    .sort((a, b) => worth(b) - worth(a));
  if (!run) {
    const rate = ratesOf(sheet).find((each) => fitsRate(tax, net, each));
    return rate === undefined ? [] : [{ rate: String(rate), net: fromCents(net), amount: sums.tax }];
  }
  return [...Map.groupBy(run, ({ rate }) => rate ?? 0)].map(([rate, rows]) => {
    const amount = taxOf(rows);
    const printed = [net, ...amountsOf(sheet).map(({ found }) => found.cents)];
    const base =
      netOf(rows) ??
      printed.find(
        (each) => fitsRate(taxOf(rows.slice(0, 1)), each, rate) || (run.length === 1 && tax === 0),
      );
    // India's central and state tax are two halves of one rate, on one amount.
    const times =
      base !== undefined && !fitsRate(amount, base, rate) && fitsRate(amount, base, 2 * rate) ? 2 : 1;
    return {
      rate: String(times * rate),
      net: base === undefined ? null : fromCents(base),
      amount: fromCents(amount) ?? '0.00',
    };
  });
}
