import { secondsFromNow } from '@dpq/db';
import type { DocumentQuery } from '@dpq/documents';
import { eachDocument, HAS_FAILED, IS_UNDER_WAY, PIPELINE_JOB_TYPES, repairDocument } from '@dpq/operations';
import { sql } from 'kysely';
import type { CronTask } from '../cron/task.ts';

const stranded = (documents: DocumentQuery): DocumentQuery =>
  documents
    .where(sql<boolean>`(${IS_UNDER_WAY} or (${HAS_FAILED} and next_retry_at is not null))`)
    .where('updatedAt', '<', secondsFromNow(-60))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('jobs')
            .select('jobs.id')
            .whereRef('subjectId', '=', 'documents.id')
            .where('type', 'in', PIPELINE_JOB_TYPES)
            .where('finishedAt', 'is', null),
        ),
      ),
    );

/** A status and its job commit together, so this finds something only after a fault or a change by hand. */
export const repairDocuments: CronTask = {
  name: 'repair_documents',
  schedule: '* * * * *',
  run: (deps, signal) => eachDocument(deps, signal, stranded, repairDocument),
};
