import { ProblemError } from './problem.ts';

/** Each request is held for up to 20 seconds, so this is about ten minutes. */
const MAX_REQUESTS = 30;

/** Repeats a request for something that a worker is still making, such as a searchable PDF. */
export async function whenReady<Result>(request: () => Promise<Result>): Promise<Result> {
  for (let count = 1; ; count++) {
    try {
      return await request();
    } catch (error) {
      const seconds =
        error instanceof ProblemError && error.code === 'UNAVAILABLE' ? error.retryAfterSeconds : undefined;
      if (seconds === undefined || count === MAX_REQUESTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    }
  }
}
