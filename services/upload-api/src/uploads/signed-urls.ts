import { assertNotSuspended } from '@dpq/accounts';
import { acceptStreamedBodies, sendContinue } from '@dpq/http';
import { ApiError, contentDisposition } from '@dpq/runtime';
import { SIGNED_URL_PATH, UrlSigner } from '@dpq/storage';
import type { FastifyRequest } from 'fastify';
import type { Plugin } from '../operation.ts';

const tokenOf = (request: FastifyRequest): string => String((request.query as { token?: unknown }).token);

/** Every key begins with its tenant's id. */
const tenantOf = (key: string): string | undefined => key.split('/')[0];

async function* wholeBody(request: FastifyRequest): AsyncGenerator<Uint8Array> {
  try {
    yield* request.raw.iterator({ destroyOnReturn: false });
  } catch (cause) {
    throw new ApiError('UPLOAD_ABORTED', 'The upload ended before the whole file had arrived.', { cause });
  }
}

/** Does for the disk store what an S3 server does for presigned URLs. The signature is the only credential. */
export const signedUrls: Plugin = (scope, { deps: { config, db, store } }) => {
  if (config.DPQ_S3_BUCKET) return;
  const signer = new UrlSigner(config);
  acceptStreamedBodies(scope);

  scope.put(SIGNED_URL_PATH, { config: { sendsContinueItself: true } }, async (request, reply) => {
    const { key, size } = signer.verify('PUT', tokenOf(request));
    await assertNotSuspended(db, tenantOf(key));
    // Node holds the body to its Content-Length, so checking the header checks the bytes.
    if (request.headers['content-length'] !== String(size)) {
      throw new ApiError('INVALID_SIGNATURE', `This URL is signed for a Content-Length of exactly ${size}.`);
    }
    sendContinue(reply);
    await store.put(key, wholeBody(request));
    return reply.send();
  });

  scope.get(SIGNED_URL_PATH, async (request, reply) => {
    const { key, fileName, mediaType } = signer.verify('GET', tokenOf(request));
    await assertNotSuspended(db, tenantOf(key));
    const object = await store.stat(key);
    if (!object) throw new ApiError('NOT_FOUND', 'The file no longer exists.');
    const content = await store.get(key);
    return reply
      .headers({
        'content-type': mediaType,
        'content-length': object.size,
        'content-disposition': contentDisposition(fileName),
      })
      .send(content);
  });
};
