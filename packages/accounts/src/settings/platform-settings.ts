import { type Db, jsonb, type Tx } from '@dpq/db';

/** Lays what staff have stored over a feature's defaults. Nothing is cached, so a change reaches every replica at once. */
export function settingsReader<Settings>(defaults: Settings): (db: Db) => Promise<Settings> {
  return async (db) => {
    const stored = await db.selectFrom('platformSettings').select(['key', 'value']).execute();
    return { ...defaults, ...Object.fromEntries(stored.map(({ key, value }) => [key, value])) };
  };
}

/** Null returns a setting to its default. */
export async function storeSetting(tx: Tx, key: string, value: unknown): Promise<void> {
  await tx.deleteFrom('platformSettings').where('key', '=', key).execute();
  if (value !== null)
    await tx
      .insertInto('platformSettings')
      .values({ key, value: jsonb(value) })
      .execute();
}
