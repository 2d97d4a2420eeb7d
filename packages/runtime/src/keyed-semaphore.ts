import { ApiError } from './api-error.ts';

const MAX_WAIT_MS = 30_000;

/** Whether a key that has `held` permits may take another, while all keys together have `total`. */
type MayTake = (held: number, total: number, key: string) => boolean;

/** Limits how much runs at once for each key. A free permit goes to the waiting key that holds the fewest. */
export class KeyedSemaphore {
  readonly #mayTake: MayTake;
  readonly #refusal: string;
  readonly #held = new Map<string, number>();
  readonly #waiting = new Map<string, Set<() => void>>();
  #total = 0;

  /** `refusal` is the message of the 429 for work that has waited for 30 seconds. */
  constructor(mayTake: MayTake, refusal: string) {
    this.#mayTake = mayTake;
    this.#refusal = refusal;
  }

  /** Runs `work` when the key's turn has come. If `signal` aborts before that, it throws the reason instead. */
  async run<T>(key: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    if (this.#isFreeFor(key)) this.#count(key, 1);
    else await this.#wait(key, signal);
    try {
      return await work();
    } finally {
      this.#count(key, -1);
      this.#startWaiting();
    }
  }

  #isFreeFor(key: string): boolean {
    return this.#mayTake(this.#heldBy(key), this.#total, key);
  }

  #heldBy(key: string): number {
    return this.#held.get(key) ?? 0;
  }

  #count(key: string, change: number): void {
    this.#total += change;
    const held = this.#heldBy(key) + change;
    if (held > 0) this.#held.set(key, held);
    else this.#held.delete(key);
  }

  #wait(key: string, signal: AbortSignal | undefined): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const queue = this.#waiting.get(key) ?? new Set();
    const leave = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
      queue.delete(start);
      if (queue.size === 0) this.#waiting.delete(key);
    };
    const giveUp = (reason: unknown): void => {
      leave();
      reject(reason);
    };
    const start = (): void => {
      leave();
      this.#count(key, 1);
      // The key goes to the back of the map, so that keys which hold as many take turns.
      if (this.#waiting.delete(key)) this.#waiting.set(key, queue);
      resolve();
    };
    const onAbort = (): void => giveUp(signal?.reason);
    const timer = setTimeout(
      () => giveUp(new ApiError('RATE_LIMITED', this.#refusal, { retryAfterSeconds: 5 })),
      MAX_WAIT_MS,
    );
    signal?.addEventListener('abort', onAbort);
    this.#waiting.set(key, queue.add(start));
    return promise;
  }

  #startWaiting(): void {
    for (;;) {
      const keys = [...this.#waiting.keys()].filter((key) => this.#isFreeFor(key));
      if (keys.length === 0) return;
      const next = keys.reduce((a, b) => (this.#heldBy(b) < this.#heldBy(a) ? b : a));
      const [start] = this.#waiting.get(next)!;
      start!();
    }
  }
}
