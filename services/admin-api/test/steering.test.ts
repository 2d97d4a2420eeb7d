import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, test } from '@jest/globals';
import { secondsFromNow } from '@dpq/db';
import { EICAR, randomWord, startReceiver, startSystem, until } from '@dpq/testing';
import { attempt, brokenPdf, processingCallsOf } from './support.ts';

// These tests pause lanes, change settings and run duties, so they have a system of their own.
let system, staff, call, tenantId, user, deadMan;
beforeAll(async () => {
  deadMan = await startReceiver();
  system = await startSystem({ env: { DPQ_DEAD_MAN_URL: deadMan.url } });
  staff = system.staff;
  call = processingCallsOf(staff);
  ({ id: tenantId, admin: user } = await system.createTenant());
  await call('updateSettings', { retryIntervalSeconds: 3600 });
  await until('the duties to be listed', async () => (await staff.get('/duties')).items.length > 0);
});

const daysAgo = (days) => secondsFromNow(-days * 86_400);
const change = (id, values) => system.db.updateTable('documents').set(values).where('id', '=', id).execute();
const exists = async (id) => (await staff.call('GET', `/processing/documents/${id}`)).status === 200;
const fileOf = async (documentId) =>
  join(system.storageFolder, (await call('getDocument', { documentId })).storageKey);
const metricsOf = async (service) => (await fetch(`${system.opsUrls[service]}/metrics`)).text();

async function runDuty(name) {
  const { jobId } = await staff.post(`/duties/${name}/run`);
  const job = await until(`${name} to end`, async () => {
    const current = await staff.get(`/jobs/${jobId}`);
    return current.finishedAt && current;
  });
  expect(job).toMatchObject({ status: 'done' });
  return job.result;
}

/** Uploads a file while a lane is paused, and lets the lane go on after `meanwhile`. */
async function uploadHeld(lane, meanwhile) {
  await staff.post(`/lanes/${lane}/pause`);
  const { id } = (await user.upload('note.txt', randomWord())).body;
  const job = await until(
    'its job',
    async () => (await staff.get('/jobs', { subjectId: id, lane, status: 'queued' })).items[0],
  );
  await meanwhile(id, job);
  await staff.post(`/lanes/${lane}/resume`);
  return id;
}

/** A document whose first attempt found its file missing. The file is back afterwards. */
async function retryingDocument(lane) {
  let file;
  const id = await uploadHeld(lane, async (documentId) => {
    file = await fileOf(documentId);
    renameSync(file, `${file}.away`);
  });
  await until('the failure', async () => (await call('getDocument', { documentId: id })).nextRetryAt);
  renameSync(`${file}.away`, file);
  return id;
}

test('a transient failure waits for its retry, which staff can run at once', async () => {
  const id = await retryingDocument('scan');
  expect((await call('listFailed', { state: 'retrying' })).documents).toMatchObject([
    { id, errorType: 'TRANSIENT', attemptCount: 1, maxAttempts: 3 },
  ]);
  expect(await call('getQueueStats')).toMatchObject({
    failedAwaitingRetry: 1,
    failedNeedsAttention: 0,
    processedToday: 0,
  });
  expect(await metricsOf('scheduler')).toContain('dpq_queue_retrying_jobs{lane="scan"} 1');

  await call('retryDocument', { documentId: id });
  expect((await user.settled(id)).status).toBe('ACTIVE');
  expect((await call('listHistory')).documents).toMatchObject([{ id, outcome: 'active', attempts: 2 }]);
  expect(await metricsOf('scan-worker')).toContain('dpq_documents_started_total 1');
  expect(await metricsOf('extract-worker')).toContain('dpq_documents_completed_total 1');
});

test("a cancelled retry needs attention and lowers the success rate, which a user's bad file does not", async () => {
  await user.ingest('broken.pdf', brokenPdf());
  expect(await call('getQueueStats')).toMatchObject({
    successRate24h: 100,
    mostCommonError: { code: 'CORRUPT_FILE', count: 1 },
  });

  const id = await retryingDocument('extract');
  await call('cancelRetry', { documentId: id });
  expect((await attempt(staff, 'cancelRetry', { documentId: id })).status).toBe(409);
  expect((await call('listFailed', { errorType: 'TRANSIENT_EXHAUSTED' })).documents).toMatchObject([
    { id, retryCancelled: true },
  ]);
  expect(await call('getQueueStats')).toMatchObject({ failedNeedsAttention: 2, successRate24h: 50 });

  expect((await call('bulkRetry', { filter: {} })).results).toMatchObject([{ documentId: id }]);
  expect((await user.settled(id)).status).toBe('ACTIVE');
});

