import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ProblemError, type UploadClient } from '@dpq/client';
import { EXIT } from '../exit.ts';
import { failureOf, reasonOf } from '../failure.ts';
import { freshStats, inspect } from './inspect.ts';
import { type FoundFile, listFiles, stampOf } from './list-files.ts';
import { Mover } from './mover.ts';
import { isMissing, type RawPath, rawPath, textOf } from './paths.ts';
import { type Answer, send, type SendOptions } from './send.ts';

/** In seconds. */
export const WATCH_DEFAULTS = { interval: 2, settle: 5, patience: 600 };

export type WatchOptions = SendOptions & typeof WATCH_DEFAULTS & { delete?: boolean; once?: boolean };

export type WatchEvent = { path: string } & (
  | { status: 'SENT'; documentId: string; deduplicated: boolean }
  | { status: 'REFUSED'; code: string; message: string }
  | { status: 'WAITING'; message: string }
);

const LONGEST_PAUSE_MS = 60_000;

/** What is known about a file while it stays as it is. None of it is needed after a restart. */
interface Sighting {
  stamp: string;
  /** By this machine's steady clock. The times of a share's files can be hours off. */
  seenAt: number;
  failures: number;
  retryAt: number;
  /** Kept while the file cannot be moved, so that it is not sent again. */
  answer?: Answer;
  /** Why it is held up, as it was last reported. */
  obstacle?: string;
}

/** Sends the files of a folder to DPQ. It polls, since network shares do not report changes. */
export class Watcher {
  readonly #api: UploadClient;
  readonly #root: RawPath;
  readonly #options: WatchOptions;
  readonly #report: (event: WatchEvent) => void;
  readonly #mover: Mover;
  #sightings = new Map<RawPath, Sighting>();
  #unreadable = new Set<RawPath>();
  #isApiAway = false;

  constructor(api: UploadClient, folder: string, options: WatchOptions, report: (event: WatchEvent) => void) {
    this.#api = api;
    this.#root = rawPath(folder);
    this.#options = options;
    this.#report = report;
    this.#mover = new Mover(this.#root, options.delete === true);
  }

  /** Ends when aborted, or with `once` when no file is left that only needs time. Says whether none is left at all. */
  async run(signal: AbortSignal): Promise<boolean> {
    while (!signal.aborted) {
      await this.#mover.review(this.#options.patience);
      const files = await this.#look();
      if (this.#options.once && [...this.#sightings.values()].every(({ obstacle }) => obstacle)) break;
      const pauseMs = await this.#takeAll(files, signal);
      await sleep(Math.max(pauseMs, this.#options.interval * 1000), undefined, { signal }).catch(
        () => undefined,
      );
    }
    await this.#mover.review(0);
    return this.#sightings.size + this.#unreadable.size === 0;
  }

  #nameOf(path: RawPath): string {
    return textOf(join(this.#root, path));
  }

  async #look(): Promise<FoundFile[]> {
    const { files, unreadable } = await listFiles(this.#root);
    for (const { path, error } of unreadable.filter(({ path }) => !this.#unreadable.has(path))) {
      this.#report({ status: 'WAITING', path: this.#nameOf(path), message: reasonOf(error) });
    }
    this.#unreadable = new Set(unreadable.map(({ path }) => path));
    this.#sightings = new Map(
      files.map(({ path, stats }) => {
        const [known, stamp] = [this.#sightings.get(path), stampOf(stats)];
        return [
          path,
          known?.stamp === stamp ? known : { stamp, seenAt: performance.now(), failures: 0, retryAt: 0 },
        ];
      }),
    );
    return files;
  }

  /** Gives the time for which DPQ is to be left alone. */
  async #takeAll(files: FoundFile[], signal: AbortSignal): Promise<number> {
    // Only a look proves that a file has kept still, however long the uploads after that look take.
    const lookedAt = performance.now();
    for (const file of files) {
      const sighting = this.#sightings.get(file.path)!;
      if (signal.aborted || sighting.retryAt > lookedAt) continue;
      try {
        await this.#take(file, sighting, (lookedAt - sighting.seenAt) / 1000, signal);
      } catch (error) {
        const pauseMs = signal.aborted ? 0 : await this.#onError(file, sighting, error);
        if (pauseMs > 0) return pauseMs;
      }
    }
    return 0;
  }

  async #take(file: FoundFile, sighting: Sighting, stillSeconds: number, signal: AbortSignal): Promise<void> {
    const { settle, patience } = this.#options;
    if (stillSeconds < settle) return;
    if (file.lock) return this.#holdUp(file, sighting, `Another program has it open, as ${file.lock} shows.`);
    const { stats, isUnfinished } = await inspect(join(this.#root, file.path));
    if (stampOf(stats) !== sighting.stamp) return;
    if (isUnfinished && stillSeconds < patience) {
      return this.#holdUp(
        file,
        sighting,
        `It seems unfinished. It is sent when it is whole, or unchanged for ${patience} s.`,
      );
    }

    if (!sighting.answer) {
      const answer = (sighting.answer = await send(this.#api, this.#root, file, this.#options, signal));
      const path = this.#nameOf(file.path);
      this.#isApiAway = false;
      this.#report(
        'code' in answer ? { status: 'REFUSED', path, ...answer } : { status: 'SENT', path, ...answer },
      );
    }
    const { answer } = sighting;
    await this.#mover.moveAway(file, 'code' in answer ? `${answer.code}: ${answer.message}` : undefined);
  }

  #holdUp({ path }: FoundFile, sighting: Sighting, message: string): void {
    if (sighting.obstacle !== message) this.#report({ status: 'WAITING', path: this.#nameOf(path), message });
    sighting.obstacle = message;
  }

  async #hasChanged({ path }: FoundFile, { stamp }: Sighting): Promise<boolean> {
    return freshStats(join(this.#root, path)).then((stats) => stampOf(stats) !== stamp, isMissing);
  }

  /** The file stays in any case. Gives the time for which all files must wait, and throws if waiting cannot help. */
  async #onError(file: FoundFile, sighting: Sighting, error: unknown): Promise<number> {
    const { exitCode, message } = failureOf(error);
    const problem = error instanceof ProblemError ? error : undefined;
    if (problem?.status === 429) return (problem.retryAfterSeconds ?? 5) * 1000;
    if (problem?.status === 400 || problem?.status === 401) throw error;
    // An upload breaks off when its file changes or goes. The next look sees that.
    if (await this.#hasChanged(file, sighting)) return 0;

    // Its own pause lets the others go first, in case this file is what breaks the connection.
    sighting.failures += 1;
    sighting.retryAt = performance.now() + Math.min(1000 * 2 ** sighting.failures, LONGEST_PAUSE_MS);
    if (exitCode !== EXIT.unreachable) {
      this.#holdUp(file, sighting, sighting.answer ? `It cannot be moved away: ${message}` : message);
      return 0;
    }
    if (this.#options.once) throw error;
    if (!this.#isApiAway) this.#report({ status: 'WAITING', path: this.#nameOf(''), message });
    this.#isApiAway = true;
    return this.#options.interval * 1000;
  }
}
