import { sharedSystem } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { addInvoice } from '../../fields/test/invoice-api.ts';
import { closePages, faultsOf } from './browser.ts';
import { openApp, press, rowOf, submit } from './steps.ts';

afterEach(closePages);

test('a person sets a reminder on a document and one on a type, and sees what is coming', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  const { documentId } = await addInvoice(admin);
  await admin.ok('PATCH', `/documents/${documentId}/fields`, { json: { dueDate: '2099-03-10' } });
  const page = await openApp(admin, `/documents/${documentId}`);
  await press(page, 'Remind me');
  await submit(page, { Day: '24.12.2098', Note: 'Ask about the discount' }, 'Save');
  await page.getByRole('list', { name: 'Reminders' }).getByText('Ask about the discount').waitFor();

  await page.getByRole('link', { name: 'Reminders' }).click();
  await press(page, 'New reminder');
  await submit(page, { 'Before it': '2' }, 'Save');
  await rowOf(page, '2 days before “Due date”').waitFor();
  await rowOf(page, 'Due date: ').waitFor();
  expect(await faultsOf(page)).toEqual([]);
  const { items } = await admin.get('/reminders/upcoming');
  expect(items.map(({ dueOn }) => dueOn)).toEqual(['2098-12-24', '2099-03-08']);
});