test('a waiting document says why, and cancelling and retrying its job moves the document too', async () => {
  const id = await uploadHeld('scan', async (documentId, job) => {
    expect((await call('listProcessing')).documents).toMatchObject([
      { id: documentId, stage: 'scan', waitReason: 'paused' },
    ]);
    await staff.post(`/jobs/${job.id}/cancel`);
    expect((await user.get(`/documents/${documentId}`)).error).toMatchObject({ code: 'STOPPED' });
    await staff.post(`/jobs/${job.id}/retry`);
    expect((await staff.call('POST', `/jobs/${job.id}/retry`)).status).toBe(409);
  });
  expect((await user.settled(id)).status).toBe('ACTIVE');
});

test('settings are validated, audited with old and new values, and can be reset', async () => {
  for (const bad of [{ maxRetryAttempts: 0 }, { maxRetrys: 2 }, { alertSuccessCriticalPercent: 99 }]) {
    expect((await attempt(staff, 'updateSettings', bad)).status).toBe(400);
  }
  const changes = { maxConcurrentPerOrg: 2, alertEmailRecipients: ['ops@example.test'] };
  await Promise.all([call('updateSettings', changes), call('updateSettings', changes)]);
  expect((await staff.get('/lanes')).items.map((lane) => lane.maxRunningPerTenant)).toEqual([2, 2, 2, 10]);
  expect((await staff.get('/audit', { event: 'SETTINGS_CHANGED' })).items).toMatchObject([
    { oldValues: { maxConcurrentPerOrg: 5, alertEmailRecipients: [] }, newValues: changes },
    { newValues: { retryIntervalSeconds: 3600 } },
  ]);
  expect(await call('updateSettings', { reset: Object.keys(changes) })).toMatchObject({
    maxConcurrentPerOrg: 5,
    alertEmailRecipients: [],
  });
});

test('a lane keeps its own cap when the setting changes, and follows it once it gives that up', async () => {
  const caps = async () => (await staff.get('/lanes')).items.map((lane) => lane.maxRunningPerTenant);
  const setCap = (lane, maxRunningPerTenant) =>
    staff.ok('PATCH', `/lanes/${lane}`, { json: { maxRunningPerTenant } });
  // It is the lane's own although it equals the default.
  await setCap('extract', 5);
  expect(await call('updateSettings', { maxConcurrentPerOrg: 7 })).toMatchObject({ maxConcurrentPerOrg: 7 });
  expect((await caps()).toSorted((a, b) => a - b)).toEqual([5, 7, 7, 10]);
  // It also stays the lane's own if the setting comes to equal it, or already does.
  await call('updateSettings', { maxConcurrentPerOrg: 5 });
  await setCap('scan', 5);
  await call('updateSettings', { maxConcurrentPerOrg: 7 });
  expect((await caps()).toSorted((a, b) => a - b)).toEqual([5, 5, 7, 10]);
  for (const lane of ['scan', 'extract']) await setCap(lane, null);
  expect(await caps()).toEqual([7, 7, 7, 10]);
  await call('updateSettings', { reset: ['maxConcurrentPerOrg'] });
  expect(await caps()).toEqual([5, 5, 5, 10]);
});

test('a document that is stored first and read later is processed once today', async () => {
  const { admin } = await system.createTenant();
  await admin.ok('PATCH', '/tenant', { json: { settings: { autoExtract: false } } });
  const before = (await call('getQueueStats')).processedToday;
  const { id, status } = await admin.ingest('later.txt', randomWord());
  expect(status).toBe('STORED');
  await admin.post(`/documents/${id}/extractions`, {});
  await until('the reading', async () => (await admin.get(`/documents/${id}`)).status === 'ACTIVE');
  expect((await call('getQueueStats')).processedToday).toBe(before + 1);
});

test('an OCR language that the workers lack is refused', async () => {
  const { body } = await user.call('PATCH', '/tenant', {
    json: { settings: { ocrLanguages: ['eng', 'xyz'] } },
  });
  expect(body.errors).toMatchObject([
    {
      path: 'ocrLanguages',
      reason: 'ocr_language_missing',
      params: { language: 'xyz', installed: expect.stringContaining('eng') },
    },
  ]);
});

test("the audit log names people, but to staff not a custodial tenant's plain members", async () => {
  const clinic = await system.createTenant('custodial');
  const [patient, doctor] = [await clinic.addMember('member'), await clinic.addMember('manager')];
  const namedIn = ({ items }) => items.flatMap(({ names }) => Object.keys(names));
  expect(namedIn(await clinic.admin.get('/audit'))).toEqual(expect.arrayContaining([patient.id, doctor.id]));
  const toStaff = namedIn(await staff.get('/audit', { tenantId: clinic.id }));
  expect([toStaff.includes(patient.id), toStaff.includes(doctor.id)]).toEqual([false, true]);
});

