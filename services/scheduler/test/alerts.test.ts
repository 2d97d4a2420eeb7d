import { now, secondsFromNow } from '@dpq/db';
import { pageHandler } from '@dpq/notifications';
import { platformSettingsEnv, platformSettingsReader } from '@dpq/operations';
import { queueEnv, setLaneLimits } from '@dpq/queue';
import { createLogger, parseConfig } from '@dpq/runtime';
import { createDatabase, startMailServer, startReceiver } from '@dpq/testing';
import { beforeEach, expect, test } from '@jest/globals';
import { Registry } from 'prom-client';
import { checkAlerts } from '../src/tasks/check-alerts.ts';
import { registerPlatformMetrics } from '../src/platform-metrics.ts';

const ROUTING_KEY = 'k'.repeat(32);
const { signal } = new AbortController();

let database, db, deps;
beforeEach(async () => {
  database = await createDatabase();
  db = database.owner.db;
  const config = parseConfig(
    { ...platformSettingsEnv, ...queueEnv },
    { DPQ_ALERT_EMAIL_RECIPIENTS: 'ops@example.test' },
  );
  deps = {
    db: database.as('scheduler').db,
    config,
    readSettings: platformSettingsReader(config),
    log: createLogger('test', 'silent'),
  };
  await Promise.all(['extract', 'deliver'].map((lane) => addWorker(lane)));
});

function addWorker(lane, dependenciesDown = []) {
  const worker = { id: crypto.randomUUID(), lane, host: 'test', pid: 1, slots: 1, running: 0, info: '{}' };
  return db
    .insertInto('jobWorkers')
    .values({ ...worker, dependenciesDown, expiresAt: secondsFromNow(3600) })
    .execute();
}

const check = () => checkAlerts.run(deps, signal);
const setOnAlerts = (values) => db.updateTable('alerts').set(values).execute();
const subjects = async () =>
  (await db.selectFrom('outgoingMail').select('subject').execute()).map((mail) => mail.subject);

async function loseScanLane() {
  await addWorker('scan', ['clamd']);
  await check();
  await setOnAlerts({ since: secondsFromNow(-301) });
}

/** Runs the latest page job against a stand-in for PagerDuty's Events API, and gives what that received. */
async function page(answer = { status: 202 }) {
  const pagerDuty = await startReceiver(() => answer);
  const config = { DPQ_PAGERDUTY_ROUTING_KEY: ROUTING_KEY, DPQ_PAGERDUTY_URL: pagerDuty.url };
  const { payload } = await deps.db
    .selectFrom('jobs')
    .select('payload')
    .where('type', '=', 'page_on_call')
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  await pageHandler({ db: deps.db, config }).run({ payload, signal });
  return JSON.parse(pagerDuty.requests[0].body);
}

test('a lane that is without a worker only briefly raises nothing', async () => {
  await check();
  await addWorker('scan');
  await check();
  expect(await db.selectFrom('alerts').selectAll().execute()).toEqual([]);
  expect(await subjects()).toEqual([]);
});

test('a critical alert fires once, repeats until it is acknowledged, and resolves', async () => {
  await loseScanLane();
  await Promise.all([check(), check(), check()]);
  const trigger = await page();
  expect(trigger).toMatchObject({
    routing_key: ROUTING_KEY,
    event_action: 'trigger',
    payload: { severity: 'critical', source: 'dpq', summary: 'The scan lane has no working worker.' },
  });

  await setOnAlerts({ notifiedAt: secondsFromNow(-1801) });
  await check();
  await setOnAlerts({ notifiedAt: secondsFromNow(-1801), acknowledgedAt: now });
  await check();
  expect(await page()).toMatchObject({ event_action: 'acknowledge' });

  await addWorker('scan');
  await Promise.all([check(), check()]);
  expect(await page()).toEqual({
    routing_key: ROUTING_KEY,
    event_action: 'resolve',
    dedup_key: trigger.dedup_key,
  });
  expect(await subjects()).toEqual(
    ['critical', 'still critical', 'resolved'].map((state) => `[DPQ ${state}] no_worker (scan)`),
  );
});

