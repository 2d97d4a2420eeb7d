import type { UploadOperations } from '@dpq/client';
import { useSearchParams } from 'react-router';
import { periodOf } from '../../shared/lists/period.tsx';
import { type Filters, type SetFilters, useFilters } from '../../shared/lists/use-filters.ts';

/** The filter as the API takes it, in lists, totals and searches. */
export type ApiFilter = NonNullable<UploadOperations['countDocuments']['parameters']['query']>;

/** The URL and the API have these in the same form. */
const PLAIN = [
  'uploaderId',
  'correspondentId',
  'docType',
  'folder',
  'tag',
  'dateFrom',
  'dateTo',
  'dueFrom',
  'dueTo',
  'totalMin',
  'totalMax',
  'source',
  'reviewState',
] as const;
const LISTS = ['tags', 'anyTags', 'withoutTags'] as const;
const FLAGS = ['outdated', 'unfiled'] as const;
/** `more` holds, as JSON, what a saved view filters by although the app has no input for it. */
const NAMES = [...PLAIN, ...LISTS, ...FLAGS, 'from', 'to', 'more'] as const;
const FIELD = 'field.';

export type FilterName = (typeof NAMES)[number] | `${typeof FIELD}${string}`;
export type DocumentFilterValues = Filters<FilterName>;

const isAmong = (names: readonly string[], name: string): boolean => names.includes(name);

/** The filters that the list, the search and the totals have in common. */
export function useDocumentFilters(): [DocumentFilterValues, SetFilters<FilterName>] {
  const [parameters] = useSearchParams();
  const fields = [...parameters.keys()].filter((name) => name.startsWith(FIELD)) as FilterName[];
  return useFilters<FilterName>(...NAMES, ...fields);
}

export const listOf = (text: string | undefined): string[] => text?.split(',').filter(Boolean) ?? [];

export function fieldConditionsOf(filters: DocumentFilterValues): Record<string, string> {
  const given = Object.entries(filters).filter(([name]) => name.startsWith(FIELD));
  return Object.fromEntries(given.map(([name, value]) => [name.slice(FIELD.length), value!]));
}

export const asFieldFilters = <Value>(conditions: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(Object.entries(conditions).map(([name, value]) => [FIELD + name, value]));

function parseMore(text = '{}'): object {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    // Anyone can type anything into a URL.
    return {};
  }
}

/** Those filters as the API takes them. */
export function queryOf(filters: DocumentFilterValues): ApiFilter {
  const { from: createdFrom, to: createdBefore } = periodOf(filters);
  const field = fieldConditionsOf(filters);
  const given = [
    ...PLAIN.map((name) => [name, filters[name]]),
    ...LISTS.map((name) => [name, filters[name] && listOf(filters[name])]),
    ...FLAGS.map((name) => [name, filters[name] && true]),
    ...Object.entries({ createdFrom, createdBefore, field: Object.keys(field).length > 0 && field }),
  ];
  return {
    ...parseMore(filters.more),
    ...Object.fromEntries(given.filter(([, value]) => value)),
  } as ApiFilter;
}

/** The reader's own day that starts at `instant`, or some days before it. Nothing if no day starts then. */
function dayStartingAt(instant: unknown, daysEarlier: number): string | undefined {
  const time = new Date(String(instant));
  if (time.getTime() !== new Date(time).setHours(0, 0, 0, 0)) return undefined;
  const day = Date.UTC(time.getFullYear(), time.getMonth(), time.getDate() - daysEarlier);
  return new Date(day).toISOString().slice(0, 10);
}

function parametersOf(name: string, value: unknown): DocumentFilterValues | undefined {
  if (isAmong(PLAIN, name) || (isAmong(FLAGS, name) && value === true)) return { [name]: String(value) };
  if (isAmong(LISTS, name) && Array.isArray(value) && !value.join('').includes(','))
    return { [name]: value.join(',') };
  if (name === 'field') return asFieldFilters(value as Record<string, string>);
  const from = name === 'createdFrom' && dayStartingAt(value, 0);
  const to = name === 'createdBefore' && dayStartingAt(value, 1);
  return from ? { from } : to ? { to } : undefined;
}

/** The reverse of `queryOf`. It drops nothing, so a view that was saved through the API shows the right documents. */
export function filtersOf(filter: Record<string, unknown>): DocumentFilterValues {
  const filters: DocumentFilterValues = {};
  const more: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(filter)) {
    const parameters = parametersOf(name, value);
    if (parameters) Object.assign(filters, parameters);
    else more[name] = value;
  }
  return Object.keys(more).length > 0 ? { ...filters, more: JSON.stringify(more) } : filters;
}
