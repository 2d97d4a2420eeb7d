import { createUploadClient, type UploadSchemas } from '@dpq/client';
import createQueryHooks from 'openapi-react-query';
import { connection } from '../shared/api/connection.ts';

export const api = createUploadClient(connection);
export const queries = createQueryHooks(api);

export type Schemas = UploadSchemas;
export type Document = Schemas['Document'];

/** Where a value stands: left, top, right and bottom, as fractions of the page. */
export interface PageRegion {
  page: number | null;
  box: number[] | null;
}

/** For what seldom changes, or is too costly to reload whenever a document changes. */
export const SELDOM = { staleTime: 60_000, meta: { isLive: false } };

export const useMe = (): Schemas['Me'] => queries.useSuspenseQuery('get', '/api/v1/me', {}, SELDOM).data;

/** The options of a call under `/documents/{documentId}`. */
export const about = (documentId: string): { params: { path: { documentId: string } } } => ({
  params: { path: { documentId } },
});

export const usePolicy = (): Schemas['PolicyRules'] => useMe().tenant.policyRules;

/** False for a reader, who changes nothing but their own account. */
export const useMayWrite = (): boolean => useMe().role !== 'reader';

/** True for admins too. */
export const useIsManager = (): boolean => ['manager', 'admin'].includes(useMe().role);

/** In custody, only a manager can hold what they bring in. */
export function useMustNameManager(): boolean {
  const { role, tenant } = useMe();
  return tenant.policyRules.hasCustodians && role === 'member';
}

/** A custodial admin has nothing to do with documents. */
export function useHasDocuments(): boolean {
  const { role, tenant } = useMe();
  return tenant.policyRules.readsByRole || role !== 'admin';
}
