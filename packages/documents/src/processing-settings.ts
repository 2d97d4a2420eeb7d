import type { Db } from '@dpq/db';
import { type Config, setting } from '@dpq/runtime';
import { z } from 'zod';

/** The defaults of the platform settings. A value stored through admin-api overrides its variable. */
export const processingSettingsEnv = {
  DPQ_AUTO_RETRY_ENABLED: setting.boolean().default(true).describe('Retry transient failures by itself.'),
  DPQ_MAX_RETRY_ATTEMPTS: setting.integer(1, 100).default(3).describe('Attempts per stage, in all.'),
  DPQ_RETRY_INTERVAL_SECONDS: setting
    .number(0)
    .max(86_400)
    .default(300)
    .describe('Wait before the first retry.'),
  DPQ_RETRY_BACKOFF_MULTIPLIER: setting.number(1).max(10).default(2).describe('Growth of each further wait.'),
  DPQ_MAX_QUEUED_PER_ORG: setting
    .integer(1, 1_000_000)
    .default(50)
    .describe('Documents that a tenant may have uploading, processing or retrying.'),
  DPQ_INFECTED_RETENTION_DAYS: setting.integer(1, 3650).default(30).describe('Days in quarantine.'),
};

export const processingSettingsSchema = z.object({
  autoRetryEnabled: z.boolean(),
  maxRetryAttempts: z.int().min(1).max(100),
  retryIntervalSeconds: z.number().min(0).max(86_400),
  retryBackoffMultiplier: z.number().min(1).max(10),
  maxQueuedPerOrg: z.int().min(1).max(1_000_000),
  infectedRetentionDays: z.int().min(1).max(3650),
});

export type ProcessingSettings = z.output<typeof processingSettingsSchema>;
export type ReadSettings = (db: Db) => Promise<ProcessingSettings>;

export function processingDefaults(config: Config<typeof processingSettingsEnv>): ProcessingSettings {
  return {
    autoRetryEnabled: config.DPQ_AUTO_RETRY_ENABLED,
    maxRetryAttempts: config.DPQ_MAX_RETRY_ATTEMPTS,
    retryIntervalSeconds: config.DPQ_RETRY_INTERVAL_SECONDS,
    retryBackoffMultiplier: config.DPQ_RETRY_BACKOFF_MULTIPLIER,
    maxQueuedPerOrg: config.DPQ_MAX_QUEUED_PER_ORG,
    infectedRetentionDays: config.DPQ_INFECTED_RETENTION_DAYS,
  };
}
