import { recordAccountEvent } from '@dpq/accounts';
import { listCronTasks, requestCronTask } from '@dpq/queue';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const cronTaskSchema = z
  .object({
    name: z.string(),
    schedule: z.string().describe('A cron pattern, in UTC.'),
    lastStartedAt: z.date().nullable(),
    lastFinishedAt: z.date().nullable(),
    lastReport: z.record(z.string(), z.number()).nullable(),
    lastError: z.string().nullable(),
  })
  .meta({ id: 'Duty' });

const common = { tag: 'Queue', permission: 'support' } as const;

export const cronTaskOperations = [
  defineOperation({
    ...common,
    id: 'listDuties',
    method: 'GET',
    path: '/duties',
    summary: "List the scheduler's cron tasks with their last runs",
    output: z.object({ items: z.array(cronTaskSchema), nextCursor: z.null() }),
    handler: async ({ deps }) => ({
      items: await listCronTasks(deps.db),
      nextCursor: null,
    }),
  }),

  defineOperation({
    ...common,
    id: 'runDuty',
    method: 'POST',
    path: '/duties/:duty/run',
    summary: 'Run a cron task now',
    description:
      "The job's result is the task's report. While a run is waiting or under way, its job is given.",
    input: z.object({ duty: z.string().max(100) }),
    output: z.object({ jobId: z.uuid() }),
    status: 202,
    handler: ({ caller, input: { duty }, commit }) =>
      commit(async (tx) => {
        const jobId = await requestCronTask(tx, duty, caller.id);
        await recordAccountEvent(tx, 'DUTY_REQUESTED', caller, { facts: { duty, jobId } });
        return { jobId };
      }),
  }),
];
