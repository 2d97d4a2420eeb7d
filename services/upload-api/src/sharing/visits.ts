import { assertUnlocked, getVisit, recordDownload, unlockLink, type Visit } from '@dpq/custody';
import { serveOriginal } from '@dpq/documents';
import { API_PREFIX, rawReply, sendPage, toApiError } from '@dpq/http';
import { joinUrl } from '@dpq/runtime';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { downloadHeaders } from '../documents/read.ts';
import { defineOperation, type Plugin } from '../operation.ts';

export const MAX_PASSWORD_LENGTH = 256;
const NOT_INDEXED = { 'x-robots-tag': 'noindex' };

export function urlsOf(
  { config }: Dependencies,
  request: FastifyRequest,
  token: string,
): { url: string; downloadUrl: string } {
  const base = config.DPQ_PUBLIC_URL ?? `${request.protocol}://${request.host}`;
  return {
    url: joinUrl(base, `/app/shared/${token}`),
    downloadUrl: joinUrl(base, `${API_PREFIX}/shared/${token}/content`),
  };
}

const sharedFileSchema = z
  .object({
    fileName: z.string(),
    mediaType: z.string(),
    size: z.int(),
    expiresAt: z.date(),
    downloadUrl: z.string().describe('After a password, it works for an hour.'),
  })
  .meta({ id: 'SharedFile' });

function fileOf({ link, document }: Visit, downloadUrl: string): z.input<typeof sharedFileSchema> {
  const { fileName, mediaType, size } = document;
  return { fileName, mediaType, size, expiresAt: link.expiresAt, downloadUrl };
}

const tokenInput = z.object({ token: z.string() });
const common = { tag: 'Sharing', permission: 'public' } as const;

export const visitOperations = [
  defineOperation({
    ...common,
    id: 'getSharedFile',
    method: 'GET',
    path: '/shared/:token',
    summary: 'See what a link holds',
    input: tokenInput,
    output: z.object({ file: sharedFileSchema.nullable().describe('Null if the link has a password.') }),
    async handler({ input: { token }, deps, request }) {
      const visit = await getVisit(deps.db, token);
      return {
        file: visit.link.passwordDigest ? null : fileOf(visit, urlsOf(deps, request, token).downloadUrl),
      };
    },
  }),

  defineOperation({
    ...common,
    id: 'unlockSharedFile',
    method: 'POST',
    path: '/shared/:token/unlock',
    summary: "Give a link's password",
    description:
      'In a quarter of an hour, an address has 10 wrong guesses at a link, and all together have 100.',
    input: z.strictObject({ ...tokenInput.shape, password: z.string().max(MAX_PASSWORD_LENGTH) }),
    output: sharedFileSchema,
    errors: ['INVALID_CREDENTIALS'],
    async handler({ input: { token, password }, deps, request }) {
      const visit = await getVisit(deps.db, token);
      const pass = await unlockLink(deps.db, visit, { password, address: request.ip });
      const { downloadUrl } = urlsOf(deps, request, token);
      return fileOf(visit, pass ? `${downloadUrl}?pass=${pass}` : downloadUrl);
    },
  }),

  defineOperation({
    ...common,
    id: 'downloadSharedFile',
    method: 'GET',
    path: '/shared/:token/content',
    summary: "Download a link's file",
    input: tokenInput.extend({ pass: z.string().optional().describe('Comes with unlocking the link.') }),
    produces: ['application/octet-stream'],
    errors: ['INVALID_CREDENTIALS', 'DOCUMENT_DAMAGED'],
    async handler({ input, deps, request }) {
      const visit = await getVisit(deps.db, input.token);
      assertUnlocked(visit.link, input.pass);
      // Mail filters look at links with HEAD, which is no download.
      if (request.method === 'GET') await recordDownload(deps.db, visit);
      const { document } = visit;
      return rawReply(await serveOriginal(deps, document), document.mediaType, {
        headers: { ...downloadHeaders(document.fileName, document.size), ...NOT_INDEXED },
      });
    },
  }),
];

/** The app's page for a link, with a status that tells programs too whether it has ended. */
export const sharedFilePage: Plugin = (scope, { deps, gate }) => {
  scope.get<{ Params: { token: string } }>('/app/shared/:token', async (request, reply) => {
    gate.limitByAddress(request);
    const status = await getVisit(deps.db, request.params.token).then(
      () => 200,
      (error: unknown) => toApiError(error, request).status,
    );
    return sendPage('user.html', reply.code(status).headers(NOT_INDEXED));
  });
};
