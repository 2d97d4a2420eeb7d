import { NativeSelect } from '@mantine/core';
import { IconArrowsSort } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFilters } from '../../shared/lists/use-filters.ts';
import { usePolicy } from '../api.ts';
import { useDefinitions } from '../fields/use-definitions.ts';

export const NEWEST_FIRST = '-createdAt';

const ANYWHERE = {
  [NEWEST_FIRST]: 'Last added',
  createdAt: 'First added',
  '-documentDate': 'Latest date',
  documentDate: 'Earliest date',
  title: 'Name, A to Z',
  '-title': 'Name, Z to A',
  '-size': 'Largest',
  size: 'Smallest',
};

const IN_THE_CLEAR = {
  correspondent: 'From, A to Z',
  '-correspondent': 'From, Z to A',
  '-total': 'Highest amount',
  total: 'Lowest amount',
  'field.dueDate': 'Due first',
  '-field.dueDate': 'Due last',
};

/** Sets `sort` in the URL. `unsorted` names the order without it, if that is not the newest first. */
export function SortSelect({ unsorted }: { unsorted?: string }): ReactNode {
  const [{ sort }, setUrl] = useFilters('sort');
  const byField = useDefinitions().flatMap(({ key, name }) => [
    [`field.${key}`, `${name}, ascending`],
    [`-field.${key}`, `${name}, descending`],
  ]);
  const labels: Record<string, string> = {
    ...(unsorted && { '': unsorted }),
    ...ANYWHERE,
    ...(!usePolicy().encryptsContent && { ...IN_THE_CLEAR, ...Object.fromEntries(byField) }),
  };
  if (sort) labels[sort] ??= sort;
  const usual = unsorted ? '' : NEWEST_FIRST;
  return (
    <NativeSelect
      aria-label="Sort"
      w={184}
      leftSection={<IconArrowsSort size={16} stroke={1.6} />}
      data={Object.entries(labels).map(([value, label]) => ({ value, label }))}
      value={sort ?? usual}
      onChange={({ target }) => setUrl({ sort: target.value === usual ? null : target.value })}
    />
  );
}
