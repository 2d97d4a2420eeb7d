import type { Db, Tables } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import type { Selectable } from 'kysely';
import { z } from 'zod';
import { enqueue } from '../enqueue.ts';
import { defineJob, PLATFORM_TENANT } from '../job.ts';

/** Asks a scheduler to run a cron task now. The table, the job and the routes call such a task a duty. */
export const runCronTaskJob = defineJob({
  type: 'run_duty',
  lane: 'deliver',
  payload: z.object({ duty: z.string() }),
});

export function listCronTasks(db: Db): Promise<Selectable<Tables['duties']>[]> {
  return db.selectFrom('duties').selectAll().orderBy('name').execute();
}

/** Gives the id of the job, which is that of an earlier request if it has not finished. */
export async function requestCronTask(db: Db, name: string, createdBy: string): Promise<string> {
  const isKnown = (await listCronTasks(db)).some((task) => task.name === name);
  if (!isKnown) throw new ApiError('NOT_FOUND', 'There is no such cron task.');
  return enqueue(db, runCronTaskJob, {
    tenantId: PLATFORM_TENANT,
    payload: { duty: name },
    uniqueKey: name,
    createdBy,
  });
}
