import { SYSTEM } from '@dpq/audit';
import { now } from '@dpq/db';
import { type DocumentQuery, purgeDocument } from '@dpq/documents';
import type { CronTask } from '../cron/task.ts';
import { eachDocument } from './each-document.ts';

const expired = (documents: DocumentQuery): DocumentQuery =>
  documents.where('scheduledDeletionAt', '<=', now).where('legalHold', '=', false);

/** Removes the documents whose retention has run out. The job that deletes their objects commits with each. */
export const expireRecords: CronTask = {
  name: 'expire_records',
  schedule: '* * * * *',
  run: (deps, signal) =>
    eachDocument(deps, signal, expired, (tx, document) =>
      purgeDocument(tx, document, {
        event: 'DOCUMENT_HARD_DELETED',
        actor: SYSTEM,
        facts: { cause: 'retention', until: document.scheduledDeletionAt!.toISOString() },
      }),
    ),
};
