import type { Element } from '@dpq/extraction';
import { labelledAs, PAYMENTS, TAXES } from './fields/amounts.ts';
import { decide } from './fields/decide.ts';
import { toSheet } from './layout/sheet.ts';

/** Longer documents with a sum are accounts and lists. */
const MAX_ROWS = 150;

/** Whether a short printed document has a likely total, and a tax or a payment to go with it. */
export function showsPurchase(elements: readonly Element[]): boolean {
  if (elements.length > 4 * MAX_ROWS) return false;
  const sheet = toSheet(elements);
  if (sheet.rows.length > MAX_ROWS || !sheet.rows[0]?.isPlaced) return false;
  const isSettled = labelledAs(sheet, [...PAYMENTS, ...TAXES, 'change']).some(
    ({ found }) => found.looksLikeMoney,
  );
  return isSettled && (decide(sheet, {}, ['total']).chosen.total?.probability ?? 0) >= 0.3;
}
