import { Pill } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatMonth } from '../../shared/display/format.ts';
import { oneOf, useFilters } from '../../shared/lists/use-filters.ts';
import type { Schemas } from '../api.ts';

type Standing = 'counted' | Schemas['Totals']['leftOut'][number]['reason'];

/** What documents of each standing in totals are called: one of them, and several. */
export const STANDINGS: Record<Standing, [one: string, many: string]> = {
  counted: ['counted document', 'counted documents'],
  duplicate: ['duplicate', 'duplicates'],
  reminder: ['payment reminder', 'payment reminders'],
  rejected: ['rejected invoice', 'rejected invoices'],
  stack: ['stack that is not split yet', 'stacks that are not split yet'],
  incomplete: ['invoice without a total or a currency', 'invoices without a total or a currency'],
  otherType: ['document of another type', 'documents of other types'],
};

export function groupName(groupBy: string, name: string | null): string {
  if (!name) return groupBy === 'month' || groupBy === 'year' ? 'No date' : `No ${groupBy}`;
  return groupBy === 'month' && /^\d{4}-\d\d$/.test(name) ? formatMonth(name) : name;
}

/** The filters with which a sum opens the list of its documents. */
export function useSumFilter(): { inTotals?: Standing; currency?: string; group?: string } {
  const [{ inTotals, ...others }] = useFilters('inTotals', 'currency', 'group');
  const standing = oneOf(Object.keys(STANDINGS) as Standing[], inTotals);
  return standing ? { inTotals: standing, ...others } : {};
}

export function SumFilter(): ReactNode {
  const { inTotals, currency, group } = useSumFilter();
  const [, setFilters] = useFilters('inTotals', 'currency', 'group');
  if (!inTotals) return null;
  const [, groupBy, key = ''] = /^(\w+):(.*)$/s.exec(group ?? '') ?? [];
  const name = groupBy === 'correspondent' && key ? 'one correspondent' : groupBy && groupName(groupBy, key);
  return (
    <Pill
      size="md"
      withRemoveButton
      removeButtonProps={{ 'aria-label': 'Show all documents', 'aria-hidden': false, tabIndex: 0 }}
      onRemove={() => setFilters({ inTotals: null, currency: null, group: null })}
      style={{ alignSelf: 'flex-start', flex: 'none' }}
    >
      {inTotals === 'counted'
        ? `The documents of a sum: ${[name, currency].filter(Boolean).join(', ')}`
        : `Left out of totals: ${STANDINGS[inTotals][1]}`}
    </Pill>
  );
}
