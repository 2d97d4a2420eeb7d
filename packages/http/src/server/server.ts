import { setMaxListeners } from 'node:events';
import type { Db } from '@dpq/db';
import { ApiError, ConfigError, type ServiceContext } from '@dpq/runtime';
import { fastify, type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import type { ReplyCipher } from '../idempotency/run-once.ts';
import { serveDocs } from '../openapi/docs.ts';
import type { Api, Identity } from '../operations/operation.ts';
import { type OnRefusal, registerOperations } from './routes.ts';
import { allowEarlyRefusals } from './bodies.ts';
import type { HttpConfig } from './env.ts';
import { Gate, type Identify } from './gate.ts';
import { addStandardHeaders } from './headers.ts';
import { observeRequests, requestIdOf } from './observation.ts';
import { OpenRequests } from './open-requests.ts';
import { refuseConnection, sendProblem } from '../operations/problems.ts';

export interface PluginContext<Caller, Dependencies> {
  deps: Dependencies;
  gate: Gate<Caller>;
  /** Aborts when the service begins to shut down. */
  shutdown: AbortSignal;
}

/** Routes that are not operations, in a Fastify scope of their own. They are public until they ask `gate`. */
export type Plugin<Caller, Dependencies> = (
  scope: FastifyInstance,
  context: PluginContext<Caller, Dependencies>,
) => Promise<void> | void;

export interface ServerOptions<Caller, Dependencies> {
  api: Api<Caller, Dependencies>;
  plugins: readonly Plugin<Caller, Dependencies>[];
  deps: Dependencies;
  db: Db;
  identify: Identify<Caller>;
  replyCipher: ReplyCipher<Caller>;
  onRefusal?: OnRefusal<Caller>;
  port: number;
}

type HttpService = Omit<ServiceContext, 'config'> & {
  config: HttpConfig & { DPQ_HOST: string; DPQ_SHUTDOWN_SECONDS: number };
};

/** Longer than the longest `wait`, and than the pause between two keep-alives of an event stream. */
const SILENT_CONNECTION_MS = 120_000;

async function createApp({ config, log, metrics, health }: HttpService): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: config.DPQ_JSON_LIMIT_BYTES,
    trustProxy: config.DPQ_TRUSTED_PROXIES.length > 0 && config.DPQ_TRUSTED_PROXIES,
    connectionTimeout: SILENT_CONNECTION_MS,
    return503OnClosing: false,
    routerOptions: { maxParamLength: 2000 },
    genReqId: requestIdOf,
    childLoggerFactory: (_logger, { reqId }): FastifyBaseLogger => log.child({ requestId: reqId as string }),
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: sendProblem,
    clientErrorHandler: refuseConnection,
  });
  observeRequests(app, metrics);
  allowEarlyRefusals(app);

  app.removeAllContentTypeParsers();
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request) => {
    throw new ApiError('NOT_FOUND', `No ${request.method} route has this path. /docs lists the routes.`);
  });
  await addStandardHeaders(app, config.DPQ_CORS_ORIGINS);
  for (const [path, probe] of [
    ['/healthz', 'live'],
    ['/readyz', 'ready'],
  ] as const) {
    app.get(path, async (_request, reply) => {
      const report = await health[probe]();
      return reply.code(report.ok ? 200 : 503).send(report);
    });
  }
  return app;
}

/** Lets running requests finish for `graceMs`, and closes each connection as it falls idle. */
async function drain(app: FastifyInstance, graceMs: number): Promise<void> {
  const closeIdle = setInterval(() => app.server.closeIdleConnections(), 100);
  const closeAll = setTimeout(() => app.server.closeAllConnections(), graceMs);
  await app.close();
  clearInterval(closeIdle);
  clearTimeout(closeAll);
}

/** Serves an API until the service shuts down, and returns the URL that it listens on. */
export async function startApiServer<Caller extends Identity, Dependencies>(
  service: HttpService,
  options: ServerOptions<Caller, Dependencies>,
): Promise<string> {
  const { config, log } = service;
  const stopping = new AbortController();
  const shutdown = stopping.signal;
  setMaxListeners(0, shutdown);
  const gate = new Gate<Caller>(options.identify, config.DPQ_RATE_LIMIT_PER_SECOND);

  const app = await createApp(service);
  await serveDocs(app, options.api);
  await registerOperations(app, {
    ...options,
    gate,
    shutdown,
    openRequests: new OpenRequests(),
    queryTimeoutSeconds: config.DPQ_QUERY_TIMEOUT_SECONDS,
  });
  for (const plugin of options.plugins) {
    await app.register(async (scope) => plugin(scope, { deps: options.deps, gate, shutdown }));
  }

  const url = await app.listen({ host: config.DPQ_HOST, port: options.port }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new ConfigError(`Port ${options.port} of ${config.DPQ_HOST} is in use.`);
  });
  service.onShutdown(() => {
    stopping.abort(new ApiError('UNAVAILABLE', 'The service is restarting.', { retryAfterSeconds: 1 }));
    // The rest of the time is for the clean-up of the requests that had to be cut off.
    return drain(app, config.DPQ_SHUTDOWN_SECONDS * 1000 * 0.66);
  });
  log.info({ url }, 'listening');
  return url;
}
