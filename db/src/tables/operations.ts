import type { FailureCode, FailureType } from '@dpq/runtime';
import type { Generated } from 'kysely';
import type { Json } from '../columns.ts';
import type { Lane } from './queue.ts';

export type ProcessingOutcome =
  'active' | 'stored' | 'resolved' | 'cancelled' | 'deleted' | 'failed' | 'rejected' | 'infected';

/** As staff see it: a transient failure that will not be retried again is a kind of its own. */
export type StaffErrorType = FailureType | 'TRANSIENT_EXHAUSTED';

export type AlertSeverity = 'warning' | 'critical';
export type AlertChannel = 'ops_mail' | 'security_mail' | 'pager';

export interface AlertsTable {
  id: Generated<string>;
  rule: string;
  lane: Lane | null;
  severity: AlertSeverity;
  summary: string;
  channels: AlertChannel[];
  since: Generated<Date>;
  firedAt: Date | null;
  notifiedAt: Date | null;
  acknowledgedAt: Date | null;
  acknowledgedBy: string | null;
  resolvedAt: Date | null;
}

export interface OperationsTables {
  processingOutcomes: {
    id: Generated<number>;
    tenantId: string;
    documentId: string;
    uploaderId: string;
    outcome: ProcessingOutcome;
    errorType: StaffErrorType | null;
    errorCode: FailureCode | null;
    attempts: number;
    size: number;
    startedAt: Date;
    completedAt: Generated<Date>;
  };
  metricSnapshots: {
    hour: Date;
    succeeded: number;
    failed: number;
    rejected: number;
    infected: number;
    withinSla: number;
    medianSeconds: number | null;
    p95Seconds: number | null;
    processing: number | null;
    awaitingRetry: number | null;
    needsAttention: number | null;
    readyJobs: number | null;
  };
  alerts: AlertsTable;
  duties: {
    name: string;
    schedule: string;
    lastStartedAt: Date | null;
    lastFinishedAt: Date | null;
    lastReport: Json<Record<string, number>> | null;
    lastError: string | null;
  };
}
