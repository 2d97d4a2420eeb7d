import type { Dependencies } from '../dependencies.ts';

/** Counts for the log, such as `{ expired: 3 }`. */
export type TaskReport = Record<string, number>;

/** Recurring work. Ticks can repeat and overlap, so a task is safe to repeat and works in bounded batches. */
export interface CronTask {
  /** Also the id under which its last tick is remembered: never change it. */
  name: string;
  /** A cron pattern, in UTC. */
  schedule: string;
  run(deps: Dependencies, signal: AbortSignal): Promise<TaskReport>;
}
