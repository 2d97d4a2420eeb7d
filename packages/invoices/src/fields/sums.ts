import { labelFeatures } from '../layout/neighbours.ts';
import type { Sheet } from '../layout/sheet.ts';
import { type Candidate, legibility, when } from '../scoring/candidate.ts';
import { centsOf, fromCents, MAX_TAX_RATE } from '../values/amounts.ts';
import {
  amountsAt,
  amountsOf,
  differByOneDigit,
  is,
  labelledAs,
  labelsElsewhere,
  NETS,
  PAYMENTS,
  type PlacedAmount,
  rowsWith,
  TAXES,
  TOTALS,
} from './amounts.ts';
import type { State } from './state.ts';
import { fitsRate, isWholeRun, netOf, ratesOf, taxOf, taxRowsOf, taxRunsOf } from './tax-rows.ts';

/** How many rows may lie between a subtotal and its total. */
const MAX_ROWS_BETWEEN = 8;

const sizeOf = (chosen: Candidate | undefined): number | undefined =>
  chosen && Math.abs(centsOf(chosen.value));

/** By how many cents the sums may miss the total: what the document says that it rounded, or a small coin. */
const slackOf = (sheet: Sheet): number =>
  Math.max(5, ...labelledAs(sheet, ['rounding']).map(({ size }) => (size < 100 ? size + 1 : 0)));

function printed(sheet: Sheet, amount: PlacedAmount, features: string[]): Candidate {
  return {
    value: amount.found.value,
    at: amount,
    features: [
      ...labelFeatures(amount.neighbours, 'amount'),
      ...labelsElsewhere(sheet, amount),
      ...legibility(amount, rowsWith(sheet, amount.size) > 1),
      ...when({ roundSum: !amount.found.looksLikeMoney }),
      ...features,
    ],
  };
}

function workedOut(cents: number, at: Candidate['at'], features: string[]): Candidate[] {
  const value = fromCents(cents);
  return value === null ? [] : [{ value, at, features: ['workedOut', ...features] }];
}

/** Each subtotal with the shipping, tips and discounts that follow it, if any do. */
function adjustedSubtotals({ sheet, chosen }: State): { cents: number; at: PlacedAmount }[] {
  const totals = amountsAt(sheet, sizeOf(chosen.total) ?? -1).filter((amount) => is(amount, TOTALS));
  return labelledAs(sheet, NETS)
    .slice(-6)
    .flatMap((at) => {
      // Some receipts open with their total.
      const end = Math.min(
        totals.find(({ row }) => row.index > at.row.index)?.row.index ?? Infinity,
        at.row.index + MAX_ROWS_BETWEEN,
      );
      const following = amountsOf(sheet).filter(
        ({ row, found }) => row.index > at.row.index && row.index <= end && found === row.money.at(-1),
      );
      const adjustments = following.map((amount) => {
        if (is(amount, [...TAXES, ...PAYMENTS, 'rounding'])) return 0;
        // A discount is printed with or without its sign, and a coupon often only under its code.
        if (is(amount, ['discount']) || (amount.found.cents < 0 && at.found.cents > 0)) return -amount.size;
        return is(amount, ['surcharge', 'tip']) ? amount.size : 0;
      });
      const cents = adjustments.reduce((sum, each) => sum + each, at.found.cents);
      return cents === at.found.cents ? [] : [{ cents, at }];
    });
}

/** Printed amounts and sums of tax rows, weighed against the total. */
export function taxCandidates(state: State): Candidate[] {
  const { sheet, chosen } = state;
  const total = sizeOf(chosen.total);
  const adjusted = adjustedSubtotals(state);
  const againstTotal = (tax: number): string[] => {
    if (total === undefined) return ['noTotal'];
    if (tax === 0)
      return ['zero', ...when({ zeroBesideOtherTax: taxRowsOf(sheet).some((row) => row.tax.size > 0) })];
    const nets = amountsAt(sheet, total - tax, 1);
    return when({
      tooLarge: tax > (total * MAX_TAX_RATE) / 100,
      leavesPrinted: nets.length > 0,
      leavesNet: nets.some((net) => is(net, [...NETS, 'total'])),
      leavesNearlyNet: labelledAs(sheet, NETS).some(
        ({ size }) => Math.abs(size + tax - total) <= slackOf(sheet),
      ),
      leavesAdjustedNet: adjusted.some(
        ({ cents }) => Math.abs(Math.abs(cents) + tax - total) <= slackOf(sheet),
      ),
      fitsRate: ratesOf(sheet).some((rate) => fitsRate(tax, total - tax, rate)),
    });
  };
  const runs = taxRunsOf(sheet).filter((run) => run.filter(({ tax }) => tax.size > 0).length > 1);
  const inRows = amountsOf(sheet).map((amount) =>
    printed(sheet, amount, [
      ...againstTotal(amount.size),
      ...when({
        taxRow: taxRowsOf(sheet).some(({ tax }) => tax === amount),
        notTaxOfItsRow: taxRowsOf(sheet).some(({ tax, row }) => row === amount.row && tax !== amount),
        oneOfSeveral: runs.some((run) => run.some(({ tax }) => tax.size === amount.size)),
        sumOfRows: runs.some((run) => Math.abs(taxOf(run)) === amount.size),
        withRate: amount.row.rates.length > 0,
      }),
    ]),
  );
  const sums = runs.flatMap((run) =>
    workedOut(taxOf(run), run[0]?.tax, [
      ...againstTotal(Math.abs(taxOf(run))),
      ...when({
        wholeRun: isWholeRun(sheet, run),
        runMakesTotal: Math.abs(Math.abs((netOf(run) ?? NaN) + taxOf(run)) - (total ?? NaN)) <= 5,
        runOfDifferentRates: new Set(run.map(({ rate }) => rate)).size === run.length,
      }),
    ]),
  );
  return [...inRows, ...sums];
}

