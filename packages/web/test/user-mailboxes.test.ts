import { mimeMail, sharedSystem, startDovecot } from '@dpq/testing';
import { afterEach, expect, test } from '@jest/globals';
import { closePages, faultsOf } from './browser.ts';
import { chooseAction, fillIn, openApp, press, rowOf, submit } from './steps.ts';

afterEach(closePages);

test('a mailbox is tested, added and mended, and its document shows the mail that it came in', async () => {
  const { admin } = await (await sharedSystem()).createTenant();
  const { login, open } = (await startDovecot()).addAccount();
  const { username, host, port, certificate } = login.account;
  const mail = {
    from: 'Acme <bills@acme.test>',
    subject: '<b>March</b> bill',
    attachments: { 'bill.txt': 'Pay' },
  };
  await open('INBOX', (client) => client.append('INBOX', mimeMail(mail)));

  const page = await openApp(admin, '/drives');
  await press(page, 'Add a mailbox');
  const fields = { 'User name': username, Password: login.password, 'IMAP server': host, Port: String(port) };
  await fillIn(page, fields, 'Test the connection');
  await page.getByText("The server's certificate").waitFor();
  await fillIn(page, { 'Certificate to trust': certificate }, 'Test the connection');
  await page.getByText('It works. The folder holds 1 mail.').waitFor();
  expect(await faultsOf(page)).toEqual([]);

  await submit(page, { Password: 'wrong', 'Name that documents show': 'Post' }, 'Save mailbox');
  await rowOf(page, 'Post').getByText('The server refused the login').waitFor();
  await chooseAction(page, 'Post', 'Edit');
  await submit(page, { Password: login.password }, 'Save mailbox');
  await rowOf(page, 'Post').getByText('Working').waitFor();
  expect(await faultsOf(page)).toEqual([]);

  const { id } = await admin.settled((await admin.get('/documents')).items[0].id);
  const details = await openApp(admin, `/documents/${id}?tab=details`);
  await details.getByText('Acme <bills@acme.test>').waitFor();
  expect(await details.getByText('Mailbox: Post').innerText()).toContain('<b>March</b> bill');
});
