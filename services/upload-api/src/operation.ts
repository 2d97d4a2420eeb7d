import type { MemberCaller } from '@dpq/accounts';
import { isManagerOrAdmin } from '@dpq/db';
import { ONLY_READS } from '@dpq/documents';
import * as http from '@dpq/http';
import type { Dependencies } from './dependencies.ts';

/** What the caller's role must allow. Rights to a particular document are checked by its handler. */
export const PERMISSIONS = {
  // For a request other than a GET that changes nothing, or only the caller's own account.
  reader: { holders: 'members of a tenant, readers included', allows: () => true },
  member: {
    holders: 'members of a tenant',
    refusal: ONLY_READS,
    allows: ({ role }, method) => role !== 'reader' || method === 'GET',
  },
  manager: { holders: 'managers and admins', allows: ({ role }) => isManagerOrAdmin(role) },
  admin: { holders: 'tenant admins', allows: ({ role }) => role === 'admin' },
} satisfies Record<string, http.PermissionRule<MemberCaller>>;

export type Permission = keyof typeof PERMISSIONS;
export type Operation = http.Operation<MemberCaller, Dependencies, Permission>;
export type Plugin = http.Plugin<MemberCaller, Dependencies>;

export const defineOperation = http.operationDefiner<MemberCaller, Dependencies, Permission>();
