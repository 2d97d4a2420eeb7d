import { sharedSystem, until } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { receive } from '../../correspondents/test/post.ts';
import { closePages, faultsOf, PHONE } from './browser.ts';
import { choose, openApp, press, rowOf } from './steps.ts';

afterEach(closePages);

test('a rule with a comma in its phrase is previewed and applied, and a suggestion is taken with one click', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  const add = (name, text, query = {}) =>
    receive(admin, `${name}.txt`, `${text}\n\nReference ${name}`, query);
  const LIFT = 'The lift was serviced and its cables were greased.';
  const [lease, lift] = await Promise.all([
    add('lease', 'Tenant: Müller, Anna'),
    add('lift', LIFT),
    add('other', 'Anna Schulz and Karl Müller'),
    add('spared', 'About Müller, Anna'),
    ...['a', 'b'].map((name) => add(name, LIFT, { folder: 'Lifts', tags: 'tower' })),
    ...['c', 'd'].map((name) => add(name, 'The hedge was cut.', { folder: 'Garden' })),
  ]);

  const page = await openApp(admin, '/classification');
  await page.getByRole('link', { name: 'New filing rule' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Anna');
  const phrases = page.getByRole('combobox', { name: 'Has the phrases' });
  await phrases.pressSequentially('Müller, Anna');
  await phrases.press('Enter');
  await page.getByRole('combobox', { name: 'Move to' }).fill('Tenants/{fileName}');
  await press(page, 'Preview');
  await rowOf(page, 'lease.txt').getByText('Tenants/lease').waitFor();
  expect(await rowOf(page, 'other.txt').count()).toBe(0);
  await page.getByRole('checkbox', { name: 'Select spared.txt' }).uncheck();
  await page.setViewportSize(PHONE.viewport);
  expect(await faultsOf(page)).toEqual([]);
  await press(page, 'Save and apply to 1 document');
  await rowOf(page, 'lease.txt').getByText('Processed').waitFor();
  expect((await admin.get('/rules')).items[0].when).toEqual({ phrases: ['Müller, Anna'] });

  await page.goto(`/app/rules/${(await admin.get('/rules')).items[0].id}`);
  await press(page, 'Add an action');
  await page.getByRole('menuitem', { name: 'Set the fields' }).click();
  await choose(page, 'Set the fields', 'Due date');
  await page.getByRole('textbox', { name: 'Due date' }).fill('03/04/');
  await page.getByRole('textbox', { name: 'Due date' }).blur();
  await press(page, 'Save rule');
  await page
    .getByRole('combobox', { name: 'Set the fields' })
    .and(page.locator('[aria-invalid=true]'))
    .waitFor();
  await page.getByRole('textbox', { name: 'Due date' }).fill('03/04/2027');
  await press(page, 'Save rule');
  await page.getByText('Due date = 3 Apr 2027').waitFor();

  const { id } = await admin.post('/rules', {
    name: 'Paid',
    when: { tag: 'paid' },
    then: { folder: 'Paid' },
  });
  await page.goto(`/app/rules/${id}`);
  expect(await page.getByRole('textbox', { name: 'Has the tag' }).inputValue()).toBe('paid');

  await page.goto(`/app/documents/${lease.id}?tab=timeline`);
  await page.getByText('Filed by the rule “Anna”').waitFor();

  await until('the training', async () => (await admin.get('/learning')).labels.length === 3);
  await admin.ok('PATCH', `/documents/${lift.id}`, { json: { docType: 'invoice' } });
  await page.goto(`/app/documents/${lift.id}`);
  await press(page, 'Add tower');
  // Two examples do not make a folder sure, so the type's is offered after it.
  const moves = page.getByRole('button', { name: /^Move to / });
  await moves.nth(1).waitFor();
  expect(await moves.allInnerTexts()).toEqual([
    'Move to Lifts',
    expect.stringMatching(/^Move to Invoices\/\d{4}$/),
  ]);
  await press(page, 'Move to Lifts');
  await page.getByRole('definition').getByRole('link', { name: 'Lifts' }).waitFor();
  expect(await admin.get(`/documents/${lift.id}`)).toMatchObject({ folder: 'Lifts', tags: ['tower'] });
});
