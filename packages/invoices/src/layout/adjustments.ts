import Big from 'big.js';
import { sum, toMoney } from '../values/amounts.ts';
import { type MarkedRow, moneyIn, type Sheet } from './sheet.ts';
import type { SumCandidate } from './sum-candidates.ts';

/** How many rows may lie between a subtotal and its total. */
const MAX_ROWS_BETWEEN = 8;

export const SURCHARGE =
  /\b(?:tip|gratuity|trinkgeld|pourboire|fooi|shipping|freight|delivery|postage|carriage|handling|versand|porto|port|fracht|verpackung|livraison|frais|verzend|bezorg|fee|service charge|surcharge)/;
const DISCOUNT = /discount|coupon|promo|voucher|rabatt|nachlass|gutschein|remise|reduction|korting/;
const ROUNDING = /\bround(?:ing|ed)?\b|rundung|arrondi|afronding/;

function adjustmentIn(row: MarkedRow): string[] {
  const amount = moneyIn(row).at(-1)?.value;
  if (amount === undefined || ROUNDING.test(row.folded)) return [];
  // A discount is printed with or without its sign, and a coupon often only under its code.
  if (DISCOUNT.test(row.folded)) return [new Big(amount).abs().neg().toFixed()];
  return SURCHARGE.test(row.folded) || amount.startsWith('-') ? [amount] : [];
}

/** A subtotal with the shipping, tips and discounts that stand between it and a total, if any do. */
export function adjusted(sheet: Sheet, subtotal: SumCandidate, total: SumCandidate): SumCandidate[] {
  const start = subtotal.row.index + 1;
  // Some receipts open with their total.
  const end = total.row.index < subtotal.row.index ? start + MAX_ROWS_BETWEEN : total.row.index;
  if (end - start > MAX_ROWS_BETWEEN) return [];
  const adjustments = sheet.rows.slice(start, end).flatMap(adjustmentIn);
  const value = toMoney(sum([subtotal.found.value, ...adjustments]));
  if (value === null || value === subtotal.found.value) return [];
  return [{ ...subtotal, found: { ...subtotal.found, value }, isWorkedOut: true }];
}

/** By how much the rows above a total say that it was rounded, up or down. */
export function roundingOf(sheet: Sheet, { row: { index } }: SumCandidate): string {
  const above = sheet.rows.slice(Math.max(0, index - MAX_ROWS_BETWEEN), index);
  const row = above.findLast(({ folded }) => ROUNDING.test(folded));
  return (row && moneyIn(row).at(-1)?.value.replace('-', '')) ?? '0';
}
