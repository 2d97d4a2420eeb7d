import { sharedSystem, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { fieldsOf, idle } from '../../../../packages/fields/test/invoice-api.ts';
import { ublInvoice } from '../../../../packages/invoices/test/e-invoices.ts';
import { idsOf, listen, refusal } from '../uploads/support.ts';
import {
  canRead,
  fileRecord,
  kindsHeardBy,
  openClinic,
  read,
  revoke,
  share,
  statusOf,
  trailOf,
  tryToShare,
  whoReads,
} from './support.ts';

let system, clinic;
beforeAll(async () => {
  system = await sharedSystem();
  clinic = await openClinic(system);
});

const grantsOf = async (member, document) =>
  (await member.get(`/documents/${document.id}/grants`, { limit: 200 })).items;

describe('in a custodial tenant', () => {
  test('a member who files a record gets an owner grant, shares on, and loses both to the origin manager', async () => {
    const { origin, colleague, ann } = clinic;
    const record = await fileRecord(ann, { originManagerId: origin.id });
    expect(await kindsHeardBy(origin)).toEqual(['shared']);
    await share(ann, record, colleague);
    const [owner, delegated, derived] = await grantsOf(ann, record);
    expect([owner, delegated, derived]).toMatchObject([
      { type: 'owner', subjectId: ann.id, parentId: null, revocable: false },
      { type: 'delegated', subjectId: colleague.id, parentId: owner.id, revocable: true },
      { type: 'derived', subjectId: colleague.id, parentId: delegated.id, revocable: true },
    ]);
    expect(await kindsHeardBy(colleague)).toContain('shared');

    await revoke(origin, record, owner);
    expect(await whoReads(record, origin, ann, colleague)).toEqual([true, false, false]);
    const trail = await trailOf(system, record, 'ACCESS_%');
    expect(trail.map(({ event }) => event.slice(7)).join(' ')).toBe(
      'GRANTED DELEGATED DERIVED REVOKED REVOKED REVOKED DENIED DENIED',
    );
    expect(new Set(trail.map((event) => event.originManagerId))).toEqual(new Set([origin.id]));
  });

  test('nothing is shared with an admin, a disabled account, a stranger or oneself', async () => {
    const { origin, admin, addMember } = clinic;
    const [record, gone, other] = await Promise.all([fileRecord(origin), addMember(), system.createTenant()]);
    await admin.ok('PATCH', `/members/${gone.id}`, { json: { disabled: true } });
    for (const subject of [admin, gone, other.admin, origin]) {
      expect(refusal(await tryToShare(origin, record, subject))).toEqual([400, 'VALIDATION_FAILED']);
    }
  });

  test('a share that is made while its parent is being revoked does not survive', async () => {
    const { origin, ann, ben, cem, colleague } = clinic;
    const record = await fileRecord(origin);
    for (let round = 0; round < 15; round += 1) {
      const root = await share(origin, record, ann);
      await share(ann, record, ben);
      const replies = await Promise.all([
        tryToShare(ben, record, cem),
        revoke(origin, record, root),
        tryToShare(ann, record, colleague),
      ]);
      for (const { status } of replies) expect([201, 204, 404]).toContain(status);
      expect(await grantsOf(origin, record)).toEqual([]);
    }
  });

  test("a member asks for another's grant to be revoked, and the origin manager decides", async () => {
    const { origin, ann, ben, cem } = clinic;
    const record = await fileRecord(origin);
    const [, ofBen, ofCem] = await Promise.all(
      [ann, ben, cem].map((member) => share(origin, record, member)),
    );
    const ask = (grant) =>
      ann.post(`/documents/${record.id}/grants/${grant.id}/revocation-requests`, { reason: 'Left the ward' });
    expect(refusal(await revoke(ann, record, ofBen))).toEqual([403, 'FORBIDDEN']);

    const declined = await ask(ofBen);
    expect(await kindsHeardBy(origin)).toContain('revocation_requested');
    expect(await statusOf(ann, 'POST', `/revocation-requests/${declined.id}/approve`)).toBe(403);
    expect(await statusOf(ben, 'POST', `/revocation-requests/${declined.id}/decline`)).toBe(404);
    await origin.post(`/revocation-requests/${declined.id}/decline`);
    expect(await statusOf(origin, 'POST', `/revocation-requests/${declined.id}/approve`)).toBe(409);
    expect(await canRead(ben, record)).toBe(true);

    await origin.post(`/revocation-requests/${(await ask(ofBen)).id}/approve`);
    await ask(ofCem);
    await revoke(origin, record, ofCem);
    expect(await whoReads(record, ben, cem)).toEqual([false, false]);
    const { items } = await ann.get('/revocation-requests');
    expect(items.map(({ state }) => state)).toEqual(['lapsed', 'approved', 'declined']);
    expect(await kindsHeardBy(ann)).toContain('revocation_decided');
  });

  test('a revocation counts at once in lists, search, reviews, jobs, a finished export and an open stream', async () => {
    const { id: tenantId, origin, addMember } = clinic;
    const member = await addMember();
    const query = { originManagerId: origin.id };
    const invoice = await read(
      origin,
      await member.ingest('bill.xml', ublInvoice({ seller: 'Zahnlabor' }), { query }),
    );
    await fieldsOf(member, invoice.id);
    await idle(system, tenantId);
    const { id: exportId } = await member.post('/exports', { format: 'csv' });
    await until('the export', async () => (await member.get(`/exports/${exportId}`)).status === 'done');
    const seen = async () => ({
      listed: idsOf(await member.get('/documents')).length,
      found: (await member.search('Zahnlabor')).length,
      reviews: (await member.get('/reviews')).items.length,
      counted: (await member.get('/stats')).documents.total,
      hasJobs: (await member.get('/jobs', { documentId: invoice.id })).items.length > 0,
      download: await statusOf(member, 'GET', `/exports/${exportId}/content`),
    });
    expect(await seen()).toEqual({
      listed: 1,
      found: 1,
      reviews: 1,
      counted: 1,
      hasJobs: true,
      download: 200,
    });

    const stream = await listen(member);
    await revoke(origin, invoice, (await grantsOf(origin, invoice))[0]);
    expect(await seen()).toEqual({
      listed: 0,
      found: 0,
      reviews: 0,
      counted: 0,
      hasJobs: false,
      download: 410,
    });

    await read(origin, invoice);
    const later = await fileRecord(member, query);
    await until('the later record', () => stream.document.some(({ status }) => status === 'STORED'));
    stream.close();
    expect(new Set(stream.document.map(({ id }) => id))).toEqual(new Set([later.id]));
    expect(stream.notification).toEqual([]);
  });

  test('a copy of an invoice tells its uploader nothing of the record that they may not see', async () => {
    const { id: tenantId, origin, ben, cem } = clinic;
    const file = async (member) => {
      const query = { originManagerId: origin.id };
      const stored = await member.ingest('bill.xml', ublInvoice({ seller: 'Optiker' }), { query });
      await read(origin, stored);
      await idle(system, tenantId);
      return stored;
    };
    const [first, copy] = [await file(ben), await file(cem)];
    expect((await cem.get('/reviews', { documentId: copy.id })).items).toMatchObject([{ duplicate: false }]);
    expect((await fieldsOf(cem, copy.id)).sameInvoiceAs).toEqual([]);
    expect(JSON.stringify(await cem.get(`/documents/${copy.id}/events`))).not.toContain('cached');
    expect((await fieldsOf(origin, copy.id)).sameInvoiceAs).toMatchObject([{ documentId: first.id }]);
  });
});

test('in a standard tenant the uploader and admins give owner grants, which cover later versions', async () => {
  const { admin, addMember } = await system.createTenant();
  const [uploader, reader, manager] = await Promise.all([addMember(), addMember(), addMember('manager')]);
  const document = await fileRecord(uploader);
  expect((await tryToShare(manager, document, reader)).status).toBe(403);
  const grant = await share(uploader, document, reader);
  expect(await tryToShare(admin, document, reader)).toMatchObject({
    status: 200,
    body: { id: grant.id, type: 'owner' },
  });

  const next = await uploader.ingest('next.txt', 'Second thoughts.', {
    path: `/documents/${document.id}/versions`,
  });
  expect(await canRead(reader, next)).toBe(true);
  await revoke(admin, next, grant);
  expect([await canRead(reader, document), await canRead(reader, next)]).toEqual([false, false]);
});

/** The model knows no parents: a share is the path of shares that led to it, and dies with any of them. */
class Model {
  shares = [];

  heldBy(person) {
    return this.shares.filter(({ to }) => to === person);
  }

  /** Gives the status that the API must answer. `id` is that of the grant, if it made one. */
  share(from, to, id) {
    const held = this.heldBy(from);
    if (from !== 'origin' && held.length === 0) return 404;
    if (from === 'colleague') return 403;
    if (from === to) return 400;
    const through = from === 'origin' ? [] : (held.find(({ path }) => path.length === 1) ?? held[0]).path;
    if (this.heldBy(to).some(({ path }) => String(path.slice(0, -1)) === String(through))) return 200;
    this.shares.push({ id, from, to, path: [...through, id] });
    return 201;
  }

  revoke(by, { id, from }) {
    if (by !== 'origin' && this.heldBy(by).length === 0) return 404;
    if (by !== 'origin' && by !== from) return 403;
    this.shares = this.shares.filter(({ path }) => !path.includes(id));
    return 204;
  }
}

test('any series of shares and revocations leaves the access that a simple model predicts', async () => {
  const grantees = ['ann', 'ben', 'cem', 'colleague'];
  const person = fc.constantFrom('origin', ...grantees);
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.record({ from: person, to: fc.constantFrom(...grantees) }) },
    { weight: 1, arbitrary: fc.record({ by: fc.oneof(fc.constant('origin'), person), pick: fc.nat() }) },
  );
  const record = await fileRecord(clinic.origin);

  const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 30 }), async (steps) => {
    await system.db.deleteFrom('grants').where('seriesId', '=', record.id).execute();
    const model = new Model();
    for (const { from, to, by, pick } of [{ from: 'origin', to: 'ann' }, ...steps]) {
      const target = model.shares[pick % model.shares.length];
      if (from) {
        const { status, body } = await tryToShare(clinic[from], record, clinic[to]);
        expect(status).toBe(model.share(from, to, body.id));
      } else if (target) {
        expect((await revoke(clinic[by], record, target)).status).toBe(model.revoke(by, target));
      }
    }
    const inForce = (await grantsOf(clinic.origin, record)).filter(({ type }) => type !== 'derived');
    expect(inForce.map(({ id }) => id)).toEqual(model.shares.map(({ id }) => id));
    expect(await whoReads(record, ...grantees.map((name) => clinic[name]))).toEqual(
      grantees.map((name) => model.heldBy(name).length > 0),
    );
  });
  await fc.assert(property, { seed: 7, numRuns: 15, endOnFailure: true });
});
