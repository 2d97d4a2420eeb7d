import { SYSTEM } from '@dpq/audit';
import { secondsFromNow } from '@dpq/db';
import { ARCHIVE_GRACE_DAYS, type DocumentQuery, IS_DELETABLE, purgeDocument } from '@dpq/documents';
import type { CronTask } from '../cron/task.ts';
import { eachDocument } from './each-document.ts';

const pastGrace = (documents: DocumentQuery): DocumentQuery =>
  documents
    .where('status', '=', 'ARCHIVED')
    .where('archivedAt', '<', secondsFromNow(-ARCHIVE_GRACE_DAYS * 86_400))
    .where(IS_DELETABLE);

export const purgeArchived: CronTask = {
  name: 'purge_archived',
  schedule: '20 2 * * *',
  run: (deps, signal) =>
    eachDocument(deps, signal, pastGrace, (tx, document) =>
      purgeDocument(tx, document, {
        event: 'DOCUMENT_HARD_DELETED',
        actor: SYSTEM,
        facts: { archiveReason: document.archiveReason },
      }),
    ),
};
