import { withTenant } from '@dpq/db';
import { inspectStoredJob } from '@dpq/documents';
import { enqueue } from '@dpq/queue';
import type { CronTask } from '../cron/task.ts';

/** Few enough to stay below the alert for a deep queue. */
const DOCUMENTS_PER_RUN = 50;

/** Has the files that an earlier release called clean searched for Office files with a password. */
export const findUnscannedContent: CronTask = {
  name: 'find_unscanned_content',
  schedule: '* * * * *',
  async run({ db }) {
    const documents = await db
      .selectFrom('documents')
      .select(['id', 'tenantId'])
      .where('scanVerdict', '=', 'clean')
      .where('unscannedContent', 'is', null)
      .where('damage', 'is', null)
      .orderBy('id')
      .limit(DOCUMENTS_PER_RUN)
      .execute();
    for (const { id: documentId, tenantId } of documents) {
      await withTenant(db, tenantId, (tx) =>
        enqueue(tx, inspectStoredJob, {
          tenantId,
          payload: { documentId },
          priority: 'bulk',
          uniqueKey: documentId,
        }),
      );
    }
    return { requested: documents.length };
  },
};
