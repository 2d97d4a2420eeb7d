import { type DocumentQuery, ENRICHMENT_VERSION, requestEnrichment } from '@dpq/documents';
import { eachDocument } from '@dpq/operations';
import { sql } from 'kysely';
import type { CronTask } from '../cron/task.ts';

/** The backfill adds work only while the backlog of all tenants is below this, so that it stays short. */
const MAX_PENDING = 1000;

const outdated = (documents: DocumentQuery): DocumentQuery =>
  documents
    .where('status', '=', sql.lit('ACTIVE'))
    .where('enrichmentVersion', '<', ENRICHMENT_VERSION)
    // A backfill extracts no fields, so it must not turn a failed enrichment into one that looks complete.
    .where(sql<boolean>`coalesce(enrichment, 'done') = 'done'`)
    .where(sql<boolean>`(select count(*) from documents where enrichment = 'pending') < ${MAX_PENDING}`);

/** After an upgrade that improves the steps of enrichment, runs them on the stored documents. */
export const enrichOutdated: CronTask = {
  name: 'enrich_outdated',
  schedule: '* * * * *',
  run: (deps, signal) =>
    eachDocument(deps, signal, outdated, (tx, document) => requestEnrichment(tx, document, 'upgraded')),
};
