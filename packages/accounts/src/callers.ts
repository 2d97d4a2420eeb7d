import {
  type Db,
  type FolderAccess,
  type KeyScope,
  type MemberRole,
  type StaffRole,
  type TenantPolicy,
  type Tx,
  withTenant,
} from '@dpq/db';

/** A member or one of the staff. It serves as the `actor` of an audit event. */
export type Account =
  { type: 'member'; id: string; tenantId: string } | { type: 'staff'; id: string; tenantId?: undefined };

/** A folder that is granted to a member or to one of their groups. */
export interface GrantedFolder {
  folder: string;
  access: FolderAccess;
}

/** The API key or upload token with which a request is made. */
export interface PresentedKey {
  id: string;
  /** Null for a key that may do all that its owner may. */
  scopes: KeyScope[] | null;
  expiresAt: string | null;
  /** Only an upload token has these: the values that its maker has fixed for each upload. */
  uploadOptions: Record<string, unknown> | null;
}

export interface MemberCaller {
  type: 'member';
  id: string;
  tenantId: string;
  role: MemberRole;
  policy: TenantPolicy;
  folderGrants?: GrantedFolder[];
  /** The folder that the key is limited to, with those below it. */
  folderLimit?: string | null;
  key?: PresentedKey | null;
  /** Absent with an API key or an outside token. */
  sessionId?: string | undefined;
}

export interface StaffCaller {
  type: 'staff';
  id: string;
  tenantId?: undefined;
  role: StaffRole;
  pillars: string[];
  sessionId?: string | undefined;
}

export type Caller = MemberCaller | StaffCaller;

/** The pillars, or areas of responsibility, that give staff access to DPQ. */
export const OPERATING_PILLARS = ['PLATFORM_OPERATIONS', 'ALL'];

export function operatesPlatform({ pillars }: { pillars: readonly string[] }): boolean {
  return pillars.some((pillar) => OPERATING_PILLARS.includes(pillar));
}

/** The columns that tie a credential to its account. */
export function ownedBy(account: Account): { accountId: string; tenantId: string | null } {
  return { accountId: account.id, tenantId: account.tenantId ?? null };
}

/** One transaction that sees a tenant's rows or, without a tenant, those of staff. */
export function transactionOf<T>(
  db: Db,
  tenantId: string | undefined,
  work: (tx: Tx) => Promise<T>,
): Promise<T> {
  return tenantId ? withTenant(db, tenantId, work) : db.transaction().execute(work);
}
