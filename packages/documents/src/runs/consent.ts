import type { Tenant } from '@dpq/accounts';
import type { Engine, ExtractionsTable, Tx } from '@dpq/db';
import type { Insertable } from 'kysely';

export type RunValues = Partial<Insertable<ExtractionsTable>>;

/** Call it where the tenant's `consentedEngines` are set. An engine that stays keeps its first consent. */
export async function recordStandingConsents(tx: Tx, tenant: Tenant, adminId: string): Promise<void> {
  const engines: string[] = tenant.settings.consentedEngines;
  await tx
    .deleteFrom('standingConsents')
    .where(({ and, eb }) => and(engines.map((engine) => eb('engine', '<>', engine))))
    .execute();
  if (engines.length === 0) return;
  await tx
    .insertInto('standingConsents')
    .values(engines.map((engine) => ({ tenantId: tenant.id, engine, grantedBy: adminId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * The engine of a new run and the consent that covers it: that of `consentingMemberId`, or else the
 * tenant's standing one. Undefined if the document would leave the system without either.
 */
export async function consentedRun(
  tx: Tx,
  tenant: Tenant,
  engine: Engine,
  consentingMemberId?: string,
): Promise<RunValues | undefined> {
  if (engine === 'local') return { engine };
  if (consentingMemberId) {
    return { engine, consentType: 'run', consentedBy: consentingMemberId, consentedAt: new Date() };
  }
  if (!tenant.settings.consentedEngines.includes(engine)) return undefined;
  const standing = await tx
    .selectFrom('standingConsents')
    .select(['grantedBy as consentedBy', 'grantedAt as consentedAt'])
    .where('tenantId', '=', tenant.id)
    .where('engine', '=', engine)
    .executeTakeFirst();
  return { engine, consentType: 'standing', ...standing };
}
