import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import {
  ApiClient,
  EICAR,
  type Json,
  newAccount,
  startSystem,
  type System,
  type TestTenant,
  until,
} from '@dpq/testing';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { closePages, DARK, faultsOf, openPage, PHONE } from './browser.ts';
import { chooseAction, fillIn, rowOf, submit } from './steps.ts';

const PROCESSING = '/app/admin/document-processing';

// The figures and "Retry all" span every tenant, so these tests have a system to themselves.
let system: System;
let tenant: TestTenant;

beforeAll(async () => {
  system = await startSystem();
  tenant = await system.createTenant();
});

afterEach(closePages);

const open = (path: string, options?: BrowserContextOptions): Promise<Page> =>
  openPage(system.adminUrl + path, system.staff.token, options);

const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

const setPaused = (paused: boolean): Promise<Json> =>
  system.staff.ok('PATCH', `/tenants/${tenant.id}`, { json: { paused } });

const statusOf = async (id: string): Promise<string> => (await tenant.admin.settled(id)).status;

/** Sound files that need attention, because their scans were cancelled. A retry mends them. */
async function stranded(...fileNames: string[]): Promise<string[]> {
  await setPaused(true);
  const ids = [];
  for (const fileName of fileNames) {
    const { id } = (await tenant.admin.upload(fileName, `The text of ${fileName}`)).body;
    const { items } = await system.staff.get('/jobs', { subjectId: id, type: 'scan_document' });
    await system.staff.post(`/jobs/${items[0].id}/cancel`);
    ids.push(id);
  }
  await setPaused(false);
  return ids;
}

async function exportedRows(page: Page): Promise<string[]> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  return (await readFile(await download.path(), 'utf8')).trim().split('\n').slice(1);
}

test('bulk retry takes the selected documents, and "Retry all" the rest except for bad files', async () => {
  const ids = await stranded('first.txt', 'second.txt', 'third.txt');
  const corrupt = await tenant.admin.ingest('<img src=x>.pdf', '%PDF-1.7 and nothing more');
  const page = await open(PROCESSING);

  const banner = page
    .getByRole('status')
    .filter({ hasText: /needs? attention/ })
    .first();
  await banner.getByText('4 documents need attention').waitFor();
  expect(await banner.textContent()).toContain('Stopped by staff (3)');
  await banner.getByRole('link', { name: 'View' }).click();
  await button(page, 'Details of <img src=x>.pdf').click();
  await page.getByText('CORRUPT_FILE', { exact: true }).waitFor();
  await page.getByLabel('Select first.txt').check();
  await page.getByLabel('Select second.txt').check();
  expect(await faultsOf(page)).toEqual([]);

  await button(page, 'Retry selected').click();
  await page.getByText('Retrying 2 documents.').waitFor();
  expect(await Promise.all(ids.map(statusOf))).toEqual(['ACTIVE', 'ACTIVE', 'PROCESSING_FAILED']);

  await button(banner, 'Retry all').click();
  await button(page.getByRole('dialog'), 'Retry all').click();
  await page.getByText('Retrying 1 document.').waitFor();
  expect(await statusOf(ids[2]!)).toBe('ACTIVE');

  await chooseAction(page, '<img src=x>.pdf', 'Resolve');
  await submit(page, { Reason: 'Please send it again.' }, 'Resolve');
  await page.getByText('Nothing needs attention').waitFor();
  await banner.waitFor({ state: 'hidden' });
  expect((await system.staff.get(`/processing/documents/${corrupt.id}`)).status).toBe('ARCHIVED');
});

test('the history keeps its filters in the URL and exports what they match, and a record counts once', async () => {
  const { processedToday } = await system.staff.rpc('documentProcessing/getQueueStats', {});
  const manager = await (await system.createTenant('custodial')).addMember('manager');
  const record = await manager.ingest('finding.txt', 'A cough');
  await manager.post(`/documents/${record.id}/extractions`, {});
  expect((await manager.settled(record.id)).status).toBe('ACTIVE');
  await tenant.admin.ingest('ledger.txt', 'A ledger');
  await tenant.admin.ingest('memo.txt', 'A memo');
  const page = await open(`${PROCESSING}?tab=history`);
  await page.getByRole('link', { name: 'memo.txt' }).waitFor();
  const tile = page.getByRole('link', { name: /Processed today/ });
  expect(await tile.innerText()).toMatch(new RegExp(`^Processed today\\s+${processedToday + 3}\\s`, 'i'));
  await page.getByLabel('File name').fill('ledger');
  await page.getByRole('link', { name: 'memo.txt' }).waitFor({ state: 'hidden' });
  expect(new URL(page.url()).search).toBe('?tab=history&q=ledger');

  expect(await exportedRows(page)).toEqual([expect.stringContaining('ledger.txt')]);
});

