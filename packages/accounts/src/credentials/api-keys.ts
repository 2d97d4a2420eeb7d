import { keysetPage, now, type ListPage, type PageRequest, type Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { recordAccountEvent } from '../account-events.ts';
import { type Account, ownedBy } from '../callers.ts';
import { API_KEY_PREFIX, digestOf, newSecret } from './secrets.ts';

export interface ApiKey {
  id: string;
  accountId: string;
  name: string;
  prefix: string;
  expiresAt: Date | null;
  lastUsedAt: Date | null;
  createdAt: Date;
}

const COLUMNS = ['id', 'accountId', 'name', 'prefix', 'expiresAt', 'lastUsedAt', 'createdAt'] as const;
const SHOWN_CHARACTERS = API_KEY_PREFIX.length + 6;

/** Makes a key that acts as `owner`. Its secret is returned here and stored nowhere. */
export async function createApiKey(
  tx: Tx,
  owner: Account,
  options: { name: string; expiresAt?: Date | undefined },
): Promise<ApiKey & { key: string }> {
  const key = API_KEY_PREFIX + newSecret();
  const created = await tx
    .insertInto('apiKeys')
    .values({ ...ownedBy(owner), ...options, prefix: key.slice(0, SHOWN_CHARACTERS), digest: digestOf(key) })
    .returning(COLUMNS)
    .executeTakeFirstOrThrow();
  await recordAccountEvent(tx, 'API_KEY_CREATED', owner, { facts: { apiKeyId: created.id } });
  return { ...created, key };
}

/** The keys that are not revoked: those of `ownerId`, or all that the transaction sees. */
export function listApiKeys(
  tx: Tx,
  ownerId: string | undefined,
  page: PageRequest,
): Promise<ListPage<ApiKey>> {
  const keys = tx.selectFrom('apiKeys').select(COLUMNS).where('revokedAt', 'is', null);
  return keysetPage(ownerId ? keys.where('accountId', '=', ownerId) : keys, page, ['createdAt', 'id']);
}

/** Revokes a key, which must be one of `ownerId` if that is given. */
export async function revokeApiKey(
  tx: Tx,
  actor: Account,
  id: string,
  ownerId: string | undefined,
): Promise<void> {
  const update = tx
    .updateTable('apiKeys')
    .set({ revokedAt: now })
    .where('id', '=', id)
    .where('revokedAt', 'is', null);
  const revoked = await (ownerId ? update.where('accountId', '=', ownerId) : update)
    .returning('accountId')
    .executeTakeFirst();
  if (!revoked) throw new ApiError('NOT_FOUND', 'There is no such API key.');
  await recordAccountEvent(tx, 'API_KEY_REVOKED', actor, {
    facts: { apiKeyId: id, accountId: revoked.accountId },
  });
}