test('a page is retried after a rate limit or an outage, but not after a refusal', async () => {
  await loseScanLane();
  await check();
  await expect(page({ status: 429, headers: { 'retry-after': '90' } })).rejects.toMatchObject({
    type: 'TRANSIENT',
    retryAfterMs: 90_000,
  });
  await expect(page({ status: 503 })).rejects.toMatchObject({ type: 'TRANSIENT' });
  await expect(page({ status: 400 })).rejects.toMatchObject({ type: 'PERMANENT' });
});

test.each([
  ['is paused', () => db.transaction().execute((tx) => setLaneLimits(tx, ['deliver'], { paused: true }))],
  ['has no worker', () => db.deleteFrom('jobWorkers').where('lane', '=', 'deliver').execute()],
])('while the deliver lane %s, pages and alert mail go out all the same, and once', async (_, hinder) => {
  let status = 503;
  const [pagerDuty, smtp] = await Promise.all([startReceiver(() => ({ status })), startMailServer()]);
  Object.assign(deps, {
    config: {
      ...deps.config,
      DPQ_PAGERDUTY_ROUTING_KEY: ROUTING_KEY,
      DPQ_PAGERDUTY_URL: pagerDuty.url,
      DPQ_SMTP_URL: smtp.url,
      DPQ_MAIL_FROM: 'dpq@example.test',
    },
  });
  await loseScanLane();
  await hinder();
  await check();
  status = 202;
  await check();
  await check();

  // The first found PagerDuty down.
  expect(pagerDuty.requests.map(({ body }) => JSON.parse(body).event_action)).toEqual(['trigger', 'trigger']);
  expect(smtp.messages.map(({ subject }) => subject)).toEqual(['[DPQ critical] no_worker (scan)']);
  expect(await db.selectFrom('jobs').select('type').where('finishedAt', 'is', null).execute()).toEqual([]);
});

test('with alert mail switched off, an alert still fires and pages', async () => {
  await db.insertInto('platformSettings').values({ key: 'alertEmailEnabled', value: 'false' }).execute();
  await loseScanLane();
  expect(await check()).toMatchObject({ fired: 1 });
  expect(await subjects()).toEqual([]);
  expect(await page()).toMatchObject({ event_action: 'trigger' });
});

test('without the database a scrape says so, and shows no stale figure', async () => {
  const metrics = new Registry();
  registerPlatformMetrics({ ...deps, metrics });
  const samples = async () => (await metrics.metrics()).split('\n').filter((line) => line.startsWith('dpq_'));
  expect(await samples()).toEqual(
    expect.arrayContaining([
      'dpq_database_up 1',
      'dpq_queue_workers{lane="extract"} 1',
      'dpq_queue_workers{lane="scan"} 0',
    ]),
  );
  await database.as('scheduler').close();
  expect(await samples()).toEqual(['dpq_database_up 0']);
});

test("a tenant's backlog of deliveries alerts nobody while its own deliveries hold it back", async () => {
  await addWorker('scan');
  await database.owner.pool.query(
    `insert into jobs (tenant_id, type, lane, payload, run_at)
     select $1, 'deliver_webhook', 'deliver', '{}', now() - interval '1 hour' from generate_series(1, 200)`,
    [crypto.randomUUID()],
  );
  const firing = async () => {
    await check();
    const alerts = await db
      .selectFrom('alerts')
      .select('rule')
      .where('resolvedAt', 'is', null)
      .orderBy('rule')
      .execute();
    return alerts.map(({ rule }) => rule);
  };
  expect(await firing()).toEqual(['deep_queue', 'old_ready_job']);

  await database.owner.pool.query(
    `select claim_jobs('deliver', gen_random_uuid(), 3, gen_random_uuid(), 60000, 50, 10, '{}', '{}', false)`,
  );
  expect(await firing()).toEqual([]);
});
