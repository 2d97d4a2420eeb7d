import { secondsFromNow } from '@dpq/db';
import {
  countOutcomesSince,
  readBacklog,
  readStoreHealth,
  slaCompliance,
  successRate,
} from '@dpq/operations';
import { type LaneReport, listCronTasks, readLanes } from '@dpq/queue';
import { sharedReading } from '@dpq/runtime';
import { Gauge } from 'prom-client';
import type { Dependencies } from './dependencies.ts';

async function readFigures({ db, config, readSettings }: Dependencies) {
  const { slaTargetSeconds } = await readSettings(db);
  return {
    lanes: await readLanes(db, config),
    backlog: await readBacklog(db),
    store: await readStoreHealth(db),
    lastHour: await countOutcomesSince(db, secondsFromNow(-3600), slaTargetSeconds),
    alerts: await db
      .selectFrom('alerts')
      .select('severity')
      .where('resolvedAt', 'is', null)
      .where('firedAt', 'is not', null)
      .execute(),
    tasks: await listCronTasks(db),
  };
}

type Figures = Awaited<ReturnType<typeof readFigures>>;

interface Definition {
  name: string;
  help: string;
  label?: string;
  /** A single value, or one for each value of the label. */
  read(figures: Figures): number | Record<string, number>;
}

function byLane(name: string, help: string, read: (lane: LaneReport) => number): Definition {
  return {
    name: `dpq_queue_${name}`,
    help,
    label: 'lane',
    read: ({ lanes }) => Object.fromEntries(lanes.map((lane) => [lane.lane, read(lane)])),
  };
}

const GAUGES: Definition[] = [
  byLane('ready_jobs', 'Jobs that wait for a slot.', (lane) => lane.ready),
  byLane('claimable_jobs', 'Ready jobs that the caps would let start now.', (lane) => lane.claimable),
  byLane('running_jobs', 'Jobs that hold a slot.', (lane) => lane.running),
  byLane('retrying_jobs', 'Jobs that wait for their retry.', (lane) => lane.awaitingRetry),
  byLane('dead_jobs', 'Jobs that failed for good.', (lane) => lane.dead),
  byLane(
    'oldest_ready_age_seconds',
    'How long the oldest ready job has waited.',
    (lane) => lane.oldestReadySeconds,
  ),
  byLane('workers', 'Live workers whose dependencies are all up.', (lane) => lane.workers),
  {
    name: 'dpq_documents_needing_attention',
    help: 'Documents that failed and will not be retried.',
    read: ({ backlog }) => backlog.needsAttention,
  },
  {
    name: 'dpq_documents_damaged',
    help: 'Documents with a stored file that is missing or does not match its hash.',
    read: ({ store }) => store.damaged,
  },
  {
    name: 'dpq_store_oldest_verification_age_seconds',
    help: 'How long the document that has waited longest has not been verified.',
    read: ({ store }) => store.oldestVerificationSeconds,
  },
  {
    name: 'dpq_documents_success_ratio',
    help: "The share of the last hour's documents that succeeded, leaving out users' bad files.",
    read: ({ lastHour }) => successRate(lastHour) / 100,
  },
  {
    name: 'dpq_documents_sla_compliance_ratio',
    help: "The share of the last hour's processed documents that were ready in time.",
    read: ({ lastHour }) => slaCompliance(lastHour) / 100,
  },
  {
    name: 'dpq_alerts_firing',
    help: 'Alerts that have fired and are not resolved.',
    label: 'severity',
    read({ alerts }) {
      const counts = { warning: 0, critical: 0 };
      for (const { severity } of alerts) counts[severity] += 1;
      return counts;
    },
  },
  {
    name: 'dpq_scheduler_last_tick_timestamp_seconds',
    help: 'When any scheduler last began a task.',
    read: ({ tasks }) => Math.max(0, ...tasks.map((task) => Number(task.lastStartedAt))) / 1000,
  },
];

/** Gauges that are read from the database at each scrape. Every replica shows the same: take their `max`. */
export function registerPlatformMetrics(deps: Dependencies): void {
  const registers = [deps.metrics];
  const figures = sharedReading(() =>
    readFigures(deps).catch((err: unknown) => void deps.log.warn({ err }, 'metrics could not be read')),
  );

  new Gauge({
    name: 'dpq_database_up',
    help: 'Whether this scrape could read the database. If not, the gauges that need it are left out.',
    registers,
    async collect() {
      this.set((await figures()) ? 1 : 0);
    },
  });
  for (const { name, help, label, read } of GAUGES) {
    new Gauge({
      name,
      help,
      labelNames: label ? [label] : [],
      registers,
      async collect() {
        const current = await figures();
        const value = current && read(current);
        this.reset();
        if (value === undefined) this.remove({});
        else if (typeof value === 'number') this.set(value);
        else for (const [key, each] of Object.entries(value)) this.labels(key).set(each);
      },
    });
  }
}
