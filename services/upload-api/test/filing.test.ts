import { sharedSystem, textPdf, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  decide,
  edit,
  enrichAgain,
  enriched,
  fieldsOf,
  receive,
  receiveInvoice,
} from '../../../packages/correspondents/test/post.ts';
import { setSettings } from '../../../packages/fields/test/invoice-api.ts';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

let count = 0;
const note = (user, text, query = {}) =>
  receive(user, 'note.txt', `${text}\n\nReference ${(count += 1)}`, query);
const addRule = (user, when, then, name = 'A rule') => user.post('/rules', { name, when, then });
const filings = async (user, { id }) =>
  (await user.get(`/documents/${id}/events`)).items.filter(({ event }) => event.startsWith('DOCUMENT_FILED'));
const finished = (user, { id }) =>
  until('the batch to finish', async () => {
    const batch = await user.get(`/batches/${id}`);
    return batch.status === 'finished' && batch;
  });
const addPermitType = (admin) =>
  admin.ok('PUT', '/document-types/permit', {
    json: {
      name: 'Permit',
      fields: [
        { key: 'plate', name: 'Plate', type: 'text' },
        { key: 'fee', name: 'Fee', type: 'money' },
      ],
    },
  });

describe('rules', () => {
  test('they run in order, each once, fill their templates, and are named in the timeline', async () => {
    const { admin, addMember } = await system.createTenant();
    const colleague = await addMember('member');
    await addRule(admin, { tag: 'print' }, { addTags: ['too early'] });
    const then = {
      folder: '{type}/{correspondent}/{year}',
      title: '{field.number} of {date}',
      addTags: ['print', '{month}'],
    };
    await addRule(
      admin,
      { phrases: ['dock road, BRISTOL'], totalMin: '100', source: 'upload' },
      then,
      'Printer',
    );
    await addRule(admin, { tag: 'print' }, { shareWith: [colleague.id] }, 'Share');
    await addRule(admin, { excludedPhrases: ['flyer*'] }, { addTags: ['excluded'] });

    const invoice = await receiveInvoice(admin, { number: 'HP-0418' });
    expect(invoice).toMatchObject({
      folder: 'Invoice/Harbour Print Ltd/2025',
      title: 'HP-0418 of 2025-03-18',
      tags: ['print', '03'],
      setBy: { folder: 'rule', title: 'rule', docType: 'read', tags: [{ tag: 'print', source: 'rule' }, {}] },
    });
    expect(await filings(colleague, invoice)).toMatchObject([
      { ruleName: 'Printer', actorId: admin.id, facts: { fields: ['folder', 'title', 'tags'] } },
      { ruleName: 'Share', facts: { fields: ['shareWith'] } },
    ]);
    expect(await receiveInvoice(admin, { net: 10 })).toMatchObject({ folder: null, tags: [] });
  });

  test("they never undo a person's choice", async () => {
    const { admin, addMember } = await system.createTenant();
    const colleague = await addMember('member');
    const then = {
      folder: 'Ruled',
      title: 'Ruled',
      addTags: ['a', 'b'],
      docType: 'report',
      visibility: 'tenant',
    };
    await addRule(admin, {}, { ...then, removeTags: ['mine'], shareWith: [colleague.id] });
    const given = { folder: 'Mine', title: 'Mine', tags: 'mine', visibility: 'private' };
    expect(await note(admin, 'Given', given)).toMatchObject({
      ...given,
      tags: ['mine', 'a', 'b'],
      docType: 'report',
    });

    const document = await note(admin, 'Edited');
    const [grant] = (await admin.get(`/documents/${document.id}/grants`)).items;
    await admin.ok('DELETE', `/documents/${document.id}/grants/${grant.id}`);
    const chosen = { folder: null, title: 'note.txt', docType: 'letter', visibility: 'private' };
    await edit(admin, document, { ...chosen, removeTags: ['a'] });
    expect(await enrichAgain(admin, document)).toMatchObject({ ...chosen, tags: ['b'] });
    expect((await colleague.call('GET', `/documents/${document.id}`)).status).toBe(404);

    await edit(admin, document, { reset: ['folder'] });
    expect((await enrichAgain(admin, document)).folder).toBe('Ruled');
  });

  test('they do only what their author may', async () => {
    const { admin, addMember } = await system.createTenant();
    const [manager, member, other] = await Promise.all(
      ['manager', 'member', 'member'].map((role) => addMember(role)),
    );
    await admin.post('/folder-grants', { folder: 'Open', subjectId: other.id, access: 'read' });
    await addRule(member, {}, { addTags: ['member'] });
    await addRule(manager, {}, { folder: 'Open', addTags: ['manager'], shareWith: [other.id] });

    const admins = await note(admin, 'Of the admin', { visibility: 'tenant' });
    expect(admins).toMatchObject({ folder: null, tags: ['manager'] });
    expect((await filings(admin, admins))[0].facts.omissions).toEqual([
      'folder:NO_RIGHT',
      'shareWith:NO_RIGHT',
    ]);
    expect((await note(manager, 'Of the manager')).folder).toBe('Open');
    expect((await member.get('/rules')).items).toMatchObject([{ authorId: member.id }]);

    await admin.ok('PATCH', `/members/${manager.id}`, { json: { disabled: true } });
    expect((await note(member, 'Of the member')).tags).toEqual(['member']);
  });

  test('a new type has its fields read, and keeps them when the document is enriched again', async () => {
    const { admin } = await system.createTenant();
    await addPermitType(admin);
    await addRule(
      admin,
      { phrases: ['parking'] },
      { docType: 'permit', title: 'Permit {field.plate}', fields: { fee: '12,50' } },
    );
    await addRule(admin, { phrases: ['flyers'] }, { docType: 'receipt' });
    await addRule(admin, { docType: 'receipt' }, { docType: 'invoice', fields: { dueDate: '{year}-12-31' } });

    const permit = await note(admin, 'Parking\n\nPlate: FR-AB 123');
    const expected = { docType: 'permit', title: 'Permit FR-AB 123', setBy: { docType: 'rule' } };
    expect(permit).toMatchObject(expected);
    expect((await fieldsOf(admin, permit)).fields.fee).toMatchObject({ value: '12.50', source: 'rule' });
    await edit(admin, permit, { fee: '20.00' }, '/fields');
    expect(await enrichAgain(admin, permit)).toMatchObject(expected);
    expect((await fieldsOf(admin, permit)).fields.fee.value).toBe('20.00');

    expect(await fieldsOf(admin, await receiveInvoice(admin))).toMatchObject({
      fields: { dueDate: { value: '2025-12-31', source: 'rule' } },
      review: { state: 'pending' },
    });
  });

  test('a new invoice that they give a type without fields is no invoice, unless a later one makes it one', async () => {
    const { admin } = await system.createTenant();
    await addRule(admin, {}, { docType: 'letter' });
    const letter = await receiveInvoice(admin);
    expect((await admin.call('GET', `/documents/${letter.id}/fields`)).status).toBe(404);
    expect((await admin.get('/documents')).items).toMatchObject([{ docType: 'letter', total: null }]);

    await addRule(admin, {}, { docType: 'receipt' });
    const receipt = await receiveInvoice(admin, { number: 'HP-0419' });
    expect((await fieldsOf(admin, receipt)).fields.number.value).toBe('HP-0419');
  });

  test("a member's many rules leave others room for theirs", async () => {
    const { id: tenantId, admin, addMember } = await system.createTenant();
    const member = await addMember('member');
    const rule = { tenantId, authorId: member.id, name: 'Mine', enabled: false, conditions: {} };
    const rules = Array.from({ length: 200 }, (_, index) => ({
      ...rule,
      position: index + 1,
      actions: { folder: 'A' },
    }));
    await system.db.insertInto('filingRules').values(rules).execute();

    await expect(addRule(member, {}, { folder: 'B' })).rejects.toThrow('50 filing rules');
    expect(await addRule(admin, {}, { folder: 'B' })).toMatchObject({ position: 201 });
  });

  test('a preview changes nothing, a run does what it showed, and an undo takes that back', async () => {
    const { admin } = await system.createTenant();
    await addPermitType(admin);
    const [invoice, permit] = [await receiveInvoice(admin), await note(admin, 'Dock Road\n\nPlate: B-X 1')];
    const kept = await note(admin, 'Dock Road', { folder: 'Mine' });
    const unrelated = await note(admin, 'Elsewhere');
    const body = { when: { phrases: ['Dock Road'] }, then: { folder: 'Dock/{year}' } };
    const rule = await admin.post('/rules', { name: 'Dock', ...body });

    const preview = await admin.get(`/rules/${rule.id}/preview`);
    expect(await admin.post('/rules/preview', body)).toEqual(preview);
    expect(preview).toMatchObject({
      examined: 4,
      items: [
        { documentId: kept.id, changes: [], omissions: [{ target: 'folder', reason: 'SET_BY_PERSON' }] },
        { documentId: permit.id, changes: [{ to: 'Dock' }], omissions: [{ reason: 'NO_VALUE' }] },
        { documentId: invoice.id, changes: [{ target: 'folder', from: null, to: 'Dock/2025' }] },
      ],
    });
    const all = [invoice, permit, kept, unrelated];
    const folders = () => Promise.all(all.map(async ({ id }) => (await enriched(admin, id)).folder));
    const run = async ({ id }, documents) =>
      finished(
        admin,
        await admin.post(`/rules/${id}/runs`, { documentIds: documents.map((each) => each.id) }),
      );
    expect(await folders()).toEqual([null, null, 'Mine', null]);
    const batch = await run(rule, all);
    expect(batch.counts).toMatchObject({ processed: 3, skipped: 1 });
    expect(await folders()).toEqual(['Dock/2025', 'Dock', 'Mine', null]);
    await finished(admin, await admin.post(`/batches/${batch.id}/undo`));
    expect(await folders()).toEqual([null, null, 'Mine', null]);

    await run(await addRule(admin, {}, { docType: 'permit', title: '{field.plate}' }), [permit]);
    expect(await enriched(admin, permit.id)).toMatchObject({
      docType: 'permit',
      title: 'B-X 1',
      folder: null,
    });

    await decide(admin, invoice);
    await run(await addRule(admin, {}, { fields: { total: '1.00' } }), [invoice]);
    expect((await fieldsOf(admin, invoice)).review.state).toBe('pending');
  });

  test('they wait while a file seems to be a stack', async () => {
    const { admin } = await system.createTenant();
    await addRule(admin, { phrases: ['Acme'] }, { folder: 'Acme' });
    const pages = ['Acme Tools Ltd', 'Harbour Print Ltd'].map(
      (seller, index) =>
        `${seller}\n12 Dock Road\nBristol BS1 6QA\nInvoice\nInvoice number: N-${index}41\nInvoice date: 1${index} March 2025\nTotal: GBP 1${index}0.00`,
    );
    const stack = await receive(admin, 'scan.pdf', textPdf(...pages));
    expect(stack).toMatchObject({ splitState: 'suggested', folder: null });
    await admin.ok('DELETE', `/documents/${stack.id}/split`);
    expect((await enriched(admin, stack.id)).folder).toBe('Acme');
  });

  test("an own field that they set does not prevent an automatic approval, but an invoice's field does", async () => {
    const { admin } = await system.createTenant();
    const fields = [{ key: 'costCentre', name: 'Cost centre', type: 'text' }];
    await admin.ok('PUT', '/document-types/invoice', { json: { name: 'Invoice', fields } });
    await decide(admin, await receiveInvoice(admin));
    const autoApproveLimits = [{ currency: 'EUR', amount: '200' }];
    await setSettings(admin, { autoApprove: true, autoApproveLimits, autoApproveSampleRate: 0 });
    const stateOfNext = async () => (await fieldsOf(admin, await receiveInvoice(admin))).review.state;
    await addRule(admin, {}, { fields: { costCentre: '4711' } });
    expect(await stateOfNext()).toBe('approved');
    await addRule(admin, {}, { fields: { dueDate: '2025-12-31' } });
    expect(await stateOfNext()).toBe('pending');
  });

  test('they can be moved and paused, and follow a renamed folder and a merged correspondent', async () => {
    const { admin } = await system.createTenant();
    const [old, merged] = await Promise.all(
      ['Old', 'New'].map((name) => admin.post('/correspondents', { name })),
    );
    const first = await addRule(admin, {}, { folder: 'First/{year}', correspondentId: old.id });
    const second = await addRule(admin, { createdFrom: '2020-01-01' }, { folder: 'Second' });
    const change = ({ id }, json) => admin.ok('PATCH', `/rules/${id}`, { json });
    expect((await note(admin, 'One')).folder).toBe('Second');
    await change(second, { position: 1 });
    expect((await note(admin, 'Two')).folder).toBe('First');

    await admin.post('/folders/rename', { from: 'First', to: 'A {b}' });
    await admin.post(`/correspondents/${merged.id}/merge`, { correspondentIds: [old.id] });
    expect(await note(admin, 'Three')).toMatchObject({
      folder: 'A {b}',
      correspondent: { name: 'New' },
      setBy: { correspondent: 'rule' },
    });
    await change(first, { enabled: false });
    expect((await note(admin, 'Four')).folder).toBe('Second');
  });

  test('one that could never work is refused with its cause', async () => {
    const { admin } = await system.createTenant();
    await addPermitType(admin);
    const refusals = [
      [{}, {}, 'at least one action'],
      [{}, { addTags: [] }, 'at least one action'],
      [{ phrase: 'x' }, { folder: 'A' }, 'phrase'],
      [{ 'field.nothing': '1' }, { folder: 'A' }, 'nothing'],
      [{ phrases: [] }, { folder: 'A' }, 'when.phrases: is empty'],
      [{ folder: '/' }, { folder: 'A' }, 'when.folder: is empty'],
      [{}, { folder: ' / ' }, 'must name a folder'],
      [{}, { folder: 'A/{jahr}' }, '{jahr} is unknown'],
      [{}, { title: '{field.colour}' }, 'no type has the field colour'],
      [{}, { docType: 'unknown' }, 'no such type'],
      [{}, { fields: { fee: 'much' } }, 'then.fields.fee'],
      [{}, { shareWith: [crypto.randomUUID()] }, 'not an active member'],
      [{}, { correspondentId: crypto.randomUUID() }, 'no such correspondent'],
    ];
    for (const [when, then, cause] of refusals) {
      const { status, body } = await admin.call('POST', '/rules', { json: { name: 'Bad', when, then } });
      expect([status, body.detail]).toEqual([400, expect.stringContaining(cause)]);
    }
  });

  test("in a custodial tenant they file a manager's own records, and neither share nor copy content", async () => {
    const { admin, addMember } = await system.createTenant('custodial');
    const [manager, other] = [await addMember('manager'), await addMember('manager')];
    await setSettings(admin, { autoExtract: true });
    await addRule(manager, { phrases: ['x-ray'] }, { folder: 'Imaging' });
    expect((await note(manager, 'An X-ray')).folder).toBe('Imaging');
    expect((await note(other, 'An X-ray')).folder).toBeNull();
    expect((await admin.get('/rules')).items).toEqual([]);

    const statusOf = async (user, then) =>
      (await user.call('POST', '/rules', { json: { name: 'No', when: {}, then } })).status;
    expect([
      await statusOf(admin, { folder: 'A' }),
      await statusOf(manager, { shareWith: [other.id] }),
      await statusOf(manager, { visibility: 'tenant' }),
      await statusOf(manager, { title: '{field.seller}' }),
      (await admin.call('PATCH', '/tenant', { json: { settings: { autoFile: ['folder'] } } })).status,
    ]).toEqual([403, 403, 400, 400, 400]);
  });
});

