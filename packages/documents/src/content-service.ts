import { settingsReader } from '@dpq/accounts';
import { type Database, type databaseEnv, type Db, openServiceDatabase } from '@dpq/db';
import { Keyring, type masterKeyEnv } from '@dpq/keys';
import type { ServiceContext } from '@dpq/runtime';
import { type ObjectStore, openStore, type storageEnv } from '@dpq/storage';
import type { Intake } from './intake/arrival.ts';
import type { intakeEnv } from './intake/restrictions.ts';
import { processingDefaults, type processingSettingsEnv, type ReadSettings } from './processing-settings.ts';

type Context = ServiceContext<
  typeof databaseEnv &
    typeof intakeEnv &
    typeof masterKeyEnv &
    typeof processingSettingsEnv &
    typeof storageEnv
>;

/** What every service that handles the content of documents works with: all but admin-api. */
export interface ContentService<Service extends Context> extends Pick<Context, 'log' | 'metrics'> {
  config: Service['config'];
  database: Database;
  db: Db;
  keyring: Keyring;
  readSettings: ReadSettings;
  store: ObjectStore;
  intake: Intake;
}

export async function openContentService<Service extends Context>(
  service: Service,
): Promise<ContentService<Service>> {
  const { config, log, metrics } = service;
  const database = openServiceDatabase(service);
  const { db } = database;
  const keyring = new Keyring(config);
  service.onShutdown(() => keyring.close());
  const readSettings = settingsReader(processingDefaults(config));
  const store = await openStore(config);
  const intake = { db, store, readSettings, maxUploadBytes: config.DPQ_MAX_UPLOAD_BYTES };
  return { config, log, metrics, database, db, keyring, readSettings, store, intake };
}