test('staff cannot revive the work that deleting a document stopped, unless it is restored', async () => {
  const { id } = await user.ingest('withdrawn.txt', randomWord());
  await staff.post('/lanes/extract/pause');
  await user.ok('PATCH', `/documents/${id}`, { json: { docType: null } });
  await user.ok('DELETE', `/documents/${id}`);
  await staff.post('/lanes/extract/resume');
  const [job] = (await staff.get('/jobs', { subjectId: id, type: 'classify_document' })).items;
  const retry = async () => (await staff.call('POST', `/jobs/${job.id}/retry`)).status;

  expect([job.status, await retry()]).toEqual(['cancelled', 409]);
  await user.post(`/documents/${id}/restore`);
  expect(await retry()).toBe(200);
});

test("a tenant's own cap and pause take effect at once", async () => {
  const update = (json) => staff.ok('PATCH', `/tenants/${tenantId}`, { json });
  await update({ maxConcurrent: 3 });
  expect(await update({ paused: true, maxQueued: 1 })).toMatchObject({
    maxConcurrent: 3,
    pausedAt: expect.any(String),
  });
  const { id } = (await user.upload('held.txt', 'held')).body;
  expect((await call('getDocument', { documentId: id })).waitReason).toBe('paused');
  expect((await user.upload('more.txt', 'more')).body.code).toBe('QUEUE_FULL');
  await update({ paused: false, maxQueued: null });
  expect((await user.settled(id)).status).toBe('ACTIVE');
});

test.each(['scan', 'extract'])('a document whose %s job has vanished is repaired', async (lane) => {
  const id = await uploadHeld(lane, async (documentId, job) => {
    await system.database.as('scheduler').db.deleteFrom('jobs').where('id', '=', job.id).execute();
    expect((await call('getDocument', { documentId })).waitReason).toBe('no_job');
    await change(documentId, { updatedAt: daysAgo(1) });
  });
  await runDuty('repair_documents');
  expect((await user.settled(id)).status).toBe('ACTIVE');
});

