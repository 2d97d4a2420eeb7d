import { ApiError } from '@dpq/runtime';
import type { FastifyRequest } from 'fastify';
import type { Identity } from '../operations/operation.ts';
import { RateLimiter } from './rate-limiter.ts';

/** Finds whom a bearer token stands for, if anyone. */
export type Identify<Caller> = (token: string) => Promise<Caller | undefined>;

const RECHECK_MS = 3000;

type OnRefused = (reason: unknown) => void;

/** Authentication and the rate limit, for operations and plain routes alike. */
export class Gate<Caller> {
  readonly #identify: Identify<Caller & Identity>;
  readonly #perSecond: number;
  readonly #limiter: RateLimiter;
  readonly #callers = new WeakMap<FastifyRequest, Caller>();
  readonly #watched = new Map<string | undefined, { timer: NodeJS.Timeout; watchers: Set<OnRefused> }>();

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

  /** The caller of a request that is still open, as they are now. Throws 401 if the token has stopped being valid. */
  confirm(request: FastifyRequest): Promise<Caller> {
    return this.#lookUp(request);
  }

  /** Confirms a request's token again and again, once for all requests that use it. Gives the function that stops it. */
  watch(request: FastifyRequest, onRefused: OnRefused): () => void {
    const { authorization } = request.headers;
    if (!this.#watched.has(authorization)) {
      const watchers = new Set<OnRefused>();
      const recheck = (): void =>
        void this.confirm(request).catch((reason: unknown) => watchers.forEach((tell) => tell(reason)));
      this.#watched.set(authorization, { watchers, timer: setInterval(recheck, RECHECK_MS) });
    }
    const { timer, watchers } = this.#watched.get(authorization)!;
    watchers.add(onRefused);
    return () => {
      watchers.delete(onRefused);
      if (watchers.size > 0) return;
      clearInterval(timer);
      this.#watched.delete(authorization);
    };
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
