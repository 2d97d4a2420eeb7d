import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { withTenant } from '@dpq/db';
import { Keyring, masterKeyEnv } from '@dpq/keys';
import { parseConfig } from '@dpq/runtime';
import {
  EICAR,
  mimeMail,
  onCleanUp,
  randomWord,
  serve,
  sharedSystem,
  startDovecot,
  startGoogleDrive,
  textPdf,
  until,
} from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { attachmentsOf, hasWantedType, passesFilters } from '../src/checking/select.ts';
import {
  addMailbox,
  beginSignIn,
  finishSignIn,
  mailboxesEnv,
  startDueChecks,
  testConnection,
} from '../src/index.ts';
import { openFor, sealFor } from '../src/mailbox.ts';
import { withConnection } from '../src/server/connect.ts';
import { storedLogin } from '../src/server/login.ts';

let system, dovecot, google, googleAccount, keyring;
const GMAIL_USER = 'post@example.test';

beforeAll(async () => {
  system = await sharedSystem();
  google = await startGoogleDrive();
  googleAccount = google.addAccount();
  const tokenInfo = await serve(({ url, json }) =>
    googleAccount.accepts(url.searchParams.get('token')) ? json(200, { email: GMAIL_USER }) : json(401, {}),
  );
  dovecot = await startDovecot({ tokenInfoUrl: `${tokenInfo}/?token=` });
  keyring = new Keyring({
    ...parseConfig(masterKeyEnv, system.secrets()),
    DATABASE_URL: system.local.databaseUrl,
  });
  onCleanUp(() => keyring.close());
});

/** A tenant and an account on the mail server, with what the tests do to them. */
async function office(policy = 'standard') {
  const tenant = await system.createTenant(policy);
  const user = policy === 'standard' ? tenant.admin : await tenant.addMember('manager');
  const { login, open } = dovecot.addAccount();
  let path;
  const checked = () => until('the check to end', () => user.get(path).then((box) => !box.checking && box));
  return {
    ...tenant,
    user,
    login,
    open,
    checked,
    deliver: (mail, folder = 'INBOX', receivedAt) =>
      open('INBOX', (client) =>
        client.append(folder, typeof mail === 'string' ? mail : mimeMail(mail), [], receivedAt),
      ),
    /** The flags of each mail by its subject. */
    mailIn: (folder = 'INBOX') =>
      open(folder, async (client) => {
        const all = client.mailbox.exists
          ? await client.fetchAll('1:*', { envelope: true, flags: true })
          : [];
        return Object.fromEntries(
          all.map(({ envelope, flags }) => [
            envelope.subject,
            [...flags].filter((flag) => flag !== '\\Recent'),
          ]),
        );
      }),
    async add(settings = {}) {
      path = `/mailboxes/${(await user.post('/mailboxes', { ...login, name: 'Post', ...settings })).id}`;
      return checked();
    },
    check: (json = {}) => user.post(`${path}/checks`, json).then(checked),
    change: (json) => user.ok('PATCH', path, { json }).then(checked),
    refusals: async () => (await user.get(`${path}/refusals`)).items,
    documents: async () =>
      Object.fromEntries((await user.get('/documents')).items.map((item) => [item.fileName, item])),
    names: async () => (await user.get('/documents')).items.map(({ fileName }) => fileName).sort(),
    told: async (kind) => (await user.get('/notifications')).items.filter((item) => item.kind === kind),
  };
}

const withFile = (name, more = {}) => ({ subject: name, attachments: { [name]: randomWord() }, ...more });

