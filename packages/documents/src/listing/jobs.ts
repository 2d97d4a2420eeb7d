import { policyOf, type Tables, type Tx } from '@dpq/db';
import { LANES } from '@dpq/queue';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { readableDocuments } from '../access/find.ts';
import type { Viewer } from '../access/permissions.ts';

type JobQuery = SelectQueryBuilder<Tables, 'jobs', Record<never, never>>;

/** A tenant's jobs, spelled so that the partial indexes of `jobs` find them. It has no index on all rows. */
function jobsOf(tenantId: string) {
  return sql<Selectable<Tables['jobs']>>`(
    select * from jobs where tenant_id = ${tenantId} and finished_at is not null
    union all
    select * from jobs
    where tenant_id = ${tenantId} and finished_at is null
      and ((status = 'queued' and not delayed and lane = any (${LANES})) or delayed or lease_id is not null)
  )`.as('jobs');
}

/** An admin who reads every document sees every job; others see those that they began or whose document they read. */
export function visibleJobs(tx: Tx, viewer: Viewer): JobQuery {
  const jobs = tx.selectFrom(jobsOf(viewer.tenantId)) as unknown as JobQuery;
  if (viewer.role === 'admin' && policyOf(viewer).readsByRole) return jobs;
  return jobs.where((job) =>
    job.or([
      job('createdBy', '=', viewer.id),
      job.exists(
        readableDocuments(tx, viewer)
          .select('id')
          .where('documents.id', '=', job.ref('jobs.subjectId').$notNull()),
      ),
    ]),
  );
}
