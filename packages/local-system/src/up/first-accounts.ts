import { randomBytes } from 'node:crypto';
import { createDemoTenant, createFirstStaff } from '@dpq/accounts';
import { type Db, openDatabase } from '@dpq/db';
import type { Home, LocalSystem } from '../home.ts';

type Accounts = Pick<LocalSystem, 'staff' | 'demo'>;

const FILE = 'accounts.json';

/**
 * The account that this home knows, made anew if the database lacks it. If another home has made one of
 * the usual name in the same database, its password is not ours to know, and ours gets a suffix.
 */
async function ensure<Login>(
  name: string,
  known: Login | undefined,
  create: (name: string) => Promise<Login | undefined>,
): Promise<Login> {
  return (await create(name)) ?? known ?? (await create(`${name}-${randomBytes(4).toString('hex')}`))!;
}

async function createDemo(db: Db, slug: string): Promise<Accounts['demo'] | undefined> {
  const login = await createDemoTenant(db, { slug, name: 'Demo', email: 'demo@example.test' });
  return login && { tenant: slug, ...login };
}

/** A staff admin and a demo tenant, each with a random password and an API key. */
export async function ensureFirstAccounts(home: Home, ownerUrl: string): Promise<Accounts> {
  const known = home.readJson<Accounts>(FILE);
  const { db, close } = openDatabase(ownerUrl);
  try {
    const [staff, demo] = await Promise.all([
      ensure(known?.staff.email.split('@')[0] ?? 'staff', known?.staff, (name) =>
        createFirstStaff(db, { email: `${name}@example.test`, name: 'Local staff' }),
      ),
      ensure(known?.demo.tenant ?? 'demo', known?.demo, (slug) => createDemo(db, slug)),
    ]);
    home.writeJson(FILE, { staff, demo });
    return { staff, demo };
  } finally {
    await close();
  }
}
