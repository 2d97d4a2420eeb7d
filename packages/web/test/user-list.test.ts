import { readFileSync } from 'node:fs';
import { sharedSystem, textPdf } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { readZip } from '../../exports/test/read-office.ts';
import { closePages, faultsOf } from './browser.ts';
import { chooseAction, INVOICE, openApp, press, rowOf, submit, toastOf, upload } from './steps.ts';

afterEach(closePages);

test('an office sorts, saves a view, undoes a bulk edit, merges a folder and files a repeated upload', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  const add = async (name, content, query) => {
    const { id } = await admin.ingest(name, content, { query });
    return admin.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
  };
  const small = await add('small.pdf', textPdf(INVOICE), { folder: 'Bills/2026' });
  await add('large.pdf', textPdf(INVOICE.replace(/(\d\d\d?)\.00/g, '$10.00')), { folder: 'Bills/2026' });
  await add('letter.txt', 'A letter.', { folder: 'Post', documentDate: '2026-12-26' });
  const page = await openApp(admin, '/documents');
  const navigation = page.getByRole('navigation');
  const firstRow = (text) => page.getByRole('row').nth(1).filter({ hasText: text }).waitFor();

  await page.getByText('3 documents').waitFor();
  await page.getByRole('button', { name: 'Date', expanded: false }).click();
  await page.getByLabel('Dated from').pressSequentially('12252026');
  await page.getByText('1 document', { exact: true }).waitFor();
  expect(page.url()).toContain('dateFrom=2026-12-25');
  await page.keyboard.press('Escape');

  await navigation.getByRole('link', { name: 'Bills' }).click();
  await press(page, 'Amount');
  await firstRow('€1,200.00');
  await press(page, 'Amount');
  await firstRow('€120.00');
  await press(page, 'Save view');
  await submit(page, { Name: 'Cheapest' }, 'Save');
  await page.getByRole('heading', { name: 'Cheapest' }).waitFor();
  expect(await faultsOf(page)).toEqual([]);

  await page.getByRole('link', { name: 'small.pdf' }).click();
  await page.getByLabel('New note').fill('Paid in cash');
  await press(page, 'Add note');
  await page.getByRole('button', { name: 'Actions for this note' }).waitFor();
  await page.getByRole('main').getByRole('link', { name: 'Documents' }).click();
  await page.getByRole('heading', { name: 'Cheapest' }).waitFor();
  await firstRow('1 note');

  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await press(page, 'Edit');
  expect(await page.getByRole('button', { name: 'Apply' }).isDisabled()).toBe(true);
  await submit(page, { Folder: 'Wrong' }, 'Apply');
  await page.getByText('No document matches').waitFor();
  await press(page, 'Undo');
  await toastOf(page, '2 documents put back').waitFor();

  await chooseAction(page, 'this list', 'Rename or move this folder');
  await page.getByLabel('New name').first().fill('Post');
  await page.keyboard.press('Tab');
  await press(page, 'Rename');
  await submit(page, {}, 'Merge');
  await page.getByText('3 documents', { exact: true }).waitFor();
  expect((await admin.get(`/documents/${small.id}`)).folder).toBe('Post/2026');

  await navigation.getByRole('link', { name: '2026' }).click();
  await page.getByText('2 documents', { exact: true }).waitFor();
  await upload(page, { 'letter.txt': 'A letter.' });
  await page.getByText('Uploaded before, in Post').waitFor();
  await press(page, 'File it in Post/2026 too');
  await rowOf(page, 'letter.txt').getByRole('img', { name: 'Ready' }).waitFor();

  // The tray is still there, and a click fails if anything covers its target.
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await press(page, 'Clear the selection');
  await navigation.getByRole('link', { name: 'Cheapest' }).click();
  await page.getByRole('heading', { name: 'Cheapest' }).waitFor();
  expect(page.url()).toContain('folder=Post');
});

test('a selection is downloaded as a ZIP with an index', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  await admin.ingest('small.pdf', textPdf(INVOICE), { query: { folder: 'Post/2026' } });
  await admin.ingest('letter.txt', 'A letter.');
  const page = await openApp(admin, '/documents');
  await page.getByRole('checkbox', { name: 'small.pdf' }).check();
  await press(page, 'Export');
  await page.getByLabel('Index').selectOption('CSV');
  await submit(page, {}, 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(Object.keys(await readZip(readFileSync(await download.path())))).toEqual([
    'documents/Post/2026/small.pdf',
    'index.csv',
  ]);
});
