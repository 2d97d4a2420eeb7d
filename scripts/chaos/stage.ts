import type { Caps } from '@dpq/queue';
import { parseConfig } from '@dpq/runtime';
import { type ObjectStore, openStore, storageEnv } from '@dpq/storage';
import {
  type ClamdAddress,
  createBucket,
  createDatabase,
  type Daemon,
  type PostgresAddress,
  startClamd,
  startPostgres,
  startS3,
  startSystem,
} from '@dpq/testing';

/** Lower than the workers' slots, so that it is the caps that hold jobs back. */
export const CAPS: Caps = { maxRunning: 5, maxRunningPerTenant: 2 };

/** A whole system on servers of its own, all of which the run may break. */
export interface Stage {
  system: Awaited<ReturnType<typeof startSystem>>;
  /** The system's store, to be changed behind its back. */
  store: ObjectStore;
  servers: { postgres: Daemon & PostgresAddress; clamd: Daemon & ClamdAddress; s3: Daemon | undefined };
}

export async function setUpStage(storage: 'disk' | 's3'): Promise<Stage> {
  const [postgres, clamd, s3] = await Promise.all([
    startPostgres({ fsync: true }),
    startClamd(),
    storage === 's3' ? startS3() : undefined,
  ]);
  const bucket = s3 && (await createBucket(s3)).env;
  const system = await startSystem({
    database: await createDatabase(postgres),
    env: {
      ...clamd.env,
      ...bucket,
      DPQ_GLOBAL_MAX_CONCURRENT: String(CAPS.maxRunning),
      DPQ_MAX_CONCURRENT_PER_ORG: String(CAPS.maxRunningPerTenant),
      DPQ_WORKER_SLOTS: String(CAPS.maxRunning * 2),
    },
  });
  const store = await openStore(parseConfig(storageEnv, bucket ?? { DPQ_STORAGE_DIR: system.storageFolder }));
  return { system, store, servers: { postgres, clamd, s3 } };
}
