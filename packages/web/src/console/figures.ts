import type { Query } from '../shared/display/states.tsx';
import { LIVE, queries, type Schemas } from './api.ts';

export const useStats = (): Query<Schemas['QueueStats']> =>
  queries.useQuery('get', '/api/v1/processing/stats', {}, LIVE);

export const useLanes = (): Query<{ items: Schemas['Lane'][] }> =>
  queries.useQuery('get', '/api/v1/lanes', {}, LIVE);

export const useSettings = (): Query<Schemas['Settings']> =>
  queries.useQuery('get', '/api/v1/processing/settings');

export function useFiringAlerts(): Schemas['Alert'][] {
  const params = { query: { state: 'firing' } } as const;
  return queries.useQuery('get', '/api/v1/alerts', { params }, { refetchInterval: 10_000 }).data?.items ?? [];
}
