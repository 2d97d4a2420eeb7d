import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ApiError } from '@dpq/runtime';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';

const BUILD = join(import.meta.dirname, '../../../web/dist');

/** Stands for the nonce in the built pages. */
const NONCE_PLACEHOLDER = 'CSP_NONCE';

/** The nonce admits the style elements of the component library. Scripts come from files only. */
const policyWith = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

async function readPage(page: string): Promise<string> {
  return readFile(join(BUILD, page), 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    throw new ApiError('NOT_FOUND', 'The web app has not been built. Run `node packages/web/build.ts`.');
  });
}

/** Sets the headers for one of the web package's pages, and gives its text. */
export async function sendPage(page: string, reply: FastifyReply): Promise<string> {
  const nonce = randomBytes(16).toString('base64');
  const html = (await readPage(page)).replaceAll(NONCE_PLACEHOLDER, nonce);
  reply.type('text/html; charset=utf-8').header('content-security-policy', policyWith(nonce));
  return html;
}

/** A plugin that answers every path under `/app` with one of the web package's pages, and sends `/` to `home`. */
export function webApp(page: string, home: string): (scope: FastifyInstance) => Promise<void> {
  return async (scope) => {
    scope.get('/', (_request, reply) => reply.redirect(home));
    scope.get('/app', (_request, reply) => sendPage(page, reply));
    scope.get('/app/*', (_request, reply) => sendPage(page, reply));
    // The name of an asset holds a hash of its content.
    await scope.register(fastifyStatic, {
      root: join(BUILD, 'assets'),
      prefix: '/app/assets/',
      index: false,
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
    });
  };
}
