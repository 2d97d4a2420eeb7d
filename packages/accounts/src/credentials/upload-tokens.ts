import { jsonb, type Tx } from '@dpq/db';
import { recordAccountEvent } from '../account-events.ts';
import { type MemberCaller, ownedBy } from '../callers.ts';
import { endOfKey, newKey } from './api-keys.ts';

export interface UploadToken {
  id: string;
  token: string;
  expiresAt: Date;
  folder: string | null;
}

/** Makes a key that can only upload, for a short time. It ends no later than the key that makes it, and with it. */
export async function createUploadToken(
  tx: Tx,
  maker: MemberCaller,
  { seconds, folder, options }: { seconds: number; folder: string | null; options: Record<string, unknown> },
): Promise<UploadToken> {
  const { secret, ...stored } = newKey();
  const expiresAt = new Date(Math.min(Date.now() + seconds * 1000, endOfKey(maker)?.getTime() ?? Infinity));
  const { id } = await tx
    .insertInto('apiKeys')
    .values({
      ...ownedBy(maker),
      ...stored,
      name: 'Upload token',
      scopes: ['upload'],
      folder,
      uploadOptions: jsonb(options),
      expiresAt,
      parentId: maker.key?.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordAccountEvent(tx, 'UPLOAD_TOKEN_CREATED', maker, {
    facts: { apiKeyId: id, parentId: maker.key?.id },
  });
  return { id, token: secret, expiresAt, folder };
}
