import { sharedSystem } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { closePages, faultsOf } from './browser.ts';
import { openApp } from './steps.ts';

afterEach(closePages);

test('the search box completes a word, follows Back, and offline shows no earlier hits', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  await admin.ingest('roof.txt', 'The photovoltaic roof');
  await admin.ingest('cellar.txt', 'The boiler', { query: { tags: 'heating' } });
  const page = await openApp(admin, '/search?q=heating');
  const box = page.getByRole('searchbox', { name: 'Search documents' });
  const hits = page.getByRole('list', { name: 'Results' });
  await hits.getByText('Found in a tag').waitFor();

  await box.fill('photov');
  await page.getByRole('option', { name: 'photovoltaic' }).waitFor();
  await box.press('ArrowDown');
  await box.press('Enter');
  await hits.getByText('photovoltaic').waitFor();
  expect(await box.inputValue()).toBe('photovoltaic');

  await page.goBack();
  await hits.getByText('The boiler').waitFor();
  expect(await box.inputValue()).toBe('heating');
  expect(await faultsOf(page)).toEqual([]);

  await page.context().setOffline(true);
  await box.fill('roof');
  await box.press('Enter');
  await hits.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await page.context().setOffline(false);
  await hits.getByText('photovoltaic').waitFor();
});
