import { ApiError } from './api-error.ts';

/** Refuses a change that is based on another state than `etag`. Without an `If-Match` header, any state will do. */
export function assertUnchanged(ifMatch: string | undefined, etag: string, message: string): void {
  // A proxy that compresses the reply marks its ETag as weak.
  const tags = ifMatch?.split(',').map((tag) => tag.trim().replace(/^W\//, ''));
  if (tags && !tags.includes('*') && !tags.includes(etag)) throw new ApiError('PRECONDITION_FAILED', message);
}