test('a changed setting is stored and audited, and a bad one marks its input', async () => {
  const page = await open('/app/admin/settings', DARK);
  const retries = page.getByRole('region', { name: 'Retries' });
  await retries.getByLabel('Attempts per stage').fill('500');
  await button(retries, 'Save').click();
  await retries.getByText(/^Enter at most \d+\.$/).waitFor();
  expect(await retries.getByLabel('Attempts per stage').getAttribute('aria-invalid')).toBe('true');
  expect(await faultsOf(page)).toEqual([]);

  await retries.getByLabel('Attempts per stage').fill('7');
  const wait = retries.getByLabel('Wait before the first retry');
  await wait.fill('1.200');
  await button(retries, 'Save').click();
  await retries.getByText('This could mean').waitFor();
  await wait.fill('1,200');
  await page.getByRole('link', { name: 'Audit log' }).click();
  await submit(page, {}, 'Stay');
  // A colleague's change, which the form has not seen and must not undo.
  await system.staff.ok('PATCH', '/processing/settings', { json: { retryBackoffMultiplier: 3 } });
  await button(retries, 'Save').click();
  await page.getByText('The settings are in force.').waitFor();
  expect(await system.staff.get('/processing/settings')).toMatchObject({
    maxRetryAttempts: 7,
    retryIntervalSeconds: 1200,
    retryBackoffMultiplier: 3,
  });

  await page.getByRole('link', { name: 'Audit log' }).click();
  await button(page, 'Details of Settings changed').first().click();
  await page.getByText('3 → 7').waitFor();

  await page.getByPlaceholder('Event').fill('settings');
  await page.getByRole('option', { name: 'Settings changed' }).click();
  await button(page, 'Clear filters').waitFor();
  const rows = await exportedRows(page);
  expect(rows).not.toEqual([]);
  expect(rows.filter((row) => !row.includes('SETTINGS_CHANGED'))).toEqual([]);
});

test('an override needs a reason, a deletion a confirmation, and SUPPORT is offered neither', async () => {
  const { id } = await tenant.admin.ingest('virus.txt', EICAR);
  const account = newAccount();
  await system.staff.post('/staff', { ...account, role: 'SUPPORT' });
  const { token } = await new ApiClient(system.adminUrl).post('/sessions', {
    email: account.email,
    password: account.password,
  });

  const support = await openPage(`${system.adminUrl}${PROCESSING}?tab=quarantine`, token);
  await button(support, 'Actions for virus.txt').click();
  await support.getByRole('menu').waitFor();
  expect(await support.getByRole('menuitem').allTextContents()).toEqual(['Keep 30 days longer']);
  const keptUntil = Date.parse((await system.staff.get(`/processing/documents/${id}`)).scan.quarantineUntil);
  const keptLonger = (days: number): Locator =>
    support.locator(`time[datetime="${new Date(keptUntil + days * 86_400_000).toISOString()}"]`);
  await support.getByRole('menuitem').click();
  await keptLonger(30).waitFor();
  await chooseAction(support, 'virus.txt', 'Keep 30 days longer');
  await keptLonger(60).waitFor();
  await support.getByRole('link', { name: 'Settings' }).click();
  await support.getByText('Attempts per stage').waitFor();
  expect(await support.getByRole('main').locator('input, button').count()).toBe(0);

  const admin = await open(`${PROCESSING}/${id}`, PHONE);
  await button(admin, 'False positive…').waitFor();
  expect(await faultsOf(admin)).toEqual([]);
  await button(admin, 'False positive…').click();
  expect(await button(admin, 'Override and rescan').isDisabled()).toBe(true);
  await button(admin, 'Cancel').click();
  await button(admin, 'Delete…').click();
  expect((await system.staff.call('GET', `/processing/documents/${id}`)).status).toBe(200);
  await button(admin, 'Delete for good').click();
  await admin.getByText('The quarantine is empty').waitFor();
  expect((await system.staff.call('GET', `/processing/documents/${id}`)).status).toBe(404);
});

test('a paused lane is given as the reason why a document waits, until it is resumed, and keeps its own cap', async () => {
  const page = await open('/app/admin/workers');
  const lane = page.getByRole('table', { name: 'Lanes' }).getByRole('row', { name: /^Scan/ });
  await button(lane, 'Pause').click();
  await button(page, 'Pause lane').click();
  await button(lane, 'Resume').waitFor();
  const { id } = (await tenant.admin.upload('patient.txt', 'It waits')).body;

  await page.getByRole('link', { name: 'Jobs', exact: true }).click();
  await page.getByRole('row', { name: /Scan for malware.*Lane or tenant is paused/ }).waitFor();
  await page.goBack();
  await page.getByRole('link', { name: 'Documents' }).click();
  await page
    .getByRole('row', { name: /patient\.txt/ })
    .getByText('Lane or tenant is paused')
    .waitFor();
  await page.goBack();
  await button(lane, 'Resume').click();
  expect(await statusOf(id)).toBe('ACTIVE');

  await chooseAction(page, 'the scan lane', 'Change caps');
  await submit(page, { 'per tenant': '13' }, 'Save');
  await page.getByRole('link', { name: 'Settings' }).click();
  const capacity = page.getByRole('region', { name: 'Capacity' });
  await capacity.getByLabel('Jobs at once, per tenant').fill('17');
  await button(capacity, 'Save').click();
  await page.getByText('The settings are in force.').waitFor();
  await page.goBack();
  await rowOf(page, 'Extract').getByRole('cell', { name: '17', exact: true }).waitFor();
  expect(await lane.getByRole('cell', { name: '13', exact: true }).count()).toBe(1);
});

