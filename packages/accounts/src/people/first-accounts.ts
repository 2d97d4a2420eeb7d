import { recordEvent, SYSTEM } from '@dpq/audit';
import type { Db, Tx } from '@dpq/db';
import type { Account } from '../callers.ts';
import { createApiKey } from '../credentials/api-keys.ts';
import { hashPassword, type PasswordHash, storePassword } from '../credentials/passwords.ts';
import { newSecret } from '../credentials/secrets.ts';
import { createTenant } from './tenants.ts';

export interface FirstCredentials {
  email: string;
  password: string;
  apiKey: string;
}

/** Creates an account unless `create` finds it there, and gives it a random password and a key. */
async function withCredentials(
  ownerDb: Db,
  email: string,
  create: (tx: Tx, password: PasswordHash) => Promise<Account | undefined>,
): Promise<FirstCredentials | undefined> {
  const password = newSecret();
  const hash = await hashPassword(password);
  return ownerDb.transaction().execute(async (tx) => {
    const account = await create(tx, hash);
    if (!account) return undefined;
    const { key } = await createApiKey(tx, account, { name: 'Set-up' });
    return { email, password, apiKey: key };
  });
}

/** Creates a staff admin, as the database's owner. Gives nothing if the address already has an account. */
export function createFirstStaff(
  ownerDb: Db,
  { email, name }: { email: string; name: string },
): Promise<FirstCredentials | undefined> {
  return withCredentials(ownerDb, email, async (tx, password) => {
    const staff = await tx
      .insertInto('staff')
      .values({ email: email.toLowerCase(), name, role: 'ADMIN', pillars: ['ALL'] })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!staff) return undefined;
    await recordEvent(tx, {
      event: 'STAFF_CREATED',
      actor: SYSTEM,
      tenantId: null,
      facts: { accountId: staff.id },
    });
    const account: Account = { type: 'staff', id: staff.id };
    await storePassword(tx, account, password);
    return account;
  });
}

/** Creates a standard tenant with one admin, as the database's owner. Gives nothing if the slug is taken. */
export function createDemoTenant(
  ownerDb: Db,
  { slug, name, email }: { slug: string; name: string; email: string },
): Promise<FirstCredentials | undefined> {
  return withCredentials(ownerDb, email, async (tx, password) => {
    if (await tx.selectFrom('tenants').select('id').where('slug', '=', slug).executeTakeFirst())
      return undefined;
    return createTenant(tx, SYSTEM, {
      slug,
      name,
      policy: 'standard',
      admin: { email: email.toLowerCase(), name: 'Demo admin', password },
    });
  });
}
