import { sharedSystem } from '@dpq/testing';
import { afterEach, test } from '@jest/globals';
import { closePages } from './browser.ts';
import { openApp } from './steps.ts';

afterEach(closePages);

test('an open record and its search hit go when the grant is revoked, and the app signs out when the session is', async () => {
  const clinic = await (await sharedSystem()).createTenant('custodial');
  const [manager, member] = [await clinic.addMember('manager'), await clinic.addMember()];
  const { id } = await manager.ingest('finding.txt', 'The walrus has a cough.');
  await manager.post(`/documents/${id}/extractions`, {});
  await manager.settled(id);
  const grants = `/documents/${id}/grants`;

  let page;
  for (const [path, afterwards] of [
    [`/documents/${id}`, 'There is nothing here'],
    ['/search?q=walrus', 'Nothing was found'],
  ]) {
    const grant = await manager.post(grants, { subjectId: member.id });
    page = await openApp(member, path);
    await page.getByText('has a cough').waitFor();
    await manager.ok('DELETE', `${grants}/${grant.id}`);
    await page.getByText(afterwards).first().waitFor();
    await page.getByText('has a cough').waitFor({ state: 'detached' });
  }

  await member.ok('DELETE', '/sessions?everywhere=true');
  await page.getByRole('button', { name: 'Sign in' }).waitFor();
});
