import type { AlertChannel, AlertSeverity, Lane } from '@dpq/db';
import type { LaneReport } from '@dpq/queue';
import { slaCompliance, successRate } from '../stats.ts';
import type { Situation } from './situation.ts';

export interface Finding {
  rule: string;
  lane: Lane | null;
  severity: AlertSeverity;
  summary: string;
  /** Besides the console and the log, where every alert shows. */
  channels: AlertChannel[];
  /** How long the condition must hold before the alert fires. */
  afterMinutes?: number;
}

type Verdict = Omit<Finding, 'rule' | 'lane'> | false;

function warning(summary: string, ...channels: AlertChannel[]): Exclude<Verdict, false> {
  return { severity: 'warning', summary, channels };
}

function critical(summary: string, ...channels: AlertChannel[]): Exclude<Verdict, false> {
  return { severity: 'critical', summary, channels: ['ops_mail', ...channels] };
}

/** Each name is a heading of the runbook in docs/operations.md. */
const PLATFORM_RULES: Record<string, (situation: Situation) => Verdict> = {
  needs_attention({ backlog: { needsAttention, platformFailures }, settings }) {
    const summary = `Documents that need attention: ${needsAttention}, of which ${platformFailures} through no fault of the file.`;
    if (platformFailures > settings.alertAttentionCritical) return critical(summary);
    if (needsAttention <= settings.alertAttentionWarning) return false;
    return settings.alertEmailOnAttention ? warning(summary, 'ops_mail') : warning(summary);
  },

  low_success_rate({ lastHour, settings }) {
    const rate = successRate(lastHour);
    const summary = `${rate}% of the last hour's documents succeeded; ${lastHour.failed} failed.`;
    if (rate < settings.alertSuccessCriticalPercent) return critical(summary);
    return rate < settings.alertSuccessWarningPercent && warning(summary);
  },

  many_infected: ({ lastDay: { infected }, settings }) =>
    infected > settings.alertInfectedPerDay &&
    warning(`Infected files in 24 hours: ${infected}.`, 'security_mail'),

  many_retries: ({ backlog: { awaitingRetry }, settings }) =>
    awaitingRetry > settings.alertAwaitingRetry && warning(`Documents awaiting a retry: ${awaitingRetry}.`),

  deep_queue({ lanes, settings }) {
    const ready = lanes.reduce((sum, lane) => sum + lane.ready - lane.heldBack, 0);
    return ready > settings.alertQueuedJobs && warning(`Jobs waiting for a slot: ${ready}.`);
  },

  sla_missed({ lastHour, settings: { slaTargetPercent, slaTargetSeconds } }) {
    const share = slaCompliance(lastHour);
    const summary = `${share}% of the last hour's documents were ready within ${slaTargetSeconds} s.`;
    return share < slaTargetPercent && warning(summary);
  },

  stale_signatures({ scanner, settings }) {
    if (scanner?.warning) return warning(scanner.warning);
    const hours = scanner?.signatureAgeHours ?? 0;
    return hours > settings.alertSignatureAgeHours && warning(`clamd's signatures are ${hours} hours old.`);
  },

  // Damage that cannot be repaired sinks to a warning, so that the next finding is announced again.
  damaged_documents({ store: { damaged, damagedLastDay } }) {
    const summary = `Documents with damaged files: ${damaged}, of which ${damagedLastDay} found in the last 24 hours.`;
    return damaged > 0 && (damagedLastDay > 0 ? critical(summary) : warning(summary));
  },

  verification_overdue({ store: { oldestVerificationSeconds, verifyDays } }) {
    const days = Math.floor(oldestVerificationSeconds / 86_400);
    return days > verifyDays && warning(`A stored file has not been verified for ${days} days.`);
  },

  dead_jobs: ({ deadJobsLastHour: dead, settings }) =>
    dead > settings.alertDeadJobsPerHour && critical(`Jobs that died in the last hour: ${dead}.`),
};

const LANE_RULES: Record<string, (lane: LaneReport, situation: Situation) => Verdict> = {
  old_ready_job({ lane, oldestReadySeconds, pausedAt }, { settings }) {
    const minutes = Math.floor(oldestReadySeconds / 60);
    const summary = `A job has waited ${minutes} min in the ${lane} lane.`;
    return !pausedAt && minutes >= settings.alertOldestReadyMinutes && warning(summary);
  },

  long_pause({ lane, pausedAt }, { at, settings }) {
    const minutes = pausedAt ? Math.floor((at.getTime() - pausedAt.getTime()) / 60_000) : 0;
    return (
      minutes >= settings.alertPausedMinutes &&
      warning(`The ${lane} lane has been paused for ${minutes} min.`)
    );
  },

  no_worker({ lane, workers, ready }, { settings }) {
    // A platform without connectors needs no import worker.
    if (workers > 0 || (lane === 'import' && ready === 0)) return false;
    const verdict = critical(`The ${lane} lane has no working worker.`, 'pager');
    return { ...verdict, afterMinutes: settings.alertNoWorkerMinutes };
  },
};

export const ALERT_RULES: string[] = Object.keys({ ...PLATFORM_RULES, ...LANE_RULES });

export function findProblems(situation: Situation): Finding[] {
  const found = (rule: string, lane: Lane | null, verdict: Verdict): Finding[] =>
    verdict ? [{ rule, lane, ...verdict }] : [];
  return [
    ...Object.entries(PLATFORM_RULES).flatMap(([rule, evaluate]) => found(rule, null, evaluate(situation))),
    ...Object.entries(LANE_RULES).flatMap(([rule, evaluate]) =>
      situation.lanes.flatMap((lane) => found(rule, lane.lane, evaluate(lane, situation))),
    ),
  ];
}
