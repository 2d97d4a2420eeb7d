import { ApiError } from '@dpq/runtime';
import type { FastifyReply } from 'fastify';
import type { Identity, OpenLimit } from '../operations/operation.ts';

/** Counts the requests that stay open, such as event streams, for each caller and each tenant. */
export class OpenRequests {
  readonly #counts = new Map<string, number>();

  /** Counts the request until its reply ends. Throws 429 if that would exceed a limit. */
  add({ name, perCaller, perTenant }: OpenLimit, { id, tenantId = id }: Identity, reply: FastifyReply): void {
    const [ofCaller, ofTenant] = [`${name} of caller ${id}`, `${name} of tenant ${tenantId}`];
    const refuse = (who: string, limit: number): ApiError =>
      new ApiError('RATE_LIMITED', `${who} may have ${limit} ${name} open at once. Close one first.`, {
        retryAfterSeconds: 5,
      });
    if ((this.#counts.get(ofCaller) ?? 0) >= perCaller) throw refuse('One account', perCaller);
    if ((this.#counts.get(ofTenant) ?? 0) >= perTenant) throw refuse('One organisation', perTenant);
    if (reply.raw.destroyed) return;
    this.#change([ofCaller, ofTenant], 1);
    reply.raw.once('close', () => this.#change([ofCaller, ofTenant], -1));
  }

  #change(keys: string[], change: number): void {
    for (const key of keys) {
      const count = (this.#counts.get(key) ?? 0) + change;
      if (count > 0) this.#counts.set(key, count);
      else this.#counts.delete(key);
    }
  }
}