test('the attachments that pass the filters arrive with their mail, which is then marked', async () => {
  const { user, deliver, add, documents, mailIn } = await office();
  const [from, bill] = ['Jörg Müller <billing@mail.acme.test>', textPdf('A bill')];
  await deliver({
    from,
    subject: 'Ihre RECHNUNG für März',
    attachments: { 'März 01/25.PDF': bill, 'terms.txt': 'Terms' },
  });
  await deliver(withFile('other.pdf', { subject: 'Rechnung 2', from: 'billing@notacme.test' }));
  await deliver(withFile('offer.pdf', { from }));
  await deliver({ from, subject: 'Rechnung folgt' });

  const filters = { senders: ['acme.test'], subjects: ['rechnung'], attachmentTypes: ['pdf'] };
  expect(await add({ ...filters, folder: 'Post', tags: ['mail'] })).toMatchObject({
    problem: null,
    paused: false,
  });

  const { 'März 01∕25.PDF': document, ...others } = await documents();
  expect(others).toEqual({});
  expect(await user.settled(document.id)).toMatchObject({
    status: 'ACTIVE',
    source: 'mailbox',
    sourceName: 'Post',
    folder: 'Post',
    setBy: { folder: 'rule', tags: [{ tag: 'mail', source: 'rule' }] },
    tags: ['mail'],
  });
  expect((await user.call('GET', `/documents/${document.id}/content`)).bytes.equals(bill)).toBe(true);
  expect((await user.get(`/documents/${document.id}/mail`)).mail).toEqual({
    senderName: 'Jörg Müller',
    senderAddress: 'billing@mail.acme.test',
    subject: 'Ihre RECHNUNG für März',
    date: '2025-03-04T08:30:00.000Z',
  });
  expect(await mailIn()).toEqual({
    'Ihre RECHNUNG für März': ['\\Seen'],
    'Rechnung 2': [],
    'offer.pdf': [],
    'Rechnung folgt': [],
  });

  const count = async (query) => (await user.get('/documents', query)).items.length;
  expect([await count({ source: 'mailbox', sourceName: 'Post' }), await count({ source: 'upload' })]).toEqual(
    [1, 0],
  );
});

test('a mail and its attachment are linked, count as one invoice, and are moved over STARTTLS', async () => {
  const { user, login, deliver, add, documents, mailIn } = await office();
  await user.ok('PATCH', '/tenant', { json: { settings: { splitMailAttachments: true } } });
  await deliver({
    subject: 'For you',
    attachments: { 'a.pdf': textPdf('Invoice\nInvoice number 17\nTotal 119.00 EUR') },
  });
  const account = { ...login.account, security: 'starttls', port: dovecot.startTlsPort };
  await add({ account, take: 'both', afterwards: 'move', moveTo: 'Erledigt ✓' });

  const { 'For you.eml': mail, 'a.pdf': attachment } = await documents();
  const enriched = ({ id }) => user.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
  expect((await enriched(attachment)).docType).toBe('invoice');
  expect(await enriched(mail)).toMatchObject({
    enrichment: 'done',
    docType: expect.not.stringMatching('invoice'),
  });
  expect((await user.get(`/documents/${mail.id}/attachments`)).attachments).toMatchObject([
    { documentId: attachment.id },
  ]);
  expect([await mailIn(), await mailIn('Erledigt ✓')]).toEqual([{}, { 'For you': [] }]);
});

test('old mail is left alone unless somebody moves it in, and the scheduler starts the next check', async () => {
  const { deliver, add, checked, change, names } = await office();
  const longAgo = new Date('2020-05-05');
  await deliver(withFile('old.txt'), 'INBOX', longAgo);
  const { id } = await add();
  expect(await names()).toEqual([]);

  await deliver(withFile('moved.txt'), 'INBOX', longAgo);
  await system.db.updateTable('mailboxes').set({ nextCheckAt: longAgo }).where('id', '=', id).execute();
  await startDueChecks(system.db);
  await until('the mail to arrive', async () => (await names()).length > 0);
  await checked();
  expect(await names()).toEqual(['moved.txt']);
  await change({ since: null });
  expect(await names()).toEqual(['moved.txt', 'old.txt']);
});

