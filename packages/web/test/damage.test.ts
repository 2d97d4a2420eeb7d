import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { randomWord, sharedSystem } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { closePages, faultsOf, openPage } from './browser.ts';

afterEach(closePages);

test('staff find a damaged document, and its owner repairs it with the right file only', async () => {
  const system = await sharedSystem();
  const { id: tenantId, admin } = await system.createTenant();
  const content = `The minutes of ${randomWord()}`;
  const { id } = await admin.ingest('minutes.txt', content);
  const { storageKey } = await system.db
    .selectFrom('documents')
    .select('storageKey')
    .where('id', '=', id)
    .executeTakeFirst();
  rmSync(join(system.storageFolder, storageKey));

  const staff = await openPage(
    `${system.adminUrl}/app/admin/document-processing?tab=damaged&tenantId=${tenantId}`,
    system.staff.token,
  );
  await staff.getByRole('button', { name: "Verify this tenant's files now" }).click();
  await staff.getByText('Original missing').waitFor();
  expect(await faultsOf(staff)).toEqual([]);

  const page = await openPage(`${system.uploadUrl}/app/documents/${id}`, admin.token);
  await page.getByText('This document is damaged').waitFor();
  expect(await faultsOf(page)).toEqual([]);
  async function repairWith(text) {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Repair with the original file' }).click();
    await (await chooser).setFiles({ name: 'found.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
  await repairWith('Other minutes');
  await page.getByText('This is not the file that was uploaded').waitFor();
  await repairWith(content);
  await page.getByText('This document is damaged').waitFor({ state: 'detached' });
  expect(await admin.get(`/documents/${id}/content`)).toBe(content);
});
