import type { Db } from '@dpq/db';
import { sql } from 'kysely';

export type JobSelector = ({ ids: readonly string[] } | { subjectId: string }) & {
  types?: readonly string[] | undefined;
  /** Spares this job, such as the one that is cancelling its siblings. */
  exceptId?: string | undefined;
};

/** Changes the selected jobs whose status allows it and returns their ids, so a repeat returns none. */
type Transition = (db: Db, selector: JobSelector) => Promise<string[]>;

/** The database function keeps its name, `steer_jobs`, because replicas of the last release call it. */
function transition(action: string): Transition {
  return async (db, selector) => {
    const ids = 'ids' in selector ? selector.ids : null;
    const subjectId = 'subjectId' in selector ? selector.subjectId : null;
    const { rows } = await sql<{ id: string }>`
      select steer_jobs(${action}, ${ids}, ${subjectId}, ${selector.types ?? null}, ${selector.exceptId ?? null}) as id
    `.execute(db);
    return rows.map((row) => row.id);
  };
}

/** Cancels live and dead jobs. A running handler is aborted, and can write nothing once this commits. */
export const cancelJobs: Transition = transition('cancel');

/** Lets waiting retries and delayed jobs run at once. */
export const runJobsNow: Transition = transition('run_now');

/** Makes waiting retries dead. `onDead` does not run: the caller records the consequence. */
export const giveUpJobs: Transition = transition('give_up');

/** Queues dead and cancelled jobs again, with no attempts used. */
export const requeueJobs: Transition = transition('requeue');
