import { readFile } from 'node:fs/promises';
import { sharedSystem, textPdf, until } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { pictureOf } from '../../extraction/test/scans.ts';
import { closePages, faultsOf } from './browser.ts';
import { chooseAction, openApp, press } from './steps.ts';

afterEach(closePages);

test('a hit is marked on the picture of a scan, whose text can be selected and saved as a PDF', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  const scan = await (
    await pictureOf('Notice of termination\nThe deposit is paid back in March.')
  )
    .png()
    .toBuffer();
  const { id, title } = await admin.ingest('notice.png', scan);
  const page = await openApp(admin, '/search?q=deposits');
  await page.getByRole('link', { name: title }).click();

  const hit = await page.getByRole('img', { name: 'Search hit: deposit' }).boundingBox();
  const picture = await page.getByRole('img', { name: 'Page 1' }).boundingBox();
  const { box } = (await admin.get(`/documents/${id}/pages/1/words`)).lines[1].words[1];
  expect((hit.x + hit.width / 2 - picture.x) / picture.width).toBeCloseTo((box[0] + box[2]) / 2, 2);
  expect((hit.y + hit.height / 2 - picture.y) / picture.height).toBeCloseTo((box[1] + box[3]) / 2, 2);

  const start = await page.getByText('termination').boundingBox();
  await page.mouse.move(start.x + 1, start.y + start.height / 2);
  await page.mouse.down();
  await page.mouse.move(hit.x + hit.width - 4, hit.y + hit.height / 2, { steps: 5 });
  await page.mouse.up();
  expect(await page.evaluate('String(getSelection())')).toBe('termination\nThe deposit');
  expect(await faultsOf(page)).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    chooseAction(page, title, 'Download as searchable PDF'),
  ]);
  expect(download.suggestedFilename()).toBe('notice.pdf');
  expect(await readFile(await download.path(), 'latin1')).toMatch(/^%PDF/);
});

test('the text follows the page after a search, and a file without pictures is set with its tables', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  const html = `<meta charset="utf-8"><h1>Prices</h1><p>שלום עולם</p>
    <table><tr><td>Item</td><td>Price</td></tr><tr><td>Stapler</td><td>12.50</td></tr></table>`;
  const sheet = `${'100.50;'.repeat(14)}1\n`.repeat(60) + `${'100.50;'.repeat(14)}walrus`;
  await Promise.all([
    admin.ingest('wide.csv', sheet),
    admin.ingest('lease.pdf', textPdf('The parties', 'The deposit is paid.', 'The signatures')),
    admin.ingest('prices.html', html),
  ]);
  const page = await openApp(admin, '/search?q=deposit OR stapler');
  const results = page.getByRole('list', { name: 'Results' });
  await results.locator('img').nth(1).waitFor();
  await results.getByRole('link', { name: 'lease' }).click();
  const content = page.getByRole('region', { name: 'Content' });
  await content.getByText('Text', { exact: true }).click();
  expect(await content.locator('mark').textContent()).toBe('deposit');
  await press(page, 'Next page');
  await content.getByText('The signatures').waitFor();
  expect(await content.getByText('deposit').count()).toBe(0);

  await page.goBack();
  await results.getByRole('link', { name: 'prices' }).click();
  await content.getByRole('heading', { name: 'Prices' }).waitFor();
  expect(await content.getByRole('row').last().getByRole('cell').allTextContents()).toEqual([
    'Stapler',
    '12.50',
  ]);
  expect(await content.locator('td mark').textContent()).toBe('Stapler');
  expect(await content.locator('p:dir(rtl)').textContent()).toBe('שלום עולם');

  await page.goto('/app/search?q=walrus');
  await results.getByRole('link', { name: 'wide' }).click();
  await content.locator('td mark').waitFor();
  await until('the last cell of a long, wide table to be in sight', () =>
    content.locator('td mark').evaluate((mark) => {
      const { x, y } = mark.getBoundingClientRect();
      return mark.ownerDocument.elementFromPoint(x + 2, y + 2) === mark;
    }),
  );
});
