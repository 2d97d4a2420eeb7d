import { readFileSync } from 'node:fs';
import { DEFAULT_OPERATING_SETTINGS } from '@dpq/operations';
import { expect, test } from '@jest/globals';
import { ALERT_RULES, findProblems } from './rules.ts';

const at = new Date('2030-01-01T12:00:00Z');
const NONE = { succeeded: 0, failed: 0, rejected: 0, infected: 0, withinSla: 0 };

function evaluate({ backlog, lastHour, lastDay, lane, settings, store, ...rest }) {
  return findProblems({
    at,
    settings: { ...DEFAULT_OPERATING_SETTINGS, ...settings },
    backlog: { awaitingRetry: 0, needsAttention: 0, platformFailures: 0, ...backlog },
    lastHour: { ...NONE, ...lastHour },
    lastDay: { ...NONE, ...lastDay },
    lanes: [
      { lane: 'scan', workers: 1, ready: 0, heldBack: 0, oldestReadySeconds: 0, pausedAt: null, ...lane },
    ],
    deadJobsLastHour: 0,
    scanner: null,
    store: { damaged: 0, damagedLastDay: 0, oldestVerificationSeconds: 0, verifyDays: 30, ...store },
    ...rest,
  }).map(({ rule, severity, channels }) => [rule, severity, ...channels].join(' '));
}

const hour = (succeeded, failed) => ({ lastHour: { succeeded, withinSla: succeeded, failed } });

test.each([
  [{}, []],
  [{ backlog: { needsAttention: 1 } }, ['needs_attention warning']],
  [
    { backlog: { needsAttention: 1 }, settings: { alertEmailOnAttention: true } },
    ['needs_attention warning ops_mail'],
  ],
  [{ backlog: { needsAttention: 500, platformFailures: 10 } }, ['needs_attention warning']],
  [{ backlog: { needsAttention: 11, platformFailures: 11 } }, ['needs_attention critical ops_mail']],
  [hour(95, 5), []],
  [hour(80, 20), ['low_success_rate warning']],
  [hour(79, 21), ['low_success_rate critical ops_mail']],
  [{ lastHour: { rejected: 100, infected: 100 } }, []],
  [{ lastHour: { succeeded: 100, withinSla: 94 } }, ['sla_missed warning']],
  [{ lastDay: { infected: 5 } }, []],
  [{ lastDay: { infected: 6 } }, ['many_infected warning security_mail']],
  [{ backlog: { awaitingRetry: 51 } }, ['many_retries warning']],
  [{ lane: { ready: 101 } }, ['deep_queue warning']],
  [{ lane: { ready: 101 }, settings: { alertQueuedJobs: 200 } }, []],
  [{ lane: { oldestReadySeconds: 900 } }, ['old_ready_job warning']],
  [
    { lane: { oldestReadySeconds: 3600, pausedAt: new Date('2030-01-01T11:00:00Z') } },
    ['long_pause warning'],
  ],
  [{ scanner: { signatureAgeHours: 48 } }, []],
  [{ scanner: { signatureAgeHours: 49 } }, ['stale_signatures warning']],
  [{ scanner: { signatureAgeHours: null, warning: 'No protection.' } }, ['stale_signatures warning']],
  [{ store: { damaged: 1, damagedLastDay: 1 } }, ['damaged_documents critical ops_mail']],
  [{ store: { damaged: 1 } }, ['damaged_documents warning']],
  [{ store: { oldestVerificationSeconds: 30.5 * 86_400 } }, []],
  [{ store: { oldestVerificationSeconds: 31 * 86_400 } }, ['verification_overdue warning']],
  [{ deadJobsLastHour: 10 }, []],
  [{ deadJobsLastHour: 11 }, ['dead_jobs critical ops_mail']],
  [{ lane: { workers: 0 } }, ['no_worker critical ops_mail pager']],
  [{ lane: { lane: 'import', workers: 0 } }, []],
])('%j raises %j', (situation, alerts) => {
  expect(evaluate(situation)).toEqual(alerts);
});

test('every rule has an entry in the runbook', () => {
  const runbook = readFileSync(new URL('../../../../docs/operations.md', import.meta.url), 'utf8');
  expect(ALERT_RULES.filter((rule) => !runbook.includes(`### ${rule}\n`))).toEqual([]);
});
