import { SYSTEM } from '@dpq/audit';
import { now } from '@dpq/db';
import { type DocumentQuery, IS_DELETABLE } from '@dpq/documents';
import { deleteInfected, IS_INFECTED } from '@dpq/operations';
import type { CronTask } from '../cron/task.ts';
import { eachDocument } from './each-document.ts';

const expired = (documents: DocumentQuery): DocumentQuery =>
  documents.where(IS_INFECTED).where('quarantineUntil', '<', now).where(IS_DELETABLE);

export const purgeQuarantine: CronTask = {
  name: 'purge_quarantine',
  schedule: '10 2 * * *',
  run: (deps, signal) =>
    eachDocument(deps, signal, expired, (tx, document) => deleteInfected(tx, document, SYSTEM)),
};
