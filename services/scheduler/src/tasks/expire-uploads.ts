import { SYSTEM } from '@dpq/audit';
import { secondsFromNow } from '@dpq/db';
import { discardPendingUpload, type DocumentQuery, PENDING_UPLOAD_HOURS } from '@dpq/documents';
import type { CronTask } from '../cron/task.ts';
import { eachDocument } from './each-document.ts';

const longAgo = secondsFromNow(-PENDING_UPLOAD_HOURS * 3600);

/** Activity extends an upload's admission, so an admission that lapsed long ago, or none, means none. */
const abandoned = (documents: DocumentQuery): DocumentQuery =>
  documents
    .where('status', '=', 'PENDING_UPLOAD')
    .where('updatedAt', '<', longAgo)
    .where('id', 'not in', (query) =>
      query.selectFrom('admissions').select('id').where('expiresAt', '>', longAgo),
    );

/** Removes uploads that were begun and left, with their bytes, and the places of requests that crashed. */
export const expireUploads: CronTask = {
  name: 'expire_uploads',
  schedule: '* * * * *',
  async run(deps, signal) {
    const report = await eachDocument(deps, signal, abandoned, (tx, document) =>
      discardPendingUpload(tx, document, SYSTEM, 'expired'),
    );
    await deps.db.deleteFrom('admissions').where('expiresAt', '<', longAgo).execute();
    return report;
  },
};
