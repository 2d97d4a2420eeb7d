import { hash } from 'node:crypto';
import type { ApiClient } from '@dpq/testing';

/** Values that change with each request, or that a migration may touch without changing what is stored. */
const VOLATILE = ['updatedAt', 'lastUsedAt', 'requestId', 'reads', 'lastReadAt'];

/** What a path answers. A file that is not text is known by its hash. */
export async function answerOf(client: ApiClient, path: string) {
  const { status, headers, body, bytes } = await client.call('GET', path);
  const isText = /^text\/|json/.test(headers.get('content-type') ?? '');
  return { status, body: isText ? body : hash('sha256', bytes) };
}

/**
 * What `after` has lost or changed of `before`. Additions are fine, and so is a value where there was none.
 * A text may also be as `shifted` makes it, because times inside stored files have not moved with the database's.
 */
export function differences(before, after, path: string, shifted = (text: string) => text): string[] {
  if (before === null) return [];
  if (typeof before !== 'object') {
    const isSame = after === before || (typeof before === 'string' && after === shifted(before));
    return isSame ? [] : [`${path} was ${JSON.stringify(before)} and is ${JSON.stringify(after)}`];
  }
  if (typeof after !== 'object' || after === null) return [`${path} is gone`];

  const counterpart = (key, value) => {
    if (!Array.isArray(before)) return after[key];
    if (typeof value !== 'object') return after.find((item) => item === value);
    const name = ['id', 'key'].find((candidate) => value?.[candidate]);
    return name ? after.find((item) => item[name] === value[name]) : after[key];
  };
  return Object.entries(before)
    .filter(([key]) => !VOLATILE.includes(key))
    .flatMap(([key, value]) => differences(value, counterpart(key, value), `${path}.${key}`, shifted));
}
