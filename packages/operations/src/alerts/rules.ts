import type { AlertChannel, AlertSeverity, Lane } from '@dpq/db';
import type { LaneReport } from '@dpq/queue';
import { type AlertRule, type Params, wordAlert } from '@dpq/wording';
import { slaCompliance, successRate } from '../stats.ts';
import type { Situation } from './situation.ts';

export interface Finding {
  rule: string;
  lane: Lane | null;
  severity: AlertSeverity;
  /** What the rule's message in @dpq/wording is filled with. */
  params: Params;
  summary: string;
  /** Besides the console and the log, where every alert shows. */
  channels: AlertChannel[];
  /** How long the condition must hold before the alert fires. */
  afterMinutes?: number;
}

type Verdict = Omit<Finding, 'rule' | 'lane' | 'summary'> | false;

function warning(params: Params, ...channels: AlertChannel[]): Exclude<Verdict, false> {
  return { severity: 'warning', params, channels };
}

function critical(params: Params, ...channels: AlertChannel[]): Exclude<Verdict, false> {
  return { severity: 'critical', params, channels: ['ops_mail', ...channels] };
}

/** Each name is a heading of the runbook in docs/operations.md. */
const PLATFORM_RULES: Partial<Record<AlertRule, (situation: Situation) => Verdict>> = {
  needs_attention({ backlog: { needsAttention, platformFailures }, settings }) {
    const params = { count: needsAttention, platform: platformFailures };
    if (platformFailures > settings.alertAttentionCritical) return critical(params);
    if (needsAttention <= settings.alertAttentionWarning) return false;
    return settings.alertEmailOnAttention ? warning(params, 'ops_mail') : warning(params);
  },

  low_success_rate({ lastHour, settings }) {
    const rate = successRate(lastHour);
    const params = { rate, failed: lastHour.failed };
    if (rate < settings.alertSuccessCriticalPercent) return critical(params);
    return rate < settings.alertSuccessWarningPercent && warning(params);
  },

  many_infected: ({ lastDay: { infected }, settings }) =>
    infected > settings.alertInfectedPerDay && warning({ count: infected }, 'security_mail'),

  many_retries: ({ backlog: { awaitingRetry }, settings }) =>
    awaitingRetry > settings.alertAwaitingRetry && warning({ count: awaitingRetry }),

  deep_queue({ lanes, settings }) {
    const ready = lanes.reduce((sum, lane) => sum + lane.ready - lane.heldBack, 0);
    return ready > settings.alertQueuedJobs && warning({ count: ready });
  },

  sla_missed({ lastHour, settings: { slaTargetPercent, slaTargetSeconds } }) {
    const share = slaCompliance(lastHour);
    const params = { share, seconds: slaTargetSeconds };
    return share < slaTargetPercent && warning(params);
  },

  stale_signatures({ scanner, settings }) {
    if (scanner?.warning) return warning({ state: 'none', warning: scanner.warning });
    const hours = scanner?.signatureAgeHours ?? 0;
    return hours > settings.alertSignatureAgeHours && warning({ state: 'old', hours });
  },

  // Damage that cannot be repaired sinks to a warning, so that the next finding is announced again.
  damaged_documents({ store: { damaged, damagedLastDay } }) {
    const params = { count: damaged, recent: damagedLastDay };
    return damaged > 0 && (damagedLastDay > 0 ? critical(params) : warning(params));
  },

  verification_overdue({ store: { oldestVerificationSeconds, verifyDays } }) {
    const days = Math.floor(oldestVerificationSeconds / 86_400);
    return days > verifyDays && warning({ days });
  },

  dead_jobs: ({ deadJobsLastHour: dead, settings }) =>
    dead > settings.alertDeadJobsPerHour && critical({ count: dead }),
};

const LANE_RULES: Partial<Record<AlertRule, (lane: LaneReport, situation: Situation) => Verdict>> = {
  old_ready_job({ lane, oldestReadySeconds, pausedAt }, { settings }) {
    const minutes = Math.floor(oldestReadySeconds / 60);
    const params = { lane, minutes };
    return !pausedAt && minutes >= settings.alertOldestReadyMinutes && warning(params);
  },

  long_pause({ lane, pausedAt }, { at, settings }) {
    const minutes = pausedAt ? Math.floor((at.getTime() - pausedAt.getTime()) / 60_000) : 0;
    return minutes >= settings.alertPausedMinutes && warning({ lane, minutes });
  },

  no_worker({ lane, workers, ready }, { settings }) {
    // A platform without connectors needs no import worker.
    if (workers > 0 || (lane === 'import' && ready === 0)) return false;
    const verdict = critical({ lane }, 'pager');
    return { ...verdict, afterMinutes: settings.alertNoWorkerMinutes };
  },
};

export const ALERT_RULES: string[] = Object.keys({ ...PLATFORM_RULES, ...LANE_RULES });

export function findProblems(situation: Situation): Finding[] {
  const found = (rule: string, lane: Lane | null, verdict: Verdict): Finding[] =>
    verdict
      ? [
          {
            rule,
            lane,
            ...verdict,
            summary: wordAlert({ language: 'en' }, { rule, summary: rule, ...verdict }),
          },
        ]
      : [];
  return [
    ...Object.entries(PLATFORM_RULES).flatMap(([rule, evaluate]) => found(rule, null, evaluate(situation))),
    ...Object.entries(LANE_RULES).flatMap(([rule, evaluate]) =>
      situation.lanes.flatMap((lane) => found(rule, lane.lane, evaluate(lane, situation))),
    ),
  ];
}
