import { type Failure, toFailure } from '@dpq/runtime';
import { batchesOf, type Element } from '../elements.ts';

export interface TaskRequest {
  task: string;
  args: unknown[];
}

export interface TaskReply {
  value?: unknown;
  failure?: Failure;
  /** What the process has used so far. */
  residentBytes: number;
  cpuSeconds: number;
}

/** Some of a result's elements, sent before the reply, which has the rest. */
export interface ElementBatch {
  elements: Element[];
}

export const hasElements = (value: unknown): value is ElementBatch =>
  Array.isArray((value as Partial<ElementBatch> | null | undefined)?.elements);

/** A message is held three times over while it is received, so a long text is not sent as one. */
function sendAhead(value: unknown): unknown {
  if (!hasElements(value)) return value;
  const batches = [...batchesOf(value.elements)];
  const last = batches.pop() ?? [];
  for (const elements of batches) process.send?.({ elements } satisfies ElementBatch);
  return { ...value, elements: last };
}

function reply(outcome: Pick<TaskReply, 'value' | 'failure'>): void {
  const { user, system } = process.cpuUsage();
  const usage = { residentBytes: process.memoryUsage.rss(), cpuSeconds: (user + system) / 1e6 };
  process.send?.({ ...outcome, ...usage } satisfies TaskReply);
}

/** Makes this process do the tasks that its pool sends. `explain` gives the error that the pool is told of. */
export function serveTasks(tasks: object, explain: (error: unknown) => Error): void {
  const fail = (error: unknown) => reply({ failure: toFailure(explain(error)) });
  process.on('message', ({ task, args }: TaskRequest) => {
    const run = Reflect.get(tasks, task) as (...args: unknown[]) => Promise<unknown>;
    run(...args).then((value) => reply({ value: sendAhead(value) }), fail);
  });
  // Some parsers throw from callbacks that no promise covers.
  process.on('uncaughtException', fail);
  process.on('disconnect', () => process.exit());
  // Ctrl-C reaches the whole process group, and the worker decides when its children stop.
  process.on('SIGINT', () => undefined);
}
