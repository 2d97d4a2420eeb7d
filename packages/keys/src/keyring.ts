import { randomBytes } from 'node:crypto';
import {
  type Database,
  type databaseEnv,
  openDatabase,
  policyOf,
  type UnderPolicy,
  withTenant,
} from '@dpq/db';
import type { Config } from '@dpq/runtime';
import { type masterKeyEnv, MasterKeys } from './master-keys.ts';
import { type Cipher, PLAIN, TenantKey } from './tenant-key.ts';

/**
 * Hands out tenant keys, and makes each on first use, since admin-api creates tenants but holds no key.
 *
 * It has a connection of its own. A new key must be committed before anything is sealed with it, whatever
 * becomes of the caller's transaction, and callers inside transactions could exhaust a shared pool.
 */
export class Keyring {
  readonly #masterKeys: MasterKeys;
  readonly #database: Database;
  readonly #keys = new Map<string, Promise<TenantKey>>();

  constructor(config: Config<typeof masterKeyEnv> & Pick<Config<typeof databaseEnv>, 'DATABASE_URL'>) {
    this.#masterKeys = new MasterKeys(config);
    this.#database = openDatabase(config.DATABASE_URL, { poolSize: 1 });
  }

  /** The key of any tenant, for secrets that are always encrypted. */
  keyOf(tenantId: string): Promise<TenantKey> {
    let key = this.#keys.get(tenantId);
    if (!key) {
      key = this.#load(tenantId);
      this.#keys.set(tenantId, key);
      key.catch(() => this.#keys.delete(tenantId));
    }
    return key;
  }

  /** The cipher for what is derived from documents: only custodial tenants encrypt it. */
  async contentCipher(tenant: { id: string } & UnderPolicy): Promise<Cipher> {
    return policyOf(tenant).encryptsContent ? this.keyOf(tenant.id) : PLAIN;
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  #load(tenantId: string): Promise<TenantKey> {
    return withTenant(this.#database.db, tenantId, async (tx) => {
      await tx
        .insertInto('tenantKeys')
        .values({ tenantId, ...this.#masterKeys.wrap(tenantId, randomBytes(32)) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const stored = await tx
        .selectFrom('tenantKeys')
        .select(['wrappedKey', 'masterKeyId'])
        .where('tenantId', '=', tenantId)
        .executeTakeFirstOrThrow();
      return new TenantKey(this.#masterKeys.unwrap(tenantId, stored));
    });
  }
}
