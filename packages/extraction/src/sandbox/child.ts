import { toFailure } from '@dpq/runtime';
import { asFileError } from '../parse-document.ts';
import { type TaskReply, type TaskRequest, TASKS } from './tasks.ts';

function reply(outcome: Pick<TaskReply, 'value' | 'failure'>): void {
  const { user, system } = process.cpuUsage();
  const usage = { residentBytes: process.memoryUsage.rss(), cpuSeconds: (user + system) / 1e6 };
  process.send?.({ ...outcome, ...usage } satisfies TaskReply);
}

const fail = (error: unknown) => reply({ failure: toFailure(asFileError(error)) });

process.on('message', ({ task, args }: TaskRequest) => {
  const run = TASKS[task] as (...args: unknown[]) => Promise<unknown>;
  run(...args).then((value) => reply({ value }), fail);
});
// Some parsers throw from callbacks that no promise covers.
process.on('uncaughtException', fail);
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the whole process group, and the worker decides when its parsers stop.
process.on('SIGINT', () => undefined);