describe('learning', () => {
  const LIFT = 'The lift in the north tower was serviced and its cables were greased.';
  const GARDEN = 'The hedge along the garden path was cut and the lawn was mown.';
  let admin, member, lifts;

  const suggestionsFor = (user, { id }) => user.get(`/documents/${id}/suggestions`);
  const learned = (holds) =>
    until('the training', async () => {
      const { labels } = await admin.get('/learning');
      return holds(labels) && labels;
    });

  beforeAll(async () => {
    const tenant = await system.createTenant();
    [admin, member] = [tenant.admin, await tenant.addMember('member')];
    const five = (text, query) => Promise.all(Array.from({ length: 5 }, () => note(admin, text, query)));
    await addRule(admin, { phrases: ['advert'] }, { folder: 'Ruled', addTags: ['ruled'] });
    await Promise.all([note(admin, 'An advert'), note(admin, 'An advert')]);
    lifts = await five(LIFT, { folder: 'Lifts/2024', tags: 'tower', documentDate: '2024-05-01' });
    const gardens = await five(GARDEN, { folder: 'Garden' });
    await Promise.all(gardens.map((document) => edit(admin, document, { docType: 'report' })));
    await Promise.all(lifts.slice(0, 2).map((document) => edit(admin, document, { docType: 'contract' })));
    await learned((labels) => labels.some(({ value, examples }) => value === 'contract' && examples === 2));
  });

  test('it learns only from people, and suggests without changing anything', async () => {
    expect(await learned(() => true)).toEqual([
      { kind: 'docType', value: 'contract', examples: 2 },
      { kind: 'docType', value: 'report', examples: 5 },
      { kind: 'folder', value: 'Garden', examples: 5 },
      { kind: 'folder', value: 'Lifts/{year}', examples: 5 },
      { kind: 'tag', value: 'tower', examples: 5 },
    ]);
    const document = await note(admin, LIFT, { documentDate: '2026-01-05' });
    expect(document).toMatchObject({ folder: null, tags: [], docType: 'other' });
    expect(await suggestionsFor(admin, document)).toMatchObject({
      folders: [{ value: 'Lifts/2026', sure: true }],
      tags: [{ value: 'tower', sure: true }],
      docTypes: [{ value: 'contract', sure: false }],
    });
    const nothing = { folders: [], tags: [], docTypes: [] };
    expect(await suggestionsFor(admin, await note(admin, 'Nothing like either'))).toEqual(nothing);
    expect(await suggestionsFor(member, await note(member, LIFT))).toEqual(nothing);
  });

  test('where allowed it files what it is sure of, but reveals and shares nothing', async () => {
    await setSettings(admin, { autoFile: ['folder', 'tag', 'docType'] });
    const garden = await note(admin, GARDEN);
    expect(garden).toMatchObject({
      folder: 'Garden',
      docType: 'report',
      setBy: { folder: 'learned', docType: 'learned' },
    });
    expect(await filings(admin, garden)).toMatchObject([{ event: 'DOCUMENT_FILED_BY_LEARNING' }]);
    expect(await note(admin, `${LIFT} An advert.`)).toMatchObject({
      folder: 'Ruled',
      tags: ['ruled', 'tower'],
      docType: 'other',
    });
    expect((await note(member, GARDEN)).folder).toBeNull();
    expect((await note(admin, GARDEN, { visibility: 'tenant' })).folder).toBeNull();

    await admin.post('/folder-grants', { folder: 'Garden', subjectId: member.id, access: 'read' });
    const unshared = await note(admin, GARDEN);
    expect(unshared.folder).toBeNull();
    expect((await suggestionsFor(admin, unshared)).folders).toMatchObject([{ value: 'Garden' }]);
  });

  test('it is erased with the documents that taught it, and can be reset', async () => {
    await system.db.deleteFrom('documents').where('id', '=', lifts[0].id).execute();
    const tower = (labels) => labels.find(({ value }) => value === 'tower');
    expect(tower(await learned(() => true))?.examples).not.toBe(5);
    expect((await learned((labels) => tower(labels)?.examples === 4)).map(({ value }) => value)).toEqual([
      'report',
      'Garden',
      'Lifts/{year}',
      'tower',
    ]);

    await admin.ok('DELETE', '/learning');
    await edit(admin, lifts[1], { folder: 'Anew' });
    const after = await until('the next training', async () => {
      const learning = await admin.get('/learning');
      return learning.trainedAt && learning.examples > 0 && learning;
    });
    expect(after).toMatchObject({ examples: 1, labels: [] });
  });
});
