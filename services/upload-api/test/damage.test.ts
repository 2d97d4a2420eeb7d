import { randomBytes } from 'node:crypto';
import { readFileSync, rmSync, truncateSync, writeFileSync, appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { dpq, randomWord, sharedSystem, textPdf, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { requestVerification } from '../../../packages/operations/src/verification.ts';
import { idle, setSettings } from '../../../packages/fields/test/invoice-api.ts';

let system;
beforeAll(async () => (system = await sharedSystem()));

const DAMAGES = {
  changed: (file) => writeFileSync(file, readFileSync(file).with(5, readFileSync(file)[5] ^ 1)),
  'cut short': (file) => truncateSync(file, 10),
  lengthened: (file) => appendFileSync(file, 'more'),
  removed: (file) => rmSync(file),
};

async function fileOf(id) {
  const { storageKey } = await system.db
    .selectFrom('documents')
    .select('storageKey')
    .where('id', '=', id)
    .executeTakeFirst();
  return join(system.storageFolder, storageKey);
}

async function derivedFileOf(documentId, kind) {
  const files = system.db.selectFrom('derivedFiles').select('key').where('documentId', '=', documentId);
  return join(system.storageFolder, (await files.where('kind', '=', kind).executeTakeFirstOrThrow()).key);
}

/** Uploads a file, and then damages what was stored. */
async function addDamaged(
  user,
  how = 'changed',
  { content = `A record of ${randomWord()}.`, name = 'record.txt' } = {},
) {
  const { id } = await user.ingest(name, content);
  DAMAGES[how](await fileOf(id));
  return { id, content, path: `/documents/${id}` };
}

const damageOf = async (user, id) => (await user.get(`/documents/${id}`)).damage;
const eventsOf = async (user, id) =>
  (await user.get(`/documents/${id}/events`, { limit: 200 })).items
    .map(({ event }) => event)
    .filter((event) => event.includes('DAMAGE'));

function verify(tenantId) {
  return dpq(['verify', '--tenant-id', tenantId, '--json'], { env: { DPQ_HOME: system.home.root } });
}

async function verifyNow(tenantId) {
  const { jobId } = await system.staff.post('/store/verifications', { tenantId });
  return until('the verification', async () => (await system.staff.get(`/jobs/${jobId}`)).result);
}

describe('a download', () => {
  let admin;
  beforeAll(async () => {
    ({ admin } = await system.createTenant());
    await setSettings(admin, { autoExtract: false });
  });
  const large = () => ({ content: randomBytes(1.5 * 2 ** 20), name: 'large.bin' });

  test.each(Object.keys(DAMAGES))(
    'of an original that was %s is refused, and marks the document once',
    async (how) => {
      const { id, path } = await addDamaged(admin, how);
      for (let attempt = 0; attempt < 2; attempt += 1) {
        expect(await admin.call('GET', `${path}/content`)).toMatchObject({
          status: 409,
          body: { code: 'DOCUMENT_DAMAGED' },
        });
      }
      expect(await damageOf(admin, id)).toBe(how === 'removed' ? 'missing' : 'altered');
      expect(await eventsOf(admin, id)).toEqual(['DOCUMENT_DAMAGE_FOUND']);
      const { items } = await admin.get('/notifications');
      expect(items.filter(({ documentId }) => documentId === id)).toMatchObject([{ kind: 'damaged' }]);
    },
  );

  test.each(['cut short', 'lengthened', 'removed'])(
    'of a large original that was %s is refused too',
    async (how) => {
      const { path } = await addDamaged(admin, how, large());
      expect((await admin.call('GET', `${path}/content`)).body.code).toBe('DOCUMENT_DAMAGED');
    },
  );

  test('of a large original with changed bytes breaks off, and is refused from then on', async () => {
    const { path } = await addDamaged(admin, 'changed', large());
    await expect(admin.call('GET', `${path}/content`)).rejects.toThrow('terminated');
    expect((await admin.call('GET', `${path}/content`)).body.code).toBe('DOCUMENT_DAMAGED');
  });

  test('as a searchable PDF, or as the picture of a page, is refused too', async () => {
    const { admin: owner } = await system.createTenant();
    const { path } = await addDamaged(owner, 'changed', {
      content: textPdf(randomWord()),
      name: 'letter.pdf',
    });
    for (const form of ['pages/1/preview', 'pdf'])
      expect((await owner.call('GET', `${path}/${form}`)).body.code).toBe('DOCUMENT_DAMAGED');
  });

  test('works again as soon as the file is put back', async () => {
    const { id, path, content } = await addDamaged(admin, 'removed', large());
    await admin.call('GET', `${path}/content`);
    writeFileSync(await fileOf(id), content);
    expect((await admin.call('GET', `${path}/content`)).bytes.equals(content)).toBe(true);
    await until('the mark to go', async () => (await damageOf(admin, id)) === null);
  });
});

describe('processing', () => {
  test('never indexes altered text, and keeps the text that was scanned', async () => {
    const { admin } = await system.createTenant();
    const { id } = await admin.ingest('note.txt', 'The walrus pays');
    writeFileSync(await fileOf(id), 'The beaver pays');
    await admin.post(`/documents/${id}/extractions`, {});
    expect(await admin.settled(id)).toMatchObject({ status: 'ACTIVE', damage: 'altered' });
    expect((await admin.get(`/documents/${id}/extractions`)).items[0]).toMatchObject({
      error: { code: 'STORED_FILE_DAMAGED' },
    });
    expect([await admin.search('beaver'), await admin.search('walrus')]).toEqual([[], [id]]);
  });

  test('gives no verdict on a file that changed before its scan, and goes on once it is repaired', async () => {
    const { id: tenantId, admin } = await system.createTenant();
    const pause = (paused) => system.staff.ok('PATCH', `/tenants/${tenantId}`, { json: { paused } });
    await pause(true);
    const { id } = (await admin.upload('note.txt', 'The walrus pays')).body;
    DAMAGES.changed(await fileOf(id));
    await pause(false);
    expect(await admin.settled(id)).toMatchObject({
      scanVerdict: 'incomplete',
      error: { code: 'STORED_FILE_DAMAGED' },
    });

    expect((await admin.upload('note.txt', 'The walrus pays')).body).toMatchObject({
      id,
      deduplicated: true,
    });
    expect(await admin.settled(id)).toMatchObject({ status: 'ACTIVE', damage: null });
  });
});

describe('an upload of the right bytes', () => {
  let tenant, admin;
  beforeAll(async () => ({ admin } = tenant = await system.createTenant()));

  async function expectRepaired({ id, path, content }) {
    expect(await damageOf(admin, id)).toBeNull();
    expect(await admin.get(`${path}/content`)).toBe(content);
    expect(await eventsOf(admin, id)).toEqual(['DOCUMENT_DAMAGE_FOUND', 'DOCUMENT_DAMAGE_REPAIRED']);
  }

  test.each(Object.keys(DAMAGES))(
    'repairs an original that was %s, though nobody had noticed',
    async (how) => {
      const document = await addDamaged(admin, how);
      expect((await admin.upload('again.txt', document.content)).body).toMatchObject({
        id: document.id,
        damage: null,
      });
      await expectRepaired(document);
    },
  );

  test('repairs it as a new version, and in two phases', async () => {
    const [first, second] = [await addDamaged(admin), await addDamaged(admin)];
    await admin.upload('again.txt', first.content, { path: `${first.path}/versions` });
    const ticket = await admin.post('/uploads', { fileName: 'again.txt', size: second.content.length });
    await fetch(ticket.url, { method: 'PUT', headers: ticket.headers, body: second.content });
    await admin.post(`/uploads/${ticket.id}/finalize`);
    for (const document of [first, second]) await expectRepaired(document);
  });

  test("repairs a colleague's marked document, and no other tenant's", async () => {
    const document = await addDamaged(admin);
    await admin.call('GET', `${document.path}/content`);
    await (await system.createTenant()).admin.ingest('same.txt', document.content);
    expect(await damageOf(admin, document.id)).toBe('altered');
    expect((await (await tenant.addMember()).ingest('same.txt', document.content)).id).not.toBe(document.id);
    await expectRepaired(document);
  });

  test('is all that the repair route takes', async () => {
    const document = await addDamaged(admin, 'removed');
    const repair = (content) => admin.upload('found.txt', content, { path: `${document.path}/repair` });
    for (const wrong of [document.content.toUpperCase(), 'short', document.content.repeat(9000)]) {
      expect((await repair(wrong)).body.code).toBe('WRONG_FILE');
    }
    expect(await damageOf(admin, document.id)).toBe('missing');
    expect((await repair(document.content)).body).toMatchObject({ id: document.id, damage: null });
    await expectRepaired(document);
    expect((await repair(document.content)).body.code).toBe('CONFLICT');
  });

  test('repairs a custodial record under a hold, which cannot be filed anew until then', async () => {
    const custodial = await system.createTenant('custodial');
    const manager = await custodial.addMember('manager');
    const [held, misfiled] = [await addDamaged(manager), await addDamaged(manager)];
    await custodial.admin.post(`/records/${held.id}/holds`, { reason: 'A claim' });
    await manager.upload('again.txt', held.content);
    expect(await manager.get(`${held.path}/content`)).toBe(held.content);

    await manager.post(`${misfiled.path}/entered-in-error`, { reason: 'The wrong person' });
    expect((await manager.call('POST', `/records/${misfiled.id}/refile`, { json: {} })).body.code).toBe(
      'DOCUMENT_DAMAGED',
    );
  });
});

describe('verification', () => {
  test('dpq verify lists what nobody has opened, raises the alert, and ends with 0 once the files are back', async () => {
    const { id: tenantId, admin } = await system.createTenant();
    await admin.ingest('whole.txt', 'Whole');
    const damaged = [
      await addDamaged(admin, 'changed'),
      await addDamaged(admin, 'removed'),
      await addDamaged(admin, 'removed'),
    ];
    mkdirSync(await fileOf(damaged[2].id));

    const first = await verify(tenantId);
    expect([first.status, first.json().verified]).toEqual([6, 4]);
    expect(Object.fromEntries(first.json().damaged.map(({ id, damage }) => [id, damage]))).toEqual({
      [damaged[0].id]: 'altered',
      [damaged[1].id]: 'missing',
      [damaged[2].id]: 'unreadable',
    });
    await system.staff.post('/duties/check_alerts/run');
    await until('the alert', async () =>
      (await system.staff.get('/alerts')).items.some(
        ({ rule, severity }) => rule === 'damaged_documents' && severity === 'critical',
      ),
    );

    rmSync(await fileOf(damaged[2].id), { recursive: true });
    for (const { id, content } of damaged) writeFileSync(await fileOf(id), content);
    expect((await verify(tenantId)).status).toBe(0);
    expect(await damageOf(admin, damaged[0].id)).toBeNull();
  });

  test('of an unknown tenant is refused', async () => {
    expect(
      (await system.staff.call('POST', '/store/verifications', { json: { tenantId: crypto.randomUUID() } }))
        .status,
    ).toBe(404);
  });

  test('has a damaged preview drawn again, and marks damaged text until the document is processed again', async () => {
    const { id: tenantId, admin } = await system.createTenant();
    const { id } = await admin.ingest('letter.pdf', textPdf(randomWord()));
    const preview = () => admin.call('GET', `/documents/${id}/pages/1/preview`);
    const { bytes } = await preview();
    await idle(system, tenantId);
    DAMAGES.changed(await derivedFileOf(id, 'preview'));
    expect((await preview()).bytes.equals(bytes)).toBe(true);
    DAMAGES.changed(await derivedFileOf(id, 'preview'));
    expect(await verifyNow(tenantId)).toEqual({ documents: 1, damaged: 0 });
    await expect(derivedFileOf(id, 'preview')).rejects.toThrow('no result');
    expect((await preview()).bytes.equals(bytes)).toBe(true);

    DAMAGES.changed(await derivedFileOf(id, 'elements'));
    expect((await admin.call('GET', `/documents/${id}/elements`)).body.code).toBe('DOCUMENT_DAMAGED');
    expect(await verifyNow(tenantId)).toEqual({ documents: 1, damaged: 1 });
    expect(await damageOf(admin, id)).toBe('derived');
    await admin.post(`/documents/${id}/extractions`, {});
    expect((await admin.settled(id)).damage).toBeNull();
    expect(await verifyNow(tenantId)).toEqual({ documents: 1, damaged: 0 });
  });

  test("a damaged result is not copied to a colleague's upload of the same file", async () => {
    const { admin, addMember } = await system.createTenant();
    const file = await derivedFileOf((await admin.ingest('note.txt', 'The walrus pays')).id, 'elements');
    writeFileSync(file, readFileSync(file, 'utf8').replace('walrus', 'beaver'));
    const member = await addMember();
    expect(
      await member.get(`/documents/${(await member.ingest('note.txt', 'The walrus pays')).id}/text`),
    ).toContain('walrus');
  });

  test('each night takes its share, the longest unverified first, and all that is overdue', async () => {
    const { id: tenantId, admin } = await system.createTenant();
    const ids = [];
    for (let number = 0; number < 6; number += 1)
      ids.push((await admin.ingest('note.txt', `Note ${number}`)).id);

    /** Gives the positions of the documents that one night of a round of three verifies. */
    async function night(agesInDays) {
      await sql`update documents d set verified_at = now() - age * interval '1 day'
                from unnest(${ids}::uuid[], ${agesInDays}::float8[]) as given (id, age) where d.id = given.id`.execute(
        system.db,
      );
      const jobId = await requestVerification(system.db, { tenantId, days: 3 });
      await until('the night', async () => (await system.staff.get(`/jobs/${jobId}`)).result);
      const recent =
        await sql`select id from documents where id = any (${ids}) and verified_at > now() - interval '1 hour'`.execute(
          system.db,
        );
      return recent.rows.map(({ id }) => ids.indexOf(id)).sort();
    }
    expect(await night([1, 1.5, 0.5, 1.2, 0.5, 0.5])).toEqual([1, 3]);
    expect(await night([9, 1, 2.5, 4, 3, 1])).toEqual([0, 2, 3, 4]);
  });

  test('the nightly task asks for a thirtieth', async () => {
    await system.staff.post('/duties/verify_store/run');
    await until('the job', async () => {
      const { items } = await system.staff.get('/jobs', { type: 'verify_store', status: 'done' });
      return items.some(({ payload }) => payload.days === 30);
    });
  });
});
