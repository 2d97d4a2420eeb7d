import { type AdminSchemas, createAdminClient } from '@dpq/client';
import createQueryHooks from 'openapi-react-query';
import { connection } from '../shared/api/connection.ts';

export type Schemas = AdminSchemas;

export type { QueryOf } from '../shared/audit/labels.ts';

export const api = createAdminClient(connection);
export const queries = createQueryHooks(api);

/** For what changes without the operator's doing. A hidden browser tab does not poll. */
export const LIVE = { refetchInterval: 3000 };
export const SLOW = { refetchInterval: 60_000, staleTime: 60_000 };

export const useMe = (): Schemas['Staff'] => queries.useSuspenseQuery('get', '/api/v1/me', {}, SLOW).data;

export const useIsAdmin = (): boolean => useMe().role === 'ADMIN';
