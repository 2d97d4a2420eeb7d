import { type Db, now, secondsFromNow } from '@dpq/db';
import { INPUT_ERRORS } from '@dpq/documents';
import { type LaneReport, listWorkers, type QueueConfig, readLanes } from '@dpq/queue';
import type { Config } from '@dpq/runtime';
import { type ScannerReport, scannerReport } from '../scanner.ts';
import type { PlatformSettings } from '../settings.ts';
import { type Backlog, countOutcomesSince, type OutcomeCounts, readBacklog } from '../stats.ts';
import { readStoreHealth, type StoreHealth, type verificationEnv } from '../verification.ts';

export type AlertConfig = QueueConfig & Config<typeof verificationEnv>;

/** All that the alert rules judge. */
export interface Situation {
  at: Date;
  settings: PlatformSettings;
  backlog: Backlog;
  lastHour: OutcomeCounts;
  lastDay: OutcomeCounts;
  lanes: LaneReport[];
  /** Without those that died of a user's bad file. */
  deadJobsLastHour: number;
  scanner: ScannerReport | null;
  store: StoreHealth & { verifyDays: number };
}

export async function readSituation(
  db: Db,
  config: AlertConfig,
  settings: PlatformSettings,
): Promise<Situation> {
  const { at, dead } = await db
    .selectFrom('jobs')
    .select(({ fn }) => [now.as('at'), fn.countAll<number>().as('dead')])
    .where('status', '=', 'dead')
    .where('finishedAt', '>', secondsFromNow(-3600))
    .where('errorCode', 'not in', INPUT_ERRORS)
    .executeTakeFirstOrThrow();
  return {
    at,
    settings,
    backlog: await readBacklog(db),
    lastHour: await countOutcomesSince(db, secondsFromNow(-3600), settings.slaTargetSeconds),
    lastDay: await countOutcomesSince(db, secondsFromNow(-86_400), settings.slaTargetSeconds),
    lanes: await readLanes(db, config),
    deadJobsLastHour: dead,
    scanner: scannerReport(await listWorkers(db), at),
    store: { ...(await readStoreHealth(db)), verifyDays: config.DPQ_VERIFY_DAYS },
  };
}
