import type { Db } from '@dpq/db';

/** Lays what staff have stored over a feature's defaults. Nothing is cached, so a change reaches every replica at once. */
export function settingsReader<Settings>(defaults: Settings): (db: Db) => Promise<Settings> {
  return async (db) => {
    const stored = await db.selectFrom('platformSettings').select(['key', 'value']).execute();
    return { ...defaults, ...Object.fromEntries(stored.map(({ key, value }) => [key, value])) };
  };
}
