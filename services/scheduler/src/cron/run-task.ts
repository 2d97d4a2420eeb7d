import { type Db, jsonb, now } from '@dpq/db';
import { defineHandler, type Handler, runCronTaskJob } from '@dpq/queue';
import { ProcessingError, traceOf } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';
import type { CronTask, TaskReport } from './task.ts';

/** Lists the tasks where admin-api finds them. */
export async function publishTasks(db: Db, tasks: readonly CronTask[]): Promise<void> {
  const rows = tasks.map(({ name, schedule }) => ({ name, schedule }));
  await db
    .insertInto('duties')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ schedule: row.ref('excluded.schedule') })),
    )
    .execute();
}

/** Runs a task, by its schedule or by hand, and keeps how it went. */
export async function runTask(task: CronTask, deps: Dependencies, signal: AbortSignal): Promise<TaskReport> {
  const record = deps.db.updateTable('duties').where('name', '=', task.name);
  await record.set({ lastStartedAt: now }).execute();
  try {
    const report = await task.run(deps, signal);
    await record.set({ lastFinishedAt: now, lastReport: jsonb(report), lastError: null }).execute();
    const level = Object.values(report).some((count) => count > 0) ? 'info' : 'debug';
    deps.log[level]({ task: task.name, ...report }, 'task done');
    return report;
  } catch (err) {
    deps.log.error({ task: task.name, err }, 'task failed');
    const lastError = traceOf(err).split('\n')[0];
    await record.set({ lastFinishedAt: now, lastReport: null, lastError }).execute();
    throw err;
  }
}

export function runTaskHandler(deps: Dependencies, tasks: readonly CronTask[]): Handler {
  return defineHandler(runCronTaskJob, {
    // Whoever asked is watching, and can ask again.
    retry: { maxAttempts: 1, waitsSeconds: [] },
    async run({ payload, signal, complete }) {
      const task = tasks.find(({ name }) => name === payload.duty);
      if (!task) throw new ProcessingError('INVALID_JOB', 'This scheduler has no such task.');
      const report = await runTask(task, deps, signal);
      await complete(async () => report);
    },
  });
}
