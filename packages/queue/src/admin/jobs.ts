import {
  type Db,
  type JobsTable,
  type JobStatus,
  keysetPage,
  type ListPage,
  type PageRequest,
  type Tables,
} from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { type RawBuilder, type Selectable, sql } from 'kysely';

export type JobRow = Selectable<JobsTable>;

const FILTER_COLUMNS = ['lane', 'type', 'tenantId', 'subjectId'] as const;
const LISTED_ATTEMPTS = 200;

/** Put in terms of the queue's partial indexes, so that a few live jobs are not sought among all finished ones. */
const HAS_STATUS: Record<JobStatus, RawBuilder<boolean>> = {
  queued: sql`((status = 'queued' and not delayed) or (delayed and status <> 'failed'))`,
  running: sql`(status = 'running' and lease_id is not null)`,
  failed: sql`(status = 'failed' and delayed)`,
  done: sql`status = 'done'`,
  dead: sql`status = 'dead'`,
  cancelled: sql`status = 'cancelled'`,
};

export function listJobs(
  db: Db,
  {
    status,
    ...request
  }: PageRequest & Partial<Pick<JobRow, (typeof FILTER_COLUMNS)[number]>> & { status?: JobStatus[] },
): Promise<ListPage<JobRow>> {
  let jobs = db.selectFrom('jobs').selectAll();
  if (status) jobs = jobs.where(({ or }) => or(status.map((one) => HAS_STATUS[one])));
  for (const column of FILTER_COLUMNS) if (request[column]) jobs = jobs.where(column, '=', request[column]);
  return keysetPage(jobs, request, ['id']);
}

export function getJob(db: Db, jobId: string): Promise<JobRow> {
  return db
    .selectFrom('jobs')
    .selectAll()
    .where('id', '=', jobId)
    .executeTakeFirstOrThrow(() => new ApiError('NOT_FOUND', 'There is no such job.'));
}

/** The latest attempts of one job, or of all the jobs of one subject, newest first. */
export function readAttempts(
  db: Db,
  column: 'id' | 'subjectId',
  id: string,
): Promise<(Selectable<Tables['jobAttempts']> & { type: string })[]> {
  return db
    .selectFrom('jobs')
    .innerJoin('jobAttempts', 'jobId', 'jobs.id')
    .selectAll('jobAttempts')
    .select('type')
    .where(`jobs.${column}`, '=', id)
    .orderBy('jobAttempts.finishedAt', 'desc')
    .limit(LISTED_ATTEMPTS)
    .execute();
}
