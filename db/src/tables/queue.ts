import type { FailureCode, FailureType } from '@dpq/runtime';
import type { Generated } from 'kysely';
import type { Json } from '../columns.ts';

export type Lane = 'scan' | 'import' | 'extract' | 'deliver';
export type JobStatus = 'queued' | 'running' | 'done' | 'failed' | 'dead' | 'cancelled';
export type JobPriority = 'priority' | 'standard' | 'bulk';
export type AttemptOutcome = 'done' | 'failed' | 'lost' | 'cancelled' | 'snoozed' | 'released';

/** Read-only for services: `@dpq/queue` makes every change. A job is live while `finishedAt` is null. */
export interface JobsTable {
  id: Generated<string>;
  tenantId: string;
  type: string;
  lane: Lane;
  payload: Json<unknown>;
  status: Generated<JobStatus>;
  priority: Generated<JobPriority>;
  attempts: Generated<number>;
  maxAttempts: number | null;
  runAt: Generated<Date>;
  delayed: Generated<boolean>;
  subjectId: string | null;
  uniqueKey: string | null;
  groupId: string | null;
  groupLimit: number | null;
  leaseId: string | null;
  leaseExpiresAt: Date | null;
  workerId: string | null;
  startedAt: Date | null;
  finishedAt: Date | null;
  result: Json<unknown> | null;
  errorCode: FailureCode | null;
  errorMessage: string | null;
  traceparent: string | null;
  createdBy: string | null;
  createdAt: Generated<Date>;
  updatedAt: Generated<Date>;
}

/** Only staff may select `workerId` and `errorStack`. */
export interface JobAttemptsTable {
  jobId: string;
  tenantId: string;
  attempt: number;
  outcome: AttemptOutcome;
  workerId: string;
  startedAt: Date;
  finishedAt: Generated<Date>;
  errorType: FailureType | null;
  errorCode: FailureCode | null;
  errorMessage: string | null;
  errorStack: string | null;
}

export interface JobLanesTable {
  lane: Lane;
  maxRunning: number | null;
  maxRunningPerTenant: number | null;
  pausedAt: Date | null;
}

export interface JobTenantLimitsTable {
  lane: Lane;
  tenantId: string;
  maxRunning: number | null;
  pausedAt: Date | null;
}

export interface JobWorkersTable {
  id: string;
  lane: Lane;
  host: string;
  pid: number;
  slots: number;
  running: number;
  dependenciesDown: string[];
  info: Json<Record<string, unknown>>;
  startedAt: Generated<Date>;
  seenAt: Generated<Date>;
  expiresAt: Date;
}

export type QueueTables = {
  jobs: JobsTable;
  jobAttempts: JobAttemptsTable;
  jobLanes: JobLanesTable;
  jobTenantLimits: JobTenantLimitsTable;
  jobCursors: { lane: Lane; tenantId: string };
  jobWorkers: JobWorkersTable;
};
