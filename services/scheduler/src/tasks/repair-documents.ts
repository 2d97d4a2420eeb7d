import { secondsFromNow } from '@dpq/db';
import { type DocumentQuery, requestEnrichment } from '@dpq/documents';
import {
  eachDocument,
  ENRICHMENT_JOB_TYPES,
  HAS_FAILED,
  IS_UNDER_WAY,
  PIPELINE_JOB_TYPES,
  repairDocument,
} from '@dpq/operations';
import { sql } from 'kysely';
import type { CronTask } from '../cron/task.ts';

function withoutJob(documents: DocumentQuery, types: readonly string[]): DocumentQuery {
  return documents
    .where('updatedAt', '<', secondsFromNow(-60))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('jobs')
            .select('jobs.id')
            .whereRef('subjectId', '=', 'documents.id')
            .where('type', 'in', types)
            .where('finishedAt', 'is', null),
        ),
      ),
    );
}

const stranded = (documents: DocumentQuery): DocumentQuery =>
  withoutJob(
    documents.where(sql<boolean>`(${IS_UNDER_WAY} or (${HAS_FAILED} and next_retry_at is not null))`),
    PIPELINE_JOB_TYPES,
  );

const strandedInEnrichment = (documents: DocumentQuery): DocumentQuery =>
  withoutJob(documents.where('enrichment', '=', sql.lit('pending')), ENRICHMENT_JOB_TYPES);

/** A status and its job commit together, so this finds something only after a fault or a change by hand. */
export const repairDocuments: CronTask = {
  name: 'repair_documents',
  schedule: '* * * * *',
  async run(deps, signal) {
    const enrichments = await eachDocument(deps, signal, strandedInEnrichment, (tx, document) =>
      requestEnrichment(tx, document, 'changed'),
    );
    return { ...(await eachDocument(deps, signal, stranded, repairDocument)), enrichments: enrichments.done };
  },
};
