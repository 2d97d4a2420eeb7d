import { sharedSystem, until } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { closePages, faultsOf, openPage } from './browser.ts';
import { chooseAction, openApp, rowOf, submit } from './steps.ts';

afterEach(closePages);

test('a member erases a document, and staff see its usage, set a quota, suspend the tenant and schedule its erasure', async () => {
  const system = await sharedSystem();
  const { id, slug, admin } = await system.createTenant();
  const document = await admin.ingest('letter.txt', 'Dear reader');
  const app = await openApp(admin, '/documents');
  await chooseAction(app, 'letter.txt', 'Erase for good');
  await submit(app, {}, 'Erase');
  expect((await admin.call('GET', `/documents/${document.id}`)).status).toBe(404);
  await app.goto('/app/overview');
  await app.getByRole('table', { name: 'Usage' }).waitFor();

  const name = `Tenant ${slug}`;
  const page = await openPage(`${system.adminUrl}/app/admin/tenants?q=${slug}`, system.staff.token);
  await chooseAction(page, name, 'Change quotas');
  await submit(page, { 'Storage in GB': '1.5' }, 'Save');
  await chooseAction(page, name, 'Suspend');
  await submit(page, {}, 'Suspend');
  await chooseAction(page, name, 'Erase');
  await submit(page, { 'to confirm': slug }, 'Erase');
  await rowOf(page, name).getByText('To be erased').waitFor();
  await chooseAction(page, name, 'Cancel the erasure');
  await until('the erasure to be cancelled', async () => !(await system.staff.get(`/tenants/${id}`)).erasure);

  await chooseAction(page, name, 'Show usage');
  await page.getByText('of 1.5 GB').waitFor();
  await page.locator('.recharts-bar-rectangle path').first().waitFor();
  expect(await faultsOf(page)).toEqual([]);

  await app.reload();
  await app.getByRole('button', { name: 'Sign in' }).waitFor();
});
