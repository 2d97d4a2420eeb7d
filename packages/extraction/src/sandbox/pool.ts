import pLimit from 'p-limit';
import type { Confinement } from './confinement.ts';
import { ParserProcess } from './parser-process.ts';
import type { TaskRequest } from './serve.ts';

export interface PoolOptions extends Confinement {
  script: string;
  /** Processes that work at once while tasks are quick. */
  size: number;
  /** When no task has ended for this long, the waiting processes are ended. By default they stay. */
  idleMs?: number;
}

/** A task that has run for this long stops counting against the pool's size. */
const SLOW_TASK_MS = 2000;

/**
 * Warm parser processes. Quick tasks share a few, since starting one takes as long as parsing fifty short files.
 * A slow task keeps its process but releases its slot, so a few hard files cannot hold up everybody else's.
 */
export class ParserPool {
  readonly #options: PoolOptions;
  readonly #admit: ReturnType<typeof pLimit>;
  readonly #all = new Set<ParserProcess>();
  readonly #idle: ParserProcess[] = [];
  #idleTimer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#admit = pLimit(options.size);
  }

  run(request: TaskRequest, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      void this.#admit(
        () =>
          new Promise<void>((releaseSlot) => {
            const slow = setTimeout(releaseSlot, SLOW_TASK_MS);
            void this.#runNow(request, signal)
              .then(resolve, reject)
              .finally(() => {
                clearTimeout(slow);
                releaseSlot();
              });
          }),
      );
    });
  }

  close(): void {
    this.#closed = true;
    for (const parser of this.#all) parser.kill();
  }

  async #runNow(request: TaskRequest, signal: AbortSignal | undefined): Promise<unknown> {
    if (this.#closed) throw new Error('The parser pool is closed.');
    const parser = this.#take();
    try {
      return await parser.run(request, signal);
    } finally {
      if (parser.usable && this.#idle.length < this.#options.size) this.#idle.push(parser);
      else this.#discard(parser);
      this.#endIdleLater();
    }
  }

  #endIdleLater(): void {
    const { idleMs } = this.#options;
    if (idleMs === undefined) return;
    clearTimeout(this.#idleTimer);
    const endIdle = () => this.#idle.splice(0).forEach((parser) => this.#discard(parser));
    this.#idleTimer = setTimeout(endIdle, idleMs).unref();
  }

  #take(): ParserProcess {
    for (let parser = this.#idle.pop(); parser; parser = this.#idle.pop()) {
      if (parser.usable) return parser;
      this.#discard(parser);
    }
    const parser = new ParserProcess(this.#options.script, this.#options);
    this.#all.add(parser);
    return parser;
  }

  #discard(parser: ParserProcess): void {
    parser.kill();
    this.#all.delete(parser);
  }
}
