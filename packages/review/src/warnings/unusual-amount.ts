import {
  arrivedBefore,
  comparedInvoices,
  type Comparison,
  evidenceFrom,
  IS_APPROVED_BY_PERSON,
  IS_NOT_REJECTED,
  isReadable,
  resultOf,
} from './comparison.ts';
import type { Warning } from './warning.ts';

const MAX_COMPARED = 24;
const MIN_COMPARED = 2;
const HIGH_FACTOR = 3;
const LOW_FACTOR = 10;
/** Three standard deviations, in units of the median absolute deviation. */
const DEVIATIONS = 3 * 1.4826;
/** An amount within this factor of one that a person has approved is not unusual, as with a yearly bill. */
const APPROVED_FACTOR = 1.25;

function median(figures: number[]): number {
  const sorted = figures.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** Amounts are compared by their ratios and with medians, so that one outlier does not make the next one usual. */
export function isUnusual(
  total: number,
  earlier: readonly { total: number; isApproved: boolean }[],
): boolean {
  const logOf = (amount: number): number => Math.log(Math.abs(amount));
  const known = earlier.filter((each) => each.total !== 0);
  if (total === 0 || known.length < MIN_COMPARED) return false;
  const isNear = (other: number): boolean =>
    Math.abs(logOf(total) - logOf(other)) <= Math.log(APPROVED_FACTOR);
  if (known.some((each) => each.isApproved && isNear(each.total))) return false;
  const logs = known.map((each) => logOf(each.total));
  const middle = median(logs);
  const spread = DEVIATIONS * median(logs.map((log) => Math.abs(log - middle)));
  const distance = logOf(total) - middle;
  return Math.abs(distance) > Math.max(spread, Math.log(distance > 0 ? HIGH_FACTOR : LOW_FACTOR));
}

/** Compares the total with those of the sender's latest documents of the same type and currency. */
export async function unusualAmount(comparison: Comparison): Promise<Warning | undefined> {
  const { document, result, hashes } = comparison;
  const { total, currency } = result.fields;
  if (total.value === null) return undefined;
  const rows = await comparedInvoices(comparison)
    .select([
      'documentId',
      'fileName',
      'title',
      'content',
      IS_APPROVED_BY_PERSON.as('isApproved'),
      isReadable(comparison).as('isReadable'),
    ])
    .where((where) =>
      document.correspondentId
        ? where('correspondentId', '=', document.correspondentId)
        : where('sellerHash', '=', hashes.sellerHash),
    )
    .where('documents.status', '=', 'ACTIVE')
    .where('docType', '=', document.docType)
    .where(IS_NOT_REJECTED)
    .where(arrivedBefore(document))
    .orderBy('documents.createdAt', 'desc')
    .limit(MAX_COMPARED)
    .execute();
  const earlier = rows.flatMap((row) => {
    const { fields } = resultOf(comparison, row);
    const amount = fields.total.value;
    return amount !== null && fields.currency.value === currency.value
      ? [{ ...row, amount, total: Number(amount) }]
      : [];
  });
  if (!isUnusual(Number(total.value), earlier)) return undefined;
  const readable = earlier.filter((row) => row.isReadable);
  const usual = readable.toSorted((a, b) => a.total - b.total)[(readable.length - 1) >> 1];
  return {
    code: 'UNUSUAL_AMOUNT',
    field: 'total',
    ...evidenceFrom(comparison, readable, usual?.amount ?? null),
  };
}
