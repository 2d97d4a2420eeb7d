import { secondsFromNow } from '@dpq/db';
import { countOutcomesSince, readBacklog, scannerReport, slaCompliance, successRate } from '@dpq/operations';
import { listWorkers } from '@dpq/queue';
import { sql } from 'kysely';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const START_OF_TODAY = sql<Date>`date_trunc('day', now(), 'UTC')`;

const scannerSchema = z
  .object({
    engine: z.string(),
    officialSignatures: z.boolean(),
    signaturesVersion: z.number().nullable(),
    signaturesBuiltAt: z.string().nullable(),
    signatureAgeHours: z.number().nullable(),
    warning: z.string().nullable().describe('Set when there is no real malware protection.'),
  })
  .meta({ id: 'Scanner' });

const statsSchema = z
  .object({
    processing: z.int(),
    failedAwaitingRetry: z.int(),
    failedNeedsAttention: z.int(),
    infected: z.int(),
    processedToday: z.int().describe('Since midnight UTC.'),
    successRate24h: z.number().describe("Percent. Users' bad and infected files count neither way."),
    slaCompliance24h: z.number().describe('Percent of the processed documents that were ready in time.'),
    mostCommonError: z.object({ code: z.string(), count: z.int() }).nullable(),
    scanner: scannerSchema.nullable().describe('Null while no scan worker has reached clamd.'),
  })
  .meta({ id: 'QueueStats' });

const level = z.int().nullable().describe('Just after the hour; null if no scheduler was running then.');

const snapshotSchema = z
  .object({
    hour: z.date(),
    succeeded: z.int(),
    failed: z.int(),
    rejected: z.int().describe("Failed by the fault of the user's file."),
    infected: z.int(),
    successRate: z.number(),
    slaCompliance: z.number(),
    medianSeconds: z.number().nullable(),
    p95Seconds: z.number().nullable(),
    processing: level,
    awaitingRetry: level,
    needsAttention: level,
    readyJobs: level,
  })
  .meta({ id: 'Snapshot' });

const common = { method: 'GET', tag: 'Processing', permission: 'support' } as const;

export const statsOperations = [
  defineOperation({
    ...common,
    id: 'getQueueStats',
    path: '/processing/stats',
    rpc: 'documentProcessing/getQueueStats',
    summary: 'How processing stands, over all tenants',
    output: statsSchema,
    async handler({ deps: { db, readSettings } }) {
      const { slaTargetSeconds } = await readSettings(db);
      const [backlog, today, lastDay, workers] = await Promise.all([
        readBacklog(db),
        countOutcomesSince(db, START_OF_TODAY, slaTargetSeconds),
        countOutcomesSince(db, secondsFromNow(-86_400), slaTargetSeconds),
        listWorkers(db),
      ]);
      return {
        ...backlog,
        failedAwaitingRetry: backlog.awaitingRetry,
        failedNeedsAttention: backlog.needsAttention,
        processedToday: today.succeeded,
        successRate24h: successRate(lastDay),
        slaCompliance24h: slaCompliance(lastDay),
        scanner: scannerReport(workers, new Date()),
      };
    },
  }),

  defineOperation({
    ...common,
    id: 'listSnapshots',
    path: '/processing/snapshots',
    summary: 'Hourly figures for charts, oldest first',
    input: z.object({ hours: z.int().min(1).max(9600).default(24).describe('How far to look back.') }),
    output: z.object({ items: z.array(snapshotSchema) }),
    async handler({ input, deps }) {
      const hours = await deps.db
        .selectFrom('metricSnapshots')
        .selectAll()
        .where('hour', '>', secondsFromNow(-(input.hours + 1) * 3600))
        .orderBy('hour')
        .execute();
      return {
        items: hours.map((hour) => ({
          ...hour,
          successRate: successRate(hour),
          slaCompliance: slaCompliance(hour),
        })),
      };
    },
  }),
];
