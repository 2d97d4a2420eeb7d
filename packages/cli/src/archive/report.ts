import { setTimeout as sleep } from 'node:timers/promises';
import { ProblemError, withRetries } from '@dpq/client';
import { SingleBar } from 'cli-progress';
import { EXIT } from '../exit.ts';
import { failureOf } from '../failure.ts';
import { printable } from '../terminal/printable.ts';

/** `failed` is a whole document, `lost` a part of one, and `skipped` what DPQ has no place for. */
export interface Remark {
  kind: 'plan' | 'skipped' | 'lost' | 'failed';
  subject: string;
  message: string;
}

const LOG_EVERY_MS = 5000;
const STOPPING_CODES = ['ENOSPC', 'EDQUOT', 'EROFS', 'STORAGE_FULL', 'TENANT_SUSPENDED'];

/** Whether an error is not about one document, so that the next would fare the same. */
export function stopsEverything(error: unknown): boolean {
  if (error instanceof ProblemError && [401, 402, 429].includes(error.status)) return true;
  const { code = '' } = error as NodeJS.ErrnoException;
  return failureOf(error).exitCode === EXIT.unreachable || STOPPING_CODES.includes(code);
}

/** The progress and the outcome of an export or an import. Remarks are printed as they come, or kept for `--json`. */
export class Report<Outcome extends string = string> {
  readonly counts: Record<Outcome | 'failed', number>;
  readonly remarks: Remark[] = [];
  isComplete = true;
  readonly #json: boolean;
  readonly #bar: SingleBar;

  constructor(outcomes: readonly Outcome[], json: boolean) {
    this.counts = Object.fromEntries([...outcomes, 'failed'].map((name) => [name, 0])) as typeof this.counts;
    this.#json = json;
    this.#bar = new SingleBar({
      format: '[{bar}] {value} of {total} documents {label}',
      barsize: 24,
      linewrap: true,
      clearOnComplete: true,
      noTTYOutput: !json,
      notTTYSchedule: LOG_EVERY_MS,
    });
  }

  async showing(total: number, work: () => Promise<void>): Promise<void> {
    this.#bar.start(total, 0, { label: '' });
    await work().finally(() => this.#bar.stop());
  }

  count(outcome: Outcome | 'failed'): void {
    this.counts[outcome] += 1;
    this.#bar.increment({ label: '' });
    if (this.#bar.getProgress() === 1)
      this.#bar.setTotal(Object.values<number>(this.counts).reduce((a, b) => a + b));
  }

  remark(kind: Remark['kind'], subject: string, message: string): void {
    if (kind === 'lost' || kind === 'failed') this.isComplete = false;
    if (this.#json) return void this.remarks.push({ kind, subject, message });
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    console.log(printable(`${kind.padEnd(7)} ${subject}: ${message}`));
  }

  /** Repeats work through a full queue or a short outage, and shows what it waits for. */
  retrying<Result>(work: () => Promise<Result>): Promise<Result> {
    return withRetries(work, {
      sleep: (ms, error) => {
        this.#bar.update({ label: `waiting: ${printable(failureOf(error).message)}` });
        return sleep(ms);
      },
    });
  }

  /** Does the work for one document, whose failure leaves the others alone. */
  async attempt<Result>(subject: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await this.retrying(work);
    } catch (error) {
      if (stopsEverything(error)) throw error;
      this.remark('failed', subject, failureOf(error).message);
      this.count('failed');
      return undefined;
    }
  }
}
