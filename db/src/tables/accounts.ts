import type { Generated, GeneratedAlways } from 'kysely';

export type StaffRole = 'ADMIN' | 'SUPPORT';

/** A credential belongs to a member, or to staff if it has no tenant. */
interface Credential {
  accountId: string;
  tenantId: string | null;
  staffId: GeneratedAlways<string | null>;
}

export interface AccountsTables {
  staff: {
    id: Generated<string>;
    email: string;
    name: string;
    role: StaffRole;
    pillars: string[];
    disabledAt: Date | null;
    createdAt: Generated<Date>;
  };
  passwords: Credential & { recipe: string; digest: Buffer };
  sessions: Credential & { id: Generated<string>; expiresAt: Date };
  apiKeys: Credential & {
    id: Generated<string>;
    name: string;
    prefix: string;
    digest: Buffer;
    expiresAt: Date | null;
    lastUsedAt: Date | null;
    revokedAt: Date | null;
    createdAt: Generated<Date>;
  };
  accountLinks: Credential & { digest: Buffer; expiresAt: Date };
  attemptCounts: { subject: Buffer; attempts: number; expiresAt: Date };
}
