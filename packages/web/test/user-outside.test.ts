import { type DriveServer, startDropbox, startSystem, type System, textPdf, until } from '@dpq/testing';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { startUnstructured } from '../../extraction/test/unstructured-server.ts';
import { closePages, faultsOf } from './browser.ts';
import { openApp, press, submit } from './steps.ts';

let system: System;
let dropbox: DriveServer;
let unstructured;
beforeAll(async () => {
  dropbox = await startDropbox();
  unstructured = await startUnstructured([
    { type: 'NarrativeText', text: 'Read elsewhere', metadata: { page_number: 1 } },
  ]);
  system = await startSystem({ env: { ...dropbox.env, ...unstructured.env } });
});
afterEach(closePages);

test('a drive is connected through its consent page, and a folder picked in the team space is imported', async () => {
  const { admin } = await system.createTenant();
  const drive = dropbox.addAccount();
  drive.share('Projects/brief.txt', 'The brief');
  drive.put('Private/diary.txt', 'The diary');

  const page = await openApp(admin, '/drives');
  await page.route('**/oauth2/authorize?*', (route) => {
    const url = route.request().url();
    const location = `${new URL(url).searchParams.get('redirect_uri')}?${new URLSearchParams(drive.consent(url))}`;
    return route.fulfill({ status: 302, headers: { location } });
  });
  await press(page, 'Connect Dropbox');
  await press(page, 'Import');
  await press(page, 'Projects');
  await page.getByLabel('brief.txt').waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await submit(page, {}, 'Import this folder');
  await page.getByRole('cell', { name: 'Imported: 1' }).waitFor();
  expect((await admin.get('/batches')).items).toMatchObject([{ name: 'Dropbox' }]);
  expect((await admin.get('/documents')).items).toMatchObject([
    { fileName: 'brief.txt', folder: 'Projects' },
  ]);
});

test('a document goes to an outside engine only with consent, and a new version takes its place', async () => {
  const { admin } = await system.createTenant();
  const { id } = await admin.ingest('lease.pdf', textPdf('The first draft'));
  const page = await openApp(admin, `/documents/${id}?tab=versions`);
  const dialog = page.getByRole('dialog');

  await press(page, 'Reprocess');
  await dialog.getByLabel('Engine').selectOption('unstructured_hires');
  await dialog.getByText('Estimated cost: US$0.01').waitFor();
  expect(await dialog.getByRole('button', { name: 'Reprocess' }).isDisabled()).toBe(true);
  await dialog.getByLabel('I agree').check();
  expect(unstructured.requests).toHaveLength(0);
  await submit(page, {}, 'Reprocess');
  await until('the new text', async () =>
    (await admin.get(`/documents/${id}/text`)).includes('Read elsewhere'),
  );

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Upload a new version'),
  ]);
  await chooser.setFiles({ name: 'lease.txt', mimeType: '', buffer: Buffer.from('The second draft') });
  await page.getByRole('link', { name: 'Open version 2' }).click();
  await page.getByText('The second draft').first().waitFor();
});