test('a new UIDVALIDITY loses nothing, doubles nothing and brings no deleted document back', async () => {
  const { user, open, deliver, add, check, documents, names, told } = await office();
  const [kept, deleted, fresh] = ['kept.txt', 'deleted.txt', 'fresh.txt'].map((name) =>
    mimeMail(withFile(name)),
  );
  await open('INBOX', (client) => client.mailboxCreate('Scans'));
  for (const mail of [kept, deleted]) await deliver(mail, 'Scans');
  await add({ mailFolder: 'Scans', afterwards: 'leave' });
  const { id } = await user.settled((await documents())['deleted.txt'].id);
  await user.ok('DELETE', `/documents/${id}`);

  await open('INBOX', (client) => client.mailboxDelete('Scans').then(() => client.mailboxCreate('Scans')));
  for (const mail of [fresh, deleted, kept]) await deliver(mail, 'Scans');
  expect((await check()).problem).toBeNull();
  expect([await names(), await told('duplicate')]).toEqual([['fresh.txt', 'kept.txt'], []]);
});

test('a huge, a broken and an infected mail hold up nothing, and the refused one can be tried again', async () => {
  const { user, deliver, add, check, refusals, documents, mailIn, told } = await office();
  const limit = (maxUploadBytes) => user.ok('PATCH', '/tenant', { json: { settings: { maxUploadBytes } } });
  await user.ok('PUT', '/me/language', { json: { language: 'de', chosen: true } });
  await limit(1000);
  const huge = randomBytes(3 * 2 ** 20);
  await deliver({
    subject: 'Huge',
    attachments: { 'huge.bin': huge, 'small.txt': 'Small', 'empty.txt': '' },
  });
  await deliver(
    'Subject: Broken\r\nDate: never\r\nContent-Type: multipart/mixed; boundary=a\r\n\r\n--b\r\n\x01\x02',
  );
  await deliver('Date: never\r\nContent-Type: text/csv\r\n\r\na,b\r\n');
  await deliver({ subject: 'Virus', attachments: { 'virus.txt': EICAR } });
  await add({ afterwards: 'flag' });

  expect(await refusals()).toMatchObject([
    { code: 'FILE_TOO_LARGE', fileName: 'huge.bin', mail: { subject: 'Huge' } },
  ]);
  expect(await told('mail_refused')).toHaveLength(1);
  expect(await mailIn()).toMatchObject({ Huge: [], Broken: [], Virus: ['\\Flagged'] });
  expect(Object.keys(await documents())).toEqual(expect.arrayContaining(['small.txt', 'Anhang-1.csv']));
  await until('the virus to be found', async () => (await told('infected')).length === 1);

  await limit(null);
  await check({ again: true });
  expect([await refusals(), (await mailIn()).Huge, (await documents())['huge.bin'].size]).toEqual([
    [],
    ['\\Flagged'],
    huge.length,
  ]);
});