test('a cron task run by hand fires an alert, which can be acknowledged', async () => {
  await stranded('stuck.txt');
  const page = await open('/app/admin/duties');
  await button(page.getByRole('row', { name: /Check alerts/ }), 'Run now').click();
  await page.getByRole('link', { name: /^Alerts/ }).click();
  const row = page.getByRole('row', { name: /Needs attention.*Firing/ });
  await button(row, 'Acknowledge').click();

  const acknowledged = await until('the acknowledgement', async () =>
    (await system.staff.get('/alerts')).items.find((alert: Json) => alert.acknowledgedAt),
  );
  expect(acknowledged.rule).toBe('needs_attention');

  const { items } = await system.staff.get('/jobs', { type: 'run_duty' });
  await page.goto(`/app/admin/jobs/${items[0].id}`);
  await page.getByRole('main').getByText('Local staff').waitFor();
});

test('a tenant is created once by a double click, capped and paused, and selected jobs are cancelled', async () => {
  const page = await open('/app/admin/tenants');
  await button(page, 'New tenant').click();
  const fields = {
    Name: 'Yew Ltd',
    Slug: 'yew',
    'first admin': 'First Admin',
    'Their email': 'first@example.test',
  };
  await fillIn(page, { ...fields, Slug: 'Yew Ltd' }, 'Create and invite');
  await page.getByText('Use up to 63 lower-case letters').waitFor();
  await page.getByRole('dialog').getByLabel('Slug').fill('yew');
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await button(page, 'Create and invite').dblclick({ delay: 100 });
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(posts).toHaveLength(1);
  await chooseAction(page, 'Yew Ltd', 'Change caps');
  await submit(page, { 'Jobs at once': '2' }, 'Save');
  expect((await system.staff.get('/tenants', { q: 'yew' })).items).toMatchObject([{ maxConcurrent: 2 }]);

  await chooseAction(page, `Tenant ${tenant.slug}`, 'Pause processing');
  await submit(page, {}, 'Pause processing');
  const { id } = (await tenant.admin.upload('unwanted.txt', 'It is never scanned')).body;
  await page.goto(`/app/admin/jobs?subjectId=${id}`);
  await page.getByLabel('Select Scan for malware').check();
  await button(page, 'Cancel 1').click();
  await submit(page, {}, 'Cancel 1 job');
  await page.getByText('1 selected').waitFor({ state: 'hidden' });
  await setPaused(false);
  expect(await statusOf(id)).toBe('PROCESSING_FAILED');
});

test('a cancelled retry is called that, and not "Out of attempts"', async () => {
  await system.staff.ok('PATCH', '/processing/settings', { json: { retryIntervalSeconds: 1200 } });
  await setPaused(true);
  const { id } = (await tenant.admin.upload('mislaid.txt', 'Its file is away')).body;
  const { storageKey } = await system.staff.get(`/processing/documents/${id}`);
  const file = join(system.storageFolder, storageKey);
  await rename(file, `${file}.away`);
  await setPaused(false);

  const page = await open(`${PROCESSING}/${id}`);
  await button(page, 'Cancel retry').click();
  await page.getByRole('definition').getByText('Retry cancelled').waitFor();
  expect(await page.getByText('Out of attempts').count()).toBe(0);
});

test('a last page that has been emptied gives way to the one before', async () => {
  const ids = await stranded('paged-0.txt', 'paged-1.txt');
  const page = await open(PROCESSING);
  // With pages of one row, two documents are enough.
  await page.route(/q=paged/, (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/limit=\d+/, 'limit=1'),
    }),
  );
  await page.goto(`${PROCESSING}?tab=attention&q=paged`);
  await button(page, 'Next').click();
  await chooseAction(page, 'paged-0.txt', 'Resolve');
  await submit(page, { Reason: 'Not needed.' }, 'Resolve');
  await page.getByRole('link', { name: 'paged-1.txt' }).waitFor();

  await page.getByLabel('Open a document or job by ID').fill(`Document ${ids[1]!.slice(-8)}`);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'paged-1.txt' }).waitFor();
});

test('the console follows the browser until a language is chosen, which then follows the account', async () => {
  const german = await open('/app/admin/settings', { locale: 'de-DE' });
  await german.getByLabel('Zielzeit').fill('1.200');
  await german.keyboard.press('Enter');
  await german.getByText('Die Einstellungen gelten.').waitFor();
  expect((await system.staff.get('/processing/settings')).slaTargetSeconds).toBe(1200);
  expect(await german.locator('html').getAttribute('lang')).toBe('de');
  expect(await system.staff.get('/me/language')).toEqual({ language: 'de', chosen: false });

  await german.getByRole('button', { name: 'Konto von' }).click();
  await german.getByRole('menuitem', { name: 'English' }).click();
  await until('the choice', async () => (await system.staff.get('/me/language')).chosen);
  const another = await open('/app/admin/settings', { locale: 'de-DE' });
  await another.getByLabel('Target time').waitFor();
});
