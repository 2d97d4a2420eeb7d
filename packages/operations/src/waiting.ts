import type { Db } from '@dpq/db';
import { queueEnv, readQueueState, waitReason, type WaitReason } from '@dpq/queue';
import type { Config } from '@dpq/runtime';
import { sql } from 'kysely';
import { PIPELINE_JOB_TYPES } from './failures.ts';

/** Gives a function that says why one of these documents, which are under way, is not being worked on. */
export async function explainWaiting(
  { db, config }: { db: Db; config: Config<typeof queueEnv> },
  documentIds: string[],
): Promise<(documentId: string) => WaitReason | 'scheduled' | 'no_job' | null> {
  const [state, live] = await Promise.all([
    readQueueState(db, config),
    db
      .selectFrom('jobs')
      .select(['subjectId', 'status', 'delayed', 'lane', 'tenantId', 'groupId', 'groupLimit'])
      .where('subjectId', '=', sql<string>`any(${documentIds})`)
      .where('type', 'in', PIPELINE_JOB_TYPES)
      .where('finishedAt', 'is', null)
      .execute(),
  ]);
  const jobsOf = Map.groupBy(live, (job) => job.subjectId);

  return (documentId) => {
    const jobs = jobsOf.get(documentId);
    if (!jobs) return 'no_job';
    if (jobs.some((job) => job.status === 'running')) return null;
    const ready = jobs.find((job) => !job.delayed);
    return ready ? waitReason(state, ready) : 'scheduled';
  };
}
