import multipart from '@fastify/multipart';
import { transactionOf } from '@dpq/accounts';
import type { Db } from '@dpq/db';
import { ApiError, type ErrorCode, type Logger, withTraceparent } from '@dpq/runtime';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { type Execution, type ReplyCipher, runOnce } from '../idempotency/run-once.ts';
import { acceptJsonBodies, acceptStreamedBodies, sendContinue } from './bodies.ts';
import type { Gate } from './gate.ts';
import { requestSignal } from './request-signal.ts';
import { sendAnswer, toAnswer } from '../operations/answer.ts';
import { openIncomingFile } from '../operations/incoming-file.ts';
import { type Fields, InputReader } from '../operations/input.ts';
import { API_PREFIX, type Api, type Identity, type Operation } from '../operations/operation.ts';
import { takesIdempotencyKey, takesJsonBody } from '../operations/operation.ts';

/** Hears of each request of a known caller that ends in an `ApiError`, before that is sent. */
export type OnRefusal<Caller> = (refusal: {
  caller: Caller;
  operationId: string;
  /** Only the path parameters, unchecked, if the caller lacks the operation's permission. */
  input: unknown;
  code: ErrorCode;
}) => Promise<void>;

export interface RouteOptions<Caller, Dependencies> {
  api: Api<Caller, Dependencies>;
  deps: Dependencies;
  db: Db;
  gate: Gate<Caller>;
  replyCipher: ReplyCipher<Caller>;
  shutdown: AbortSignal;
  onRefusal?: OnRefusal<Caller> | undefined;
}

interface Call {
  style: 'rest' | 'rpc';
  input: unknown;
  idempotencyKey: unknown;
}

async function serve<Caller extends Identity, Dependencies>(
  { deps, db, gate, replyCipher, shutdown }: RouteOptions<Caller, Dependencies>,
  operation: Operation<Caller, Dependencies>,
  { style, input, idempotencyKey }: Call,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { request } = reply;
  const caller = operation.permission === 'public' ? undefined : await gate.authenticate(request);
  const log = request.log as Logger;
  // A read can be repeated elsewhere, so it may be interrupted; a change is left to finish.
  const interruptions = { shutdown, recheck: caller && (() => gate.confirm(request)) };
  const signal = requestSignal(reply, operation.method === 'GET' ? interruptions : {});
  const transaction: Execution['transaction'] = (work) => transactionOf(db, caller?.tenantId, work);

  const execution: Execution = {
    transaction,
    commit: transaction,
    openFile() {
      sendContinue(reply);
      return openIncomingFile(request);
    },
  };
  const run = (means: Execution): unknown =>
    withTraceparent(request.traceparent, () =>
      operation.handler({ ...means, caller, input, deps, signal, log, request }),
    );

  const answer =
    caller && idempotencyKey !== undefined && takesIdempotencyKey(operation)
      ? await runOnce(
          { operation, caller, input, key: idempotencyKey, cipher: replyCipher, log },
          execution,
          run,
        )
      : toAnswer(operation, await run(execution));
  return sendAnswer(reply, answer, style);
}

function addRoutes<Caller extends Identity, Dependencies>(
  app: FastifyInstance,
  options: RouteOptions<Caller, Dependencies>,
  operation: Operation<Caller, Dependencies>,
): void {
  const reader = new InputReader(operation);
  async function refuse(request: FastifyRequest, input: unknown, error: unknown): Promise<never> {
    if (error instanceof ApiError && options.onRefusal && operation.permission !== 'public') {
      const caller = await options.gate.authenticate(request);
      await options
        .onRefusal({ caller, operationId: operation.id, input, code: error.code })
        .catch((err: unknown) => request.log.error({ err }, 'a refusal could not be recorded'));
    }
    throw error;
  }
  const answer = (call: Call, reply: FastifyReply): Promise<FastifyReply> =>
    serve(options, operation, call, reply).catch((error: unknown) =>
      refuse(reply.request, call.input, error),
    );

  const guarded: RouteShorthandOptions = {
    config: { sendsContinueItself: operation.body === 'file' },
    // Before the body is read, so that an anonymous client cannot make the service parse one.
    async onRequest(request: FastifyRequest) {
      if (operation.permission === 'public') return options.gate.limitByAddress(request);
      const rule = options.api.permissions[operation.permission]!;
      if (rule.allows(await options.gate.authenticate(request))) return;
      await refuse(request, request.params, new ApiError('FORBIDDEN', `Only ${rule.holders} may do this.`));
    },
  };

  app.route({
    ...guarded,
    method: operation.method,
    url: API_PREFIX + operation.path,
    async handler(request, reply) {
      const given: Fields = takesJsonBody(operation)
        ? reader.fromBody(request.body)
        : reader.fromUrl(request.query);
      const input = reader.parse({ ...given, ...reader.fromUrl(request.params) });
      const idempotencyKey = request.headers['idempotency-key'];
      return answer({ style: 'rest', input, idempotencyKey }, reply);
    },
  });

  if (!operation.rpc) return;
  app.post(`${API_PREFIX}/rpc/${operation.rpc}`, guarded, async (request, reply) => {
    const { idempotencyKey = request.headers['idempotency-key'], ...given } = reader.fromBody(request.body);
    return answer({ style: 'rpc', input: reader.parse(given), idempotencyKey }, reply);
  });
}

/** Serves every operation of an API, and its RPC alias if it has one. */
export async function registerOperations<Caller extends Identity, Dependencies>(
  app: FastifyInstance,
  options: RouteOptions<Caller, Dependencies>,
): Promise<void> {
  const { file = [], json = [] } = Object.groupBy(options.api.operations, ({ body }) => body ?? 'json');
  await app.register(async (scope) => {
    acceptJsonBodies(scope);
    for (const operation of json) addRoutes(scope, options, operation);
  });
  await app.register(async (scope) => {
    acceptStreamedBodies(scope);
    await scope.register(multipart);
    for (const operation of file) addRoutes(scope, options, operation);
  });
}
