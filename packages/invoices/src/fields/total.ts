import { labelFeatures } from '../layout/neighbours.ts';
import { hasLabel, type Sheet } from '../layout/sheet.ts';
import { bucket, byPaper, type Candidate, legibility, when } from '../scoring/candidate.ts';
import { fromCents } from '../values/amounts.ts';
import {
  addendsAbove,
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
import { perSheet, type State } from './state.ts';
import { fitsRate, isWholeRun, netOf, ratesOf, taxOf, taxRunsOf } from './tax-rows.ts';

/** No till rounds by more than this many cents, or else to a whole unit. */
const CASH_ROUNDING = 5;

/** What the arithmetic is done with. All figures are sizes in cents. */
const ledgerOf = perSheet((sheet) => {
  const sizes = (amounts: PlacedAmount[]): number[] =>
    [...new Set(amounts.map(({ size }) => size))].filter(Boolean);
  const runs = taxRunsOf(sheet);
  const changes = sizes(labelledAs(sheet, ['change']));
  const tendered = sizes(labelledAs(sheet, PAYMENTS));
  const sums = amountsOf(sheet).flatMap((amount) => {
    const addends = addendsAbove(sheet, amount);
    return addends ? [{ amount, addends }] : [];
  });
  return {
    largestFirst: sizes(amountsOf(sheet)).sort((a, b) => b - a),
    taxes: [
      ...new Set([...sizes(labelledAs(sheet, TAXES)), ...runs.map((run) => Math.abs(taxOf(run)))]),
    ].filter(Boolean),
    grossOfRuns: runs.flatMap((run) => {
      const net = netOf(run);
      return net === null || taxOf(run) === 0
        ? []
        : [{ size: Math.abs(net + taxOf(run)), run, isWhole: isWholeRun(sheet, run) }];
    }),
    changes,
    lessChange: tendered
      .flatMap((given) => changes.map((change) => given - change))
      .filter((size) => size > 0),
    totals: labelledAs(sheet, TOTALS).filter(({ size }) => size > 0),
    sums,
    isRounded: sheet.rows.some((row) => hasLabel(row, 'rounding', 'roundedTotal')),
    isCredit: amountsOf(sheet).filter(({ found }) => found.cents < 0).length > amountsOf(sheet).length / 3,
  };
});

/** What the other amounts say about a size, wherever it is printed. */
function arithmeticOf(sheet: Sheet, size: number): string[] {
  if (size === 0) return ['zero'];
  const { largestFirst, taxes, grossOfRuns, changes, lessChange, totals, sums, isRounded } = ledgerOf(sheet);
  const slack = isRounded ? CASH_ROUNDING : 1;
  const small = taxes.filter((tax) => tax < 0.3 * size);
  const gross = grossOfRuns.filter((each) => Math.abs(each.size - size) <= slack);
  const making = sums.filter(({ amount }) => amount.size === size);
  const partOf = sums.filter(
    ({ amount, addends }) => amount.size > size + slack && addends.some((addend) => addend.size === size),
  );
  const madeWith = (all: typeof sums, ...kinds: Parameters<typeof is>[1]): boolean =>
    all.some(({ addends }) =>
      addends.some((addend) => addend.size > 0 && addend.size !== size && is(addend, kinds)),
    );
  const reduced = sums.filter(({ amount, addends }) => amount.size !== size && addends.at(-1)?.size === size);
  const isRoundedTo = (from: number, to: number): boolean =>
    from !== to &&
    ((to % 5 === 0 && from % 5 !== 0 && Math.abs(from - to) < CASH_ROUNDING) ||
      (to % 100 === 0 && amountsAt(sheet, Math.abs(from - to)).some((step) => is(step, ['rounding']))));
  const settled = [
    ...totals.map((total) => total.size),
    ...lessChange,
    ...labelledAs(sheet, ['card', 'rounding']).map((each) => each.size),
  ];
  const rows = rowsWith(sheet, size);
  return [
    bucket('rank', largestFirst.filter((other) => other > size).length, [0, 1, 2, 4]),
    bucket('rows', rows, [1, 2, 3]),
    ...when({
      smallBesideLargest: size < 0.3 * (largestFirst[0] ?? 0),
      netPlusTax: small.some((tax) =>
        amountsAt(sheet, size - tax, 1).some((net) => is(net, [...NETS, 'total'])),
      ),
      amountPlusTax: small.some((tax) => amountsAt(sheet, size - tax, slack).length > 0),
      holdsTaxAtRate: small.some((tax) => ratesOf(sheet).some((rate) => fitsRate(tax, size - tax, rate))),
      grossOfAllRates: gross.some(({ isWhole }) => isWhole),
      grossOfSomeRates: gross.length > 0 && !gross.some(({ isWhole }) => isWhole),
      isNet: small.some((tax) => tax > slack && amountsAt(sheet, size + tax, slack).length > 0),
      isTax: taxes.includes(size),
      tenderedLessChange: lessChange.includes(size),
      otherIsTenderedLessChange:
        !lessChange.includes(size) && lessChange.some((other) => rowsWith(sheet, other) > 0),
      isTendered: changes.some((change) => change > slack && rowsWith(sheet, size - change) > 0),
      sumOfColumn: making.length > 0,
      withCharges: madeWith(making, 'surcharge', 'tip', 'discount', 'rounding', ...TAXES),
      afterPayments: madeWith(making, ...PAYMENTS),
      withOldBalance: madeWith(making, 'carried'),
      addend: partOf.length > 0 && !madeWith(partOf, 'carried'),
      addendOfTotal: partOf.some(({ amount }) => is(amount, TOTALS)) && !madeWith(partOf, 'carried'),
      beforeDiscount: madeWith(reduced, 'discount') && !madeWith(reduced, ...PAYMENTS),
      beforePayments: madeWith(reduced, ...PAYMENTS, 'carried'),
      unrounded: settled.some((other) => isRoundedTo(size, other)),
      rounded: labelledAs(sheet, [...TOTALS, 'subtotal']).some((other) => isRoundedTo(other.size, size)),
      outvoted:
        sheet.isRecognised &&
        largestFirst.some(
          (other) =>
            differByOneDigit(other, size) && !isRoundedTo(other, size) && rowsWith(sheet, other) > rows,
        ),
      largestTotal: totals.length > 0 && totals.every((total) => total.size <= size),
      noTotalLabel: totals.length === 0,
    }),
  ];
}

function placementOf(sheet: Sheet, amount: PlacedAmount): string[] {
  const { row, found } = amount;
  const { totals, isCredit } = ledgerOf(sheet);
  const firstPayment = sheet.rows.find((each) => each.money.length > 0 && hasLabel(each, 'cash', 'change'));
  const before = totals.filter((total) => total.row.index < (firstPayment?.index ?? Infinity));
  return [
    bucket('inRow', row.money.length, [0, 1, 2]),
    ...when({
      negative: found.cents < 0 && !isCredit,
      negativeInCredit: found.cents < 0 && isCredit,
      hasCurrency: found.hasCurrency,
      notLastInRow: row.money.length > 1 && found !== row.money.at(-1),
      smallerInRow: row.money.some(({ cents }) => Math.abs(cents) > amount.size),
      withRate: row.rates.length > 0,
      withDate: row.dates.length > 0,
      conditional: hasLabel(row, 'tip', 'discount'),
      lastTotal: before.at(-1) === amount,
      afterTendered: firstPayment && row.index > firstPayment.index,
      moreDecimals: /\.\d{3}/.test(found.value),
    }),
  ];
}

/** Totals that no row shows, because a digit was misread or only the parts are printed. */
function workedOut(sheet: Sheet): Candidate[] {
  const { grossOfRuns, lessChange, totals, taxes, isCredit } = ledgerOf(sheet);
  const nets = sheet.isRecognised ? labelledAs(sheet, NETS).slice(-4) : [];
  const ways = [
    ...grossOfRuns.filter(({ isWhole }) => isWhole).map(({ size }) => ({ size, way: 'rates' })),
    ...lessChange.slice(0, 6).map((size) => ({ size, way: 'change' })),
    ...nets.flatMap((net) =>
      taxes
        .slice(-4)
        .filter((tax) => tax < 0.3 * net.size)
        .map((tax) => ({ size: net.size + tax, way: 'netAndTax' })),
    ),
  ].filter(({ size }) => amountsAt(sheet, size, 1).length === 0);
  return [...Map.groupBy(ways, ({ size }) => size)].flatMap(([size, found]) => {
    const misread = sheet.isRecognised
      ? totals.find((total) => differByOneDigit(total.size, size))
      : undefined;
    const value = fromCents(isCredit ? -size : size);
    const features = [
      'workedOut',
      ...new Set(found.map(({ way }) => `workedOut:${way}`)),
      ...when({
        'workedOut:oneDigitFromTotal': misread,
        'workedOut:noTotalLabel': totals.length === 0,
        'workedOut:abovePrinted': amountsOf(sheet).every((amount) => amount.size < size),
        'workedOut:atRate': taxes.some((tax) =>
          ratesOf(sheet).some((rate) => fitsRate(tax, size - tax, rate)),
        ),
      }),
    ];
    return value === null ? [] : [{ value, at: misread, features }];
  });
}

export function totalCandidates({ sheet }: State): Candidate[] {
  const arithmetic = new Map<number, string[]>();
  const printed = amountsOf(sheet).map((amount) => {
    const { size } = amount;
    if (!arithmetic.has(size)) arithmetic.set(size, arithmeticOf(sheet, size));
    const features = [
      ...labelFeatures(amount.neighbours, 'amount'),
      ...labelsElsewhere(sheet, amount),
      ...placementOf(sheet, amount),
      ...(arithmetic.get(size) ?? []),
      ...legibility(amount, rowsWith(sheet, size) > 1),
    ];
    return { value: amount.found.value, at: amount, features: byPaper(sheet, features) };
  });
  const derived = workedOut(sheet);
  const outvoted = derived.flatMap(({ at, features }) =>
    features.includes('workedOut:atRate') ? (at ?? []) : [],
  );
  for (const { at, features } of printed) if (outvoted.includes(at)) features.push('outvotedByArithmetic');
  // Like items at one price are one argument for it, however many they are.
  const distinct = new Map(
    printed.map((candidate) => [`${candidate.value} ${candidate.features.join()}`, candidate]),
  );
  return [...distinct.values(), ...derived];
}
