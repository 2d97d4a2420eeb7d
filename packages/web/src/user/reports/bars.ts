import type { Grouping, Sum } from './use-totals.ts';

export interface Bar {
  key: string | null;
  /** Missing for a period without invoices. */
  sum: Sum | undefined;
}

/** More bars than these cannot be told apart. The table has the rest. */
const MAX_PERIODS = 36;
const MAX_GROUPS = 12;

function periodBefore(key: string): string {
  const [year = 0, month] = key.split('-').map(Number);
  if (month === undefined) return String(year - 1);
  return month === 1 ? `${year - 1}-12` : `${year}-${String(month - 1).padStart(2, '0')}`;
}

/** The largest groups, or the latest periods with the empty ones between them. */
export function barsOf(groupBy: Grouping, sums: Sum[]): Bar[] {
  if (groupBy !== 'month' && groupBy !== 'year')
    return sums.slice(0, MAX_GROUPS).map((sum) => ({ key: sum.key, sum }));
  const byKey = new Map(sums.map((sum) => [sum.key, sum]));
  const dated = sums.flatMap(({ key }) => key ?? []);
  const bars: Bar[] = [];
  for (
    let key = dated.at(-1);
    key && key >= dated[0]! && bars.length < MAX_PERIODS;
    key = periodBefore(key)
  ) {
    bars.unshift({ key, sum: byKey.get(key) });
  }
  const undated = byKey.has(null) ? [{ key: null, sum: byKey.get(null) }] : [];
  return [...bars.slice(bars.findIndex(({ sum }) => sum)), ...undated];
}
