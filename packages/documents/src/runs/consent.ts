import type { Tenant } from '@dpq/accounts';
import type { Engine, ExtractionsTable, Tx } from '@dpq/db';
import type { Insertable } from 'kysely';
import { type AnyEngine, isOutside } from './engines.ts';
import { extractionSettings } from './settings.ts';

export type RunValues = Partial<Insertable<ExtractionsTable>>;

/** Whether a document may go to an engine: it stays inside, a member has agreed to this one use, or the tenant to all. */
export function hasConsent(tenant: Tenant, engine: AnyEngine, isGivenOnce = false): boolean {
  return !isOutside(engine) || isGivenOnce || extractionSettings(tenant).consentedEngines.includes(engine);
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
  if (!hasConsent(tenant, engine, consentingMemberId !== undefined)) return undefined;
  if (!isOutside(engine)) return { engine };
  if (consentingMemberId) {
    return { engine, consentType: 'run', consentedBy: consentingMemberId, consentedAt: new Date() };
  }

  const standing = await tx
    .selectFrom('standingConsents')
    .select(['grantedBy as consentedBy', 'grantedAt as consentedAt'])
    .where('tenantId', '=', tenant.id)
    .where('engine', '=', engine)
    .executeTakeFirst();
  return { engine, consentType: 'standing', ...standing };
}
