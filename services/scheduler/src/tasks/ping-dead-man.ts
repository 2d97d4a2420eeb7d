import { ProcessingError } from '@dpq/runtime';
import type { CronTask } from '../cron/task.ts';

const TIMEOUT_MS = 10_000;

/** A dead scheduler or database can page nobody. Ticks pass through both, so an outside service hears silence. */
export const pingDeadMan: CronTask = {
  name: 'ping_dead_man',
  schedule: '* * * * *',
  async run({ config }, signal) {
    if (!config.DPQ_DEAD_MAN_URL) return { pinged: 0 };
    const response = await fetch(config.DPQ_DEAD_MAN_URL, {
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    await response.body?.cancel();
    if (!response.ok)
      throw new ProcessingError('UPSTREAM_FAILED', `The dead-man URL answered ${response.status}.`);
    return { pinged: 1 };
  },
};
