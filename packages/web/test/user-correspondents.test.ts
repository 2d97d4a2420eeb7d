import { sharedSystem } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { fieldsOf, IBANS, receiveInvoice } from '../../correspondents/test/post.ts';
import { closePages, faultsOf } from './browser.ts';
import { choose, openApp, press, submit, toastOf } from './steps.ts';

afterEach(closePages);

test('a reviewer sees the warnings first, and the correspondent shows what the approval taught', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  await receiveInvoice(admin, { seller: 'Quayside Couriers Ltd', vatId: 'GB987654321', iban: IBANS[2] });
  await receiveInvoice(admin);
  const invoice = await receiveInvoice(admin, { iban: IBANS[1] });
  const page = await openApp(admin, `/reviews/${(await fieldsOf(admin, invoice)).review.id}`);
  const warnings = page.getByRole('main').getByRole('alert', { name: 'Warnings' });
  await warnings.getByText('New IBAN').waitFor();
  await page.getByLabel('Net', { exact: true }).first().fill('10');
  await warnings.getByText('The sums differ').waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await press(page, 'Approve and next');
  await submit(page, {}, 'Approve anyway');
  expect(await fieldsOf(admin, invoice)).toMatchObject({
    review: { state: 'approved' },
    warnings: [{ code: 'SUMS_DIFFER' }],
  });

  await page.goto(`/app/documents/${invoice.id}?tab=details`);
  await press(page, 'Use this title');
  await page.getByRole('heading', { name: /^Harbour Print Ltd – .* – (\d+ \w+|\w+ \d+,) \d{4}$/ }).waitFor();
  await page.getByRole('link', { name: 'Harbour Print Ltd', exact: true }).click();
  await page.getByRole('region', { name: 'Learned' }).getByText('EUR').waitFor();
  await press(page, 'Merge');
  await choose(page, 'The same as', 'Quayside Couriers Ltd');
  await submit(page, {}, 'Merge');
  await toastOf(page, 'They are merged.').waitFor();
  await page.getByText('3 documents').first().waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await press(page, 'Forget');
  await submit(page, {}, 'Forget');
  await page.getByText('Nothing yet.').waitFor();

  await page.goto('/app/settings');
  await page.getByLabel('Approve routine invoices automatically').check();
  await press(page, 'Add a limit');
  await page.getByLabel('Totals below').fill('1.500');
  await press(page, 'Save settings');
  await page.getByText('Which do you mean?').waitFor();
  await page.getByRole('link', { name: 'Members' }).click();
  await press(page, 'Stay');
  await page.getByLabel('Totals below').fill('1,500');
  await press(page, 'Save settings');
  await toastOf(page, 'The settings are saved.').waitFor();
  expect((await admin.get('/tenant')).settings).toMatchObject({
    autoApprove: true,
    autoApproveLimits: [{ currency: 'EUR', amount: '1500' }],
  });
}, 180_000);