/** Printed amounts, adjusted subtotals and sums of tax rows, weighed against the total and the tax. */
export function netCandidates(state: State): Candidate[] {
  const { sheet, chosen } = state;
  const [total, tax] = [sizeOf(chosen.total), sizeOf(chosen.tax)];
  const rest = (total ?? NaN) - (tax ?? 0);
  const againstSums = (net: number): string[] =>
    when({
      zero: net === 0,
      noTotal: total === undefined,
      makesTotal: tax !== undefined && net === rest,
      nearlyMakesTotal: tax !== undefined && net !== rest && Math.abs(net - rest) <= slackOf(sheet),
      missesTotal: tax !== undefined && Math.abs(net - rest) > slackOf(sheet),
      totalWithoutTax: tax === undefined && net === total,
      totalDespiteTax: Boolean(tax) && Math.abs(net - (total ?? NaN)) <= 5,
      aboveTotal: net > (total ?? Infinity),
      fitsRate: ratesOf(sheet).some((rate) => fitsRate(tax ?? 0, net, rate)),
    });
  const adjusted = adjustedSubtotals(state);
  const misread = labelledAs(sheet, NETS).find(
    ({ size }) => sheet.isRecognised && tax && differByOneDigit(size, rest),
  );
  return [
    ...amountsOf(sheet).map((amount) =>
      printed(sheet, amount, [
        ...againstSums(amount.size),
        ...when({
          isChosenTotal: amount.found === chosen.total?.at?.found,
          adjustedLater: adjusted.some(({ at }) => at === amount),
          reachesTotalAdjusted:
            Boolean(tax) && adjusted.some(({ at, cents }) => at === amount && cents === total),
        }),
      ]),
    ),
    ...adjusted.flatMap(({ cents, at }) =>
      workedOut(cents, at, ['adjusted', ...againstSums(Math.abs(cents))]),
    ),
    ...taxRunsOf(sheet).flatMap((run) => {
      const net = run.length > 1 && Math.abs(taxOf(run)) === tax ? netOf(run) : null;
      return net === null ? [] : workedOut(net, run[0]?.tax, ['sumOfRows', ...againstSums(Math.abs(net))]);
    }),
    ...(misread
      ? workedOut(Math.sign(misread.found.cents) * rest, misread, ['misread', ...againstSums(rest)])
      : []),
  ];
}

/** What is left to pay, where the document says so. */
export function amountDueCandidates({ sheet, chosen }: State): Candidate[] {
  const total = sizeOf(chosen.total) ?? NaN;
  const payments = labelledAs(sheet, PAYMENTS)
    .map(({ size }) => size)
    .filter(Boolean);
  const paid = [...payments, payments.reduce((sum, size) => sum + size, 0)].filter(Boolean);
  const carried = labelledAs(sheet, ['carried']).map(({ size }) => size);
  const offers = labelledAs(sheet, ['payable', 'balance', 'grandTotal', 'total']);
  const isRest = ({ found }: PlacedAmount): boolean =>
    paid.some((size) => total - size === found.cents) ||
    carried.some((size) => size > 0 && total + size === found.cents);
  return offers.map((amount) =>
    printed(sheet, amount, [
      ...when({
        isTotal: amount.size === total,
        zero: amount.size === 0,
        totalLessPayments: isRest(amount),
        otherIsRest: !isRest(amount) && offers.some(isRest),
        last: amount === offers.at(-1),
        discounted: /skonto|discount|escompte/.test(amount.row.folded),
        narrow: sheet.isNarrow,
      }),
    ]),
  );
}
