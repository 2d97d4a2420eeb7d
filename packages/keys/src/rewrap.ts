import { type Db, withTenant } from '@dpq/db';
import type { Logger } from '@dpq/runtime';
import type { MasterKeys } from './master-keys.ts';

/**
 * Wraps every tenant key under the current master key. The tenant keys stay the same, so nothing that they
 * encrypt is touched. Needs the maintenance role.
 */
export async function rewrapTenantKeys(
  db: Db,
  masterKeys: MasterKeys,
  log: Logger,
): Promise<{ rewrapped: number; failed: number }> {
  const stale = await db
    .selectFrom('tenantKeys')
    .selectAll()
    .where('masterKeyId', '<>', masterKeys.currentId)
    .execute();
  let failed = 0;
  for (const { tenantId, ...stored } of stale) {
    try {
      const wrapped = masterKeys.wrap(tenantId, masterKeys.unwrap(tenantId, stored));
      await withTenant(db, tenantId, (tx) =>
        tx.updateTable('tenantKeys').set(wrapped).where('tenantId', '=', tenantId).execute(),
      );
    } catch (err) {
      failed += 1;
      log.error({ tenantId, masterKeyId: stored.masterKeyId, err }, 'a tenant key could not be rewrapped');
    }
  }
  return { rewrapped: stale.length - failed, failed };
}
