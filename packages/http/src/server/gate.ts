import { ApiError } from '@dpq/runtime';
import type { FastifyRequest } from 'fastify';
import type { Identity } from '../operations/operation.ts';
import { RateLimiter } from './rate-limiter.ts';

/** Finds whom a bearer token stands for, if anyone. */
export type Identify<Caller> = (token: string) => Promise<Caller | undefined>;

/** Authentication and the rate limit, for operations and plain routes alike. */
export class Gate<Caller> {
  readonly #identify: Identify<Caller & Identity>;
  readonly #perSecond: number;
  readonly #limiter: RateLimiter;
  readonly #callers = new WeakMap<FastifyRequest, Caller>();

  constructor(identify: Identify<Caller & Identity>, perSecond: number) {
    this.#identify = identify;
    this.#perSecond = perSecond;
    this.#limiter = new RateLimiter(perSecond);
  }

  /** The caller, known by the bearer token alone and looked up once a request. Throws 401 or 429. */
  async authenticate(request: FastifyRequest): Promise<Caller> {
    const known = this.#callers.get(request);
    if (known) return known;

    const caller = await this.#lookUp(request);
    request.log = request.log.child({ callerId: caller.id, tenantId: caller.tenantId });
    this.#count(caller.id);
    this.#callers.set(request, caller);
    return caller;
  }

  /** Throws 401 if the token of a request that is still open has stopped being valid. */
  async confirm(request: FastifyRequest): Promise<void> {
    await this.#lookUp(request);
  }

  /** Counts a request that has no caller against its address. Throws 429. */
  limitByAddress(request: FastifyRequest): void {
    this.#count(request.ip);
  }

  async #lookUp(request: FastifyRequest): Promise<Caller & Identity> {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const caller = token === undefined ? undefined : await this.#identify(token);
    if (caller) return caller;
    this.limitByAddress(request);
    const detail = token
      ? 'The token is unknown, expired or revoked, or its account is disabled.'
      : 'Send a session token or an API key as "Authorization: Bearer <token>".';
    throw new ApiError('UNAUTHENTICATED', detail);
  }

  #count(key: string): void {
    const waitMs = this.#limiter.take(key);
    if (waitMs === 0) return;
    throw new ApiError('RATE_LIMITED', `Too many requests: the limit is ${this.#perSecond} a second.`, {
      retryAfterSeconds: Math.ceil(waitMs / 1000),
    });
  }
}
