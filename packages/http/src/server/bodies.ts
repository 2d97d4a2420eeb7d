import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError } from '@dpq/runtime';
import type { FastifyInstance, FastifyReply } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route calls `sendContinue` when it is ready to read. */
    sendsContinueItself?: boolean;
  }
}

/** How long the rest of a refused body is read and dropped before its connection is cut. */
const DISCARD_MS = 30_000;

const awaitingContinue = new WeakSet<ServerResponse>();

/** Tells a client that sent `Expect: 100-continue` to go on. One that is refused before sends no body. */
export function sendContinue(reply: FastifyReply): void {
  if (awaitingContinue.delete(reply.raw)) reply.raw.writeContinue();
}

/** Many clients read the reply only after their last byte, and would see a closed socket as a network error. */
function discardRest(request: IncomingMessage): void {
  if (request.readableEnded || request.destroyed) return;
  request
    .unpipe()
    .removeAllListeners('readable')
    .on('data', () => undefined)
    .resume();
  if (request.complete) return;
  const timer = setTimeout(() => request.destroy(), DISCARD_MS).unref();
  request.once('close', () => clearTimeout(timer));
}

/** Lets any route refuse a request before or while its body arrives. */
export function allowEarlyRefusals(app: FastifyInstance): void {
  app.server.on('checkContinue', (request, response) => {
    awaitingContinue.add(response);
    app.server.emit('request', request, response);
  });
  app.addHook('preParsing', (request, reply, _payload, done) => {
    if (!request.routeOptions.config.sendsContinueItself) sendContinue(reply);
    done();
  });
  app.addHook('onResponse', (request, _reply, done) => {
    discardRest(request.raw);
    done();
  });
}

/** Leaves every body in this scope unread, for its routes to stream from `request.raw`. */
export function acceptStreamedBodies(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
}

function parseJson(body: Buffer, contentType = ''): unknown {
  if (body.length === 0) return undefined;
  if (!/^application\/([\w.-]+\+)?json\b/i.test(contentType)) {
    throw new ApiError('UNSUPPORTED_MEDIA_TYPE', 'Send the body with Content-Type: application/json.');
  }
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    throw new ApiError('BAD_REQUEST', 'The body is not valid JSON in UTF-8.');
  }
}

/** Parses bodies in this scope as JSON. An empty one is no body, whatever its type. */
export function acceptJsonBodies(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (request, body: Buffer, done) => {
    Promise.try(parseJson, body, request.headers['content-type']).then((value) => done(null, value), done);
  });
}
