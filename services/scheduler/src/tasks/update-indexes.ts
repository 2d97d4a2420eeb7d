import { withTenant } from '@dpq/db';
import { requestIndexUpdate, tenantsWithOutdatedIndex } from '@dpq/search';
import type { CronTask } from '../cron/task.ts';

/** Has changed details indexed, and after an upgrade that changes the analysis, the stored text. */
export const updateIndexes: CronTask = {
  name: 'update_indexes',
  schedule: '* * * * *',
  async run({ db }) {
    const tenantIds = await tenantsWithOutdatedIndex(db);
    for (const tenantId of tenantIds)
      await withTenant(db, tenantId, (tx) => requestIndexUpdate(tx, tenantId));
    return { requested: tenantIds.length };
  },
};
