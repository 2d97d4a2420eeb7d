import { sharedSystem, textPdf } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { closePages, faultsOf } from './browser.ts';
import { chooseAction, openApp, press, toastOf } from './steps.ts';

afterEach(closePages);

test('an admin sees what a typed value has taught, and has it forgotten', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  const fields = [{ key: 'end', name: 'Lease end', type: 'date' }];
  await admin.ok('PUT', '/document-types/lease', { json: { name: 'Lease', fields } });
  const lease = 'Mietvertrag\nDas Mietverhältnis beginnt am 01.04.2022 und endet am 31.03.2027.';
  const { id } = await admin.ingest('lease.pdf', textPdf(lease));
  for (const [path, json] of [
    ['', { docType: 'lease' }],
    ['/fields', { end: '2027-03-31' }],
  ] as const) {
    await admin.ok('PATCH', `/documents/${id}${path}`, { json });
    await admin.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
  }

  const page = await openApp(admin, '/classification');
  await chooseAction(page, 'Lease', 'What was learned');
  await page.getByText('und endet am value').waitFor();
  await press(page, 'Forget Lease end');
  await press(page.getByRole('dialog', { name: 'Forget where Lease end stands?' }), 'Forget');
  await toastOf(page, 'It is forgotten.').waitFor();
  expect((await admin.get('/document-types/lease/examples')).items).toEqual([]);
  expect(await faultsOf(page)).toEqual([]);
});
