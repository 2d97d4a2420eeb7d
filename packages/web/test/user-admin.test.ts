import { type Member, sharedSystem, startReceiver } from '@dpq/testing';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { closePages } from './browser.ts';
import { choose, chooseAction, fillIn, openApp, press, rowOf, submit, toastOf } from './steps.ts';

let admin: Member;
beforeAll(async () => {
  ({ admin } = await (await sharedSystem()).createTenant());
});
afterEach(closePages);

test('a type and a rule are added, and the edited rule classifies the next upload', async () => {
  const page = await openApp(admin, '/classification');
  await press(page, 'New type');
  await fillIn(page, { Name: 'Site report', Key: 'Site report' }, 'Save type');
  await toastOf(page, 'Key: must be lower-case').waitFor();
  await submit(page, { Key: 'site_report' }, 'Save type');

  await press(page, 'New classification rule');
  await choose(page, 'Then its type is', 'Site report');
  await submit(page, { Phrases: 'scaffold' }, 'Save rule');
  await chooseAction(page, 'The text has', 'Edit');
  await page.getByLabel('Look in').selectOption('fileName');
  await submit(page, {}, 'Save rule');

  await admin.ingest('scaffold.txt', 'All is well');
  await page.getByRole('link', { name: 'Documents' }).click();
  await rowOf(page, 'scaffold.txt').getByText('Site report').waitFor();
});

test('a legal hold keeps a document from being deleted until it is lifted', async () => {
  const { id } = await admin.ingest('evidence.txt', 'The evidence');
  const deletion = async () => (await admin.call('DELETE', `/documents/${id}`)).status;
  const page = await openApp(admin, '/records');
  await page.getByRole('link', { name: 'evidence.txt' }).click();
  await press(page, 'Place a legal hold');
  await submit(page, { Reason: 'A dispute' }, 'Place hold');
  expect(await deletion()).toBe(409);
  await press(page, 'Lift');
  await submit(page, { Reason: 'Settled' }, 'Lift hold');
  expect(await deletion()).toBeLessThan(300);
});

test('a webhook is added with its secret and edited, and a member is invited and promoted', async () => {
  const { url } = await startReceiver();
  const page = await openApp(admin, '/webhooks');
  await press(page, 'New webhook');
  await fillIn(page, { URL: url }, 'Add webhook');
  await page.getByText(/^whsec_/).waitFor();
  await submit(page, {}, 'Done');
  await chooseAction(page, url, 'Edit');
  await submit(page, { Description: 'Bookkeeping' }, 'Save');
  expect((await admin.get('/webhooks')).items).toMatchObject([{ url, description: 'Bookkeeping' }]);

  await page.getByRole('link', { name: 'Members' }).click();
  await press(page, 'Invite');
  await submit(page, { Name: 'New Colleague', Email: 'colleague@example.test' }, 'Send invitation');
  await chooseAction(page, 'New Colleague', 'Edit');
  await page.getByRole('dialog').getByLabel('Role').selectOption('manager');
  await submit(page, {}, 'Save');
  expect((await admin.get('/members', { role: 'manager' })).items).toMatchObject([{ name: 'New Colleague' }]);
});