test('quarantine and bin are emptied of what has expired, and of nothing else', async () => {
  const [infected, held, recent, expired] = [
    await user.ingest('eicar.txt', EICAR),
    await user.ingest('held.txt', 'under a legal hold'),
    await user.ingest('recent.txt', 'recent'),
    await user.ingest('expired.txt', 'expired'),
  ].map(({ id }) => id);
  for (const id of [held, recent, expired]) await user.ok('DELETE', `/documents/${id}`);
  await user.post(`/records/${held}/holds`, { reason: 'A lawsuit.' });
  expect(await runDuty('purge_quarantine')).toEqual({ done: 0, failed: 0 });

  await change(infected, { quarantineUntil: daysAgo(1) });
  await change(recent, { archivedAt: daysAgo(29) });
  for (const id of [held, expired]) await change(id, { archivedAt: daysAgo(31) });
  for (const duty of ['purge_quarantine', 'purge_archived'])
    expect(await runDuty(duty)).toEqual({ done: 1, failed: 0 });
  expect(await Promise.all([infected, held, recent, expired].map(exists))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('the sweep deletes old objects that no row names, and leaves young and foreign ones', async () => {
  const { id } = await user.ingest('kept.txt', 'kept');
  const folder = dirname(await fileOf(id));
  const inStore = (key) => join(system.storageFolder, key);
  const gone = `${tenantId}/${crypto.randomUUID()}`;
  const orphans = [join(folder, 'original-spare'), inStore(`${gone}/original-old`)];
  const others = [
    inStore(`${tenantId}/exports/${id}/file`),
    inStore(`${crypto.randomUUID()}/${id}/original-foreign`),
    join(folder, 'staged-piece'),
  ];
  const young = inStore(`${gone}/original-young`);
  const own = readdirSync(folder).map((name) => join(folder, name));
  for (const path of [...orphans, ...others, young]) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, 'x');
  }
  for (const path of [...orphans, ...others, ...own]) utimesSync(path, 0, 0);

  await runDuty('sweep_orphans');
  expect([...orphans, ...others, ...own, young].filter((path) => !existsSync(path))).toEqual(orphans);
});

test('snapshots leave the statistics as they were, and old history moves to the store', async () => {
  const ageHistory = (days) =>
    system.db
      .updateTable('processingOutcomes')
      .set({ startedAt: daysAgo(days), completedAt: daysAgo(days) })
      .execute();
  const { successRate24h } = await call('getQueueStats');
  const { documents } = await call('listHistory');
  await ageHistory(0.25);
  await system.db.deleteFrom('metricSnapshots').execute();
  await runDuty('take_snapshot');
  const { items } = await staff.get('/processing/snapshots');
  expect(items.filter(({ succeeded }) => succeeded > 0)).toMatchObject([
    { failed: 2, rejected: 1, infected: 1, successRate: successRate24h },
  ]);
  expect(items.at(-1).needsAttention).toBe(1);
  expect(await call('getQueueStats')).toMatchObject({ successRate24h });

  expect(await runDuty('archive_history')).toEqual({ moved: 0 });
  await ageHistory(91);
  await runDuty('archive_history');
  expect((await call('listHistory')).documents).toEqual([]);
  const [file] = readdirSync(join(system.storageFolder, 'history'), { recursive: true }).filter((name) =>
    name.endsWith('.gz'),
  );
  const archived = gunzipSync(readFileSync(join(system.storageFolder, 'history', file))).toString();
  for (const { id } of documents) expect(archived).toContain(id);
});

test('audit events are pruned past the retention, but not while their document exists or within six custodial years', async () => {
  const { id: existing } = await user.ingest('audited.txt', 'audited');
  const clinic = await system.createTenant('custodial');
  const cases = {
    old: [tenantId, crypto.randomUUID(), 40],
    young: [tenantId, crypto.randomUUID(), 20],
    existing: [tenantId, existing, 4000],
    custodial: [clinic.id, null, 2100],
    ancientCustodial: [clinic.id, null, 2200],
  };
  const rows = Object.entries(cases).map(([event, [tenantId, documentId, days]]) => ({
    event,
    tenantId,
    documentId,
    actorType: 'system',
    createdAt: daysAgo(days),
  }));
  await system.db.insertInto('activityEvents').values(rows).execute();
  await call('updateSettings', { auditRetentionDays: 30 });

  expect(await runDuty('prune_audit')).toEqual({ deleted: 2 });
  const { items } = await staff.get('/audit', { to: new Date(Date.now() - 86_400_000).toISOString() });
  expect(items.map(({ event }) => event)).toEqual(['custodial', 'existing', 'young']);
});

test('alerts are listed and acknowledged, and a scanner without official signatures is called out', async () => {
  await runDuty('check_alerts');
  const { items } = await staff.get('/alerts', { state: 'firing' });
  const alert = items.find(({ rule }) => rule === 'needs_attention');
  const acknowledged = await staff.post(`/alerts/${alert.id}/acknowledge`);
  expect(acknowledged.acknowledgedAt).not.toBeNull();
  expect(await staff.post(`/alerts/${alert.id}/acknowledge`)).toEqual(acknowledged);

  const { scanner } = await call('getQueueStats');
  expect(scanner.warning).toEqual(
    scanner.officialSignatures ? null : expect.stringContaining('no real malware protection'),
  );
  expect((await staff.get('/workers')).items.map(({ lane }) => lane)).toEqual(
    expect.arrayContaining(['scan', 'extract', 'deliver']),
  );
});

test('the dead-man URL is pinged, and an unknown duty is refused', async () => {
  await runDuty('ping_dead_man');
  expect(deadMan.requests.length).toBeGreaterThan(0);
  expect((await staff.call('POST', '/duties/nothing/run')).status).toBe(404);
});

test("a request's traceparent follows its jobs, from one worker to the next, into the logs", async () => {
  const traceparent = `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`;
  const { id } = await user.ingest('traced.pdf', brokenPdf(), { headers: { traceparent } });
  const linesAbout = () =>
    system
      .log('extract-worker')
      .split('\n')
      .filter((line) => line.includes(id));
  const line = await until('the failure to be logged', () => linesAbout()[0]);
  expect(JSON.parse(line)).toMatchObject({ jobType: 'extract_document', traceparent });
});

const mails = () =>
  readdirSync(system.mailFolder).map((name) => readFileSync(join(system.mailFolder, name), 'utf8'));

test('mails are written in the language of their reader, and an invitation in that of the inviter', async () => {
  const { admin, addMember } = await system.createTenant();
  for (const colleague of [await addMember(), await addMember()])
    await colleague.ok('PUT', '/me/language', { json: { language: 'en', chosen: false } });
  await admin.ok('PUT', '/me/language', { json: { language: 'de', chosen: false } });
  await admin.post('/members', { email: `${randomWord()}@example.test`, name: 'Neu', role: 'member' });
  await admin.ingest('virus.txt', EICAR);
  for (const text of ['Sie haben eine Einladung', 'Diese Datei wurde abgewiesen']) {
    await until(text, () => mails().some((mail) => mail.includes(text)));
  }
});

test("a tenant's first admin is invited in the language of the staff member who creates it", async () => {
  const email = `${randomWord()}@example.test`;
  await system.staff.ok('PUT', '/me/language', { json: { language: 'de', chosen: true } });
  await system.staff.post('/tenants', { slug: randomWord(), name: 'Praxis', admin: { email, name: 'Neu' } });
  const mail = await until('the invitation', () => mails().find((text) => text.includes(`To: ${email}`)));
  expect(mail).toContain('Sie haben eine Einladung');
});