/** Passes connections on to the mail server, and cuts each once it has carried `cutAfter` bytes. */
async function startFlakyLine() {
  const line = { cutAfter: Infinity, port: 0 };
  const server = createServer((near) => {
    const far = connect(dovecot.port, '127.0.0.1');
    const cut = () => [near, far].forEach((socket) => socket.destroy());
    for (const socket of [near, far]) socket.on('error', cut).on('close', cut);
    far.on('data', () => far.bytesRead > line.cutAfter && cut());
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => void server.close());
  return Object.assign(line, { port: server.address().port });
}

test('a dropped connection leaves no half file, and a mail that always drops it is passed over', async () => {
  const { login, deliver, add, check, documents, names, refusals, mailIn } = await office();
  const line = Object.assign(await startFlakyLine(), { cutAfter: 1_500_000 });
  const large = (name) => ({ subject: name, attachments: { [name]: randomBytes(1_500_000) } });
  await deliver(large('first.bin'));
  expect(await add({ account: { ...login.account, port: line.port } })).toMatchObject({
    problem: 'SERVER_FAILED',
    paused: false,
  });
  expect([await names(), await mailIn()]).toEqual([[], { 'first.bin': [] }]);

  line.cutAfter = Infinity;
  expect((await check()).problem).toBeNull();
  expect((await documents())['first.bin'].size).toBe(1_500_000);

  line.cutAfter = 100_000;
  await deliver(large('second.bin'));
  await deliver(withFile('third.txt'));
  for (let round = 0; round < 3; round += 1) await check();
  expect(await names()).toEqual(['first.bin', 'third.txt']);
  expect(await refusals()).toMatchObject([{ code: 'UNREADABLE', mail: { subject: 'second.bin' } }]);
});

test('a wrong password pauses the mailbox and tells its owner, and the right one resumes it', async () => {
  const { login, deliver, add, change, names, told } = await office();
  await deliver(withFile('waiting.txt'));
  expect(await add({ password: 'wrong' })).toMatchObject({ paused: true, problem: 'LOGIN_REFUSED' });
  expect(await told('mailbox_paused')).toMatchObject([{ detail: 'Post' }]);
  expect(await change({ password: login.password })).toMatchObject({ paused: false, problem: null });
  expect(await names()).toEqual(['waiting.txt']);
});

test('a mailbox waits for room in the queue, and follows a folder that is renamed', async () => {
  const { id: tenantId, user, deliver, add, checked, names, mailIn } = await office();
  await user.ingest('first.txt', 'First', { query: { folder: 'Post' } });
  await system.db.updateTable('tenants').set({ maxQueued: 1 }).where('id', '=', tenantId).execute();
  const blocker = await user.post('/uploads', { fileName: 'slow.txt', size: 5 });
  await deliver(withFile('waiting.txt'));
  const { id } = await add({ folder: 'Post/In', paused: true });
  await user.ok('PATCH', `/mailboxes/${id}`, { json: { paused: false } });
  const snoozed = system.db
    .selectFrom('jobs')
    .select('id')
    .where('subjectId', '=', id)
    .where('runAt', '>', new Date(Date.now() + 5000));
  const job = await until('the check to wait', () => snoozed.executeTakeFirst());
  expect(await mailIn()).toEqual({ 'waiting.txt': [] });

  await user.post('/folders/rename', { from: 'Post', to: 'Mail' });
  await user.post(`/documents/${blocker.documentId}/cancel`, {});
  await system.db.updateTable('jobs').set({ runAt: new Date() }).where('id', '=', job.id).execute();
  expect(await checked()).toMatchObject({ problem: null, folder: 'Mail/In' });
  expect(await names()).toEqual(['first.txt', 'waiting.txt']);
});

test('a mailbox is paused when its owner may no longer upload, and they can still remove it', async () => {
  const { admin, addMember, login, deliver, mailIn } = await office();
  const member = await addMember('member');
  const { id } = await member.post('/mailboxes', { ...login, paused: true });
  await admin.ok('PATCH', `/members/${member.id}`, { json: { role: 'reader' } });
  await deliver(withFile('a.txt'));
  await system.db.updateTable('mailboxes').set({ paused: false }).where('id', '=', id).execute();
  await startDueChecks(system.db);
  await until('the pause', async () => (await member.get(`/mailboxes/${id}`)).problem === 'UPLOAD_REFUSED');
  expect(await mailIn()).toEqual({ 'a.txt': [] });
  expect((await member.call('DELETE', `/mailboxes/${id}`)).status).toBe(204);
});

test('a server that is away for a day is reported once, and not given up on', async () => {
  const { login, add, check, told } = await office();
  const line = Object.assign(await startFlakyLine(), { cutAfter: 0 });
  const { id } = await add({ account: { ...login.account, port: line.port } });
  expect(await told('mailbox_failing')).toEqual([]);
  const ago = (hours) => new Date(Date.now() - hours * 3_600_000);
  await system.db
    .updateTable('mailboxes')
    .set({ failingSince: ago(25), checkedAt: ago(2) })
    .where('id', '=', id)
    .execute();
  await check();
  expect(await check()).toMatchObject({ paused: false, problem: 'UNREACHABLE' });
  expect(await told('mailbox_failing')).toHaveLength(1);
});

test('a connection test names what is wrong, and a stored password goes to no other server', async () => {
  const { user, login, add, deliver } = await office();
  await deliver({});
  const attempt = (changes, more) =>
    user.post('/mailboxes/tests', { ...login, account: { ...login.account, ...changes }, ...more });
  expect(await attempt({ host: 'localhost' })).toEqual({ problem: null, folders: ['INBOX'], mailCount: 1 });
  expect((await attempt({}, { password: 'wrong' })).problem).toBe('LOGIN_REFUSED');
  expect(await attempt({}, { mailFolder: 'Nowhere' })).toMatchObject({
    problem: 'FOLDER_MISSING',
    folders: ['INBOX'],
  });
  expect((await attempt({ certificate: undefined })).problem).toBe('CERTIFICATE_UNTRUSTED');
  expect((await attempt({ port: dovecot.startTlsPort })).problem).toBe('TLS_FAILED');

  const { id: mailboxId, account } = await add();
  expect((await user.post('/mailboxes/tests', { account, mailboxId })).problem).toBeNull();
  const elsewhere = { ...account, port: dovecot.startTlsPort };
  for (const [method, path, json] of [
    ['POST', '/mailboxes/tests', { account: elsewhere, mailboxId }],
    ['PATCH', `/mailboxes/${mailboxId}`, { account: elsewhere }],
  ]) {
    expect((await user.call(method, path, { json })).body.detail).toMatch(/^password: enter it/);
  }
});

test('a private address is refused unless the operator allows it', async () => {
  const { login } = dovecot.addAccount();
  const deps = { db: system.db, keyring, config: parseConfig(mailboxesEnv, {}) };
  for (const host of ['127.0.0.1', 'localhost']) {
    const attempt = { ...login, account: { ...login.account, host, security: 'tls' }, mailFolder: 'INBOX' };
    expect((await testConnection(deps, attempt, new AbortController().signal)).problem).toBe(
      'ADDRESS_REFUSED',
    );
  }
});

test("a custodial tenant stores neither a mail's sender and subject nor the password in the clear", async () => {
  const { id: tenantId, admin, user, login, deliver, add, documents } = await office('custodial');
  const word = randomWord();
  await admin.ok('PATCH', '/tenant', { json: { settings: { maxUploadBytes: 1000 } } });
  await deliver({
    from: `${word}@example.test`,
    subject: word,
    attachments: { 'a.txt': 'A', 'b.txt': 'B'.repeat(2000) },
  });
  await deliver({ subject: word });
  await add({ take: 'both' });

  expect(Object.keys(await documents()).sort()).toEqual(['Mail 2.eml', 'a.txt']);
  expect((await user.get(`/documents/${(await documents())['a.txt'].id}/mail`)).mail.subject).toBe(word);
  for (const table of [
    'mailboxes',
    'mailboxRefusals',
    'documentEnvelopes',
    'documents',
    'notifications',
    'activityEvents',
  ]) {
    const rows = await system.db.selectFrom(table).selectAll().where('tenantId', '=', tenantId).execute();
    const stored = rows
      .flatMap(Object.values)
      .map((value) => (Buffer.isBuffer(value) ? String(value) : JSON.stringify(value)));
    expect(rows).not.toEqual([]);
    expect(stored.filter((text) => text.includes(word) || text.includes(login.password))).toEqual([]);
  }
});

test('an account signs in with OAuth, renews its token, and must sign in again once that is revoked', async () => {
  const { id: tenantId, admin } = await system.createTenant();
  const viewer = { id: admin.id, tenantId, role: 'admin', policy: 'standard' };
  const variables = Object.entries(google.env).map(([name, value]) => [
    name.replace('GDRIVE', 'GMAIL'),
    value,
  ]);
  const config = parseConfig(mailboxesEnv, {
    ...Object.fromEntries(variables),
    DPQ_GMAIL_IMAP_URL: `imaps://127.0.0.1:${dovecot.port}`,
    DPQ_MAILBOX_ALLOWED_NETWORKS: '127.0.0.1/32',
  });
  const [deps, redirectUri] = [
    { db: system.db, keyring, config },
    `${system.uploadUrl}/app/mailboxes/callback`,
  ];
  const inTenant = (work) => withTenant(system.db, tenantId, work);
  const added = await inTenant((tx) =>
    addMailbox(tx, deps, viewer, { account: { auth: 'gmail', username: GMAIL_USER } }),
  );
  expect(added).toMatchObject({ paused: true, problem: 'SIGN_IN_NEEDED' });

  const consent = googleAccount.consent(await inTenant((tx) => beginSignIn(tx, deps, added, redirectUri)));
  const finish = (changes) =>
    finishSignIn(deps, viewer, { mailboxId: added.id, ...consent, redirectUri, ...changes });
  await expect(finish({ state: `${added.id}.other` })).rejects.toMatchObject({ code: 'INVALID_TOKEN' });
  const mailbox = await finish();
  expect(mailbox).toMatchObject({ paused: false, problem: null });
  await expect(finish()).rejects.toMatchObject({ code: 'INVALID_TOKEN' });

  const tokens = await openFor(keyring, mailbox, mailbox.secret);
  const expired = { ...mailbox, secret: await sealFor(keyring, mailbox, { ...tokens, expiresAt: 0 }) };
  googleAccount.expireAccessTokens();
  const logIn = async (box) => {
    const login = { ...(await storedLogin(deps, box)), certificate: dovecot.certificate };
    return withConnection(config, login, new AbortController().signal, async (client) => client.usable);
  };
  await expect(logIn(mailbox)).rejects.toMatchObject({ problem: 'LOGIN_REFUSED' });
  expect(await logIn(expired)).toBe(true);
  googleAccount.revoke();
  await expect(logIn(expired)).rejects.toMatchObject({ problem: 'SIGN_IN_NEEDED' });
});

describe('what is selected', () => {
  const part = (type, name, disposition) => ({ type, part: '2', size: 9, disposition, parameters: { name } });
  const multipart = (kind, ...childNodes) => ({ type: `multipart/${kind}`, childNodes });
  const forwarded = (inner) => ({ ...part('message/rfc822'), childNodes: [inner] });
  const text = part('text/plain');

  test.each([
    [
      'a logo in the text',
      multipart('related', part('text/html'), part('image/png', 'logo.png', 'inline')),
      [],
    ],
    [
      'a photo that Apple Mail calls inline',
      multipart('mixed', text, part('image/jpeg', 'a.jpg', 'inline')),
      ['a.jpg'],
    ],
    [
      'a signature',
      multipart('signed', text, part('application/pkcs7-signature', 'smime.p7s', 'attachment')),
      [],
    ],
    ['a PDF without a name', multipart('mixed', text, part('application/pdf')), ['attachment-2.pdf']],
    [
      'a forwarded attachment',
      multipart('mixed', forwarded(multipart('mixed', text, part('application/pdf', 'a.pdf')))),
      ['a.pdf'],
    ],
    ['a forwarded text', multipart('mixed', text, forwarded(text)), ['attachment-2.eml']],
  ])('%s', (_title, structure, names) => {
    expect(
      attachmentsOf(structure, (_, { number }) => `attachment-${number}`).map(({ fileName }) => fileName),
    ).toEqual(names);
  });

  test.each([
    ['*.PDF', 'a.pdf', 'application/octet-stream', true],
    ['pdf', 'invoice', 'application/pdf', true],
    ['jpg', 'a.jpeg', 'application/octet-stream', true],
    ['image/*', 'a.tif', 'application/octet-stream', true],
    ['pdf', 'a.pdf.exe', 'application/octet-stream', false],
  ])('the type %s and %s as %s: %s', (wanted, fileName, mediaType, expected) => {
    expect(hasWantedType({ fileName, mediaType }, [wanted])).toBe(expected);
  });

  test.each([
    ['Bills@Acme.test', 'bills@ACME.test', true],
    ['bills@acme.test', 'more-bills@acme.test', false],
    ['@acme.test', 'a@acme.test.example.test', false],
    ['müller.test', 'a@xn--mller-kva.test', true],
    ['acme.test', null, false],
  ])('the sender %s and %s: %s', (entry, senderAddress, expected) => {
    expect(passesFilters({ senderAddress }, { senders: [entry], subjects: [] })).toBe(expected);
  });
});
