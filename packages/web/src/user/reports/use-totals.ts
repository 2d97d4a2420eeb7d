import type { UploadOperations } from '@dpq/client';
import type { Query } from '../../shared/display/states.tsx';
import { queries, type Schemas } from '../api.ts';
import { queryOf } from '../filters/filter-state.ts';

export type Totals = Schemas['Totals'];
export type Sum = Totals['items'][number];
export type Grouping = NonNullable<
  NonNullable<UploadOperations['getTotals']['parameters']['query']>['groupBy']
>;

export interface Report {
  groupBy: Grouping;
  /** As in the URL of the documents page. */
  filter: Parameters<typeof queryOf>[0];
}

export const isPeriod = (groupBy: Grouping): boolean => groupBy === 'month' || groupBy === 'year';

export function useTotals({ groupBy, filter }: Report): Query<Totals> {
  return queries.useQuery('get', '/api/v1/reports/totals', {
    params: { query: { ...queryOf(filter), groupBy } },
  });
}

/** The list of exactly the documents that a figure of the report stands for. */
export const linkTo = ({ filter }: Report, figure: { filter: Record<string, string> }): string =>
  `/documents?${new URLSearchParams({ ...filter, ...figure.filter })}`;
