import { jsonb } from '@dpq/db';
import { defaultSettings } from '@dpq/mailboxes';
import { EICAR, randomWord, startReceiver, textPdf } from '@dpq/testing';
import { idle, setSettings } from '../../../../packages/fields/test/invoice-api.ts';
import { revoke, share } from './support.ts';

const firstId = async (client, path, query = {}) => (await client.get(path, query)).items[0].id;

/** The rows of a drive that needs reconnecting, so that no request goes anywhere, and of a past transfer. */
async function insertRows(db, tenantId, ownerId, managerId) {
  const insert = async (table, values) =>
    (
      await db
        .insertInto(table)
        .values({ tenantId, ...values })
        .returning('id')
        .executeTakeFirstOrThrow()
    ).id;
  const [provider, place] = ['dropbox', { source: jsonb({ path: '/' }), options: jsonb({}) }];
  const connectorId = await insert('connectors', {
    id: crypto.randomUUID(),
    ownerId,
    provider,
    name: 'Drive',
  });
  const parties = { fromId: managerId, toId: managerId, proposedBy: managerId };
  return {
    connectorId,
    syncId: await insert('syncs', {
      connectorId,
      ...place,
      intervalMinutes: 60,
      nextRunAt: new Date('2999-01-01'),
    }),
    mailboxId: await insert('mailboxes', {
      id: crypto.randomUUID(),
      ownerId,
      paused: true,
      settings: jsonb({
        ...defaultSettings(),
        name: 'Post',
        account: { auth: 'password', username: 'post', host: '127.0.0.1', security: 'tls' },
      }),
    }),
    importId: await insert('imports', { ownerId, provider, ...place, status: 'done' }),
    transferId: await insert('custodyTransfers', { ...parties, reason: 'Leave', state: 'declined' }),
  };
}

/** A reader, whose group may edit the document's folder, and a link to the document. */
async function shareWidely(admin, addMember, document) {
  const reader = await addMember('reader');
  const { id: groupId } = await admin.post('/groups', { name: 'Advisers', memberIds: [reader.id] });
  const grant = await admin.post('/folder-grants', {
    folder: document.folder,
    subjectId: groupId,
    access: 'edit',
  });
  const link = await admin.post(`/documents/${document.id}/links`, {});
  return { reader, ids: { groupId, folderGrantId: grant.id, linkId: link.id } };
}

/**
 * A tenant with one of everything that a path can name. The document is held, its spare grant revoked and its
 * review decided, so that most permitted changes meet a conflict and leave it as the next entry needs it.
 */
export async function buildWorld(system, policy) {
  const { id: tenantId, slug, admin, addMember } = await system.createTenant(policy);
  const roles = ['manager', 'manager', 'manager', 'member', 'member', 'member'];
  const [origin, grantedManager, manager, uploader, grantee, member] = await Promise.all(
    roles.map((role) => addMember(role)),
  );
  const [holder, query] = policy === 'custodial' ? [origin, { originManagerId: origin.id }] : [uploader, {}];
  const [word, name] = [randomWord(), randomWord()];

  await setSettings(admin, { autoExtract: true });
  const webhook = await admin.post('/webhooks', { url: (await startReceiver()).url });
  const rule = await admin.post('/classification-rules', { docType: 'invoice', phrases: ['Invoice'] });
  await admin.ok('PUT', '/document-types/own', { json: { name: 'Own' } });
  const document = await uploader.ingest(`${name}.pdf`, textPdf(`Invoice\n${word} GmbH\nTotal 119.00 EUR`), {
    query: { ...query, folder: name, tags: name },
  });
  await uploader.ingest(`${name}.txt`, EICAR, { query });
  await idle(system, tenantId);

  const [, , spare] = await Promise.all(
    [grantedManager, grantee, member].map((to) => share(holder, document, to)),
  );
  const request = await grantee.post(`/documents/${document.id}/grants/${spare.id}/revocation-requests`, {
    reason: 'Left',
  });
  await revoke(holder, document, spare);
  const reviewId = await firstId(uploader, '/reviews');
  await uploader.post(`/reviews/${reviewId}/approve`, {});
  const hold = () => admin.post(`/records/${document.id}/holds`, { reason: 'Claim' });
  await hold();

  const correspondents = policy === 'standard' && {
    correspondentId: (
      await admin.ok('PATCH', `/documents/${document.id}`, { json: { correspondentName: word } })
    ).correspondent.id,
    spareCorrespondentId: (await admin.post('/correspondents', { name: 'Spare' })).id,
  };
  await idle(system, tenantId);

  const wide = policy === 'standard' ? await shareWidely(admin, addMember, document) : undefined;
  const ids = {
    ...wide?.ids,
    spareCorrespondentId: crypto.randomUUID(),
    ...correspondents,
    ...(await insertRows(system.db, tenantId, uploader.id, origin.id)),
    tenantId,
    reviewId,
    documentId: document.id,
    memberId: member.id,
    grantId: spare.id,
    requestId: request.id,
    webhookId: webhook.id,
    ruleId: rule.id,
    filingRuleId: (
      await origin.post('/rules', { name: 'Rule', when: { tag: 'none' }, then: { folder: 'Filed' } })
    ).id,
    key: 'own',
    page: 1,
    lane: 'import',
    duty: 'purge_credentials',
    holdId: (await hold()).id,
    apiKeyId: (await admin.post('/api-keys', {})).id,
    viewId: (await uploader.post('/views', { name, filter: { folder: name } })).id,
    noteId: (await uploader.post(`/documents/${document.id}/notes`, { text: word })).id,
    batchId: (await uploader.post('/batches', {})).id,
    uploadId: (await uploader.post('/uploads', { fileName: 'later.txt', size: 5, ...query })).id,
    reminderId: (await uploader.post('/reminders', { documentId: document.id, date: '2999-01-01' })).id,
    exportId: (await uploader.post('/exports', { format: 'csv' })).id,
    jobId: await firstId(uploader, '/jobs', { documentId: document.id }),
    notificationId: await firstId(uploader, '/notifications'),
    deliveryId: await firstId(admin, `/webhooks/${webhook.id}/deliveries`),
  };
  return {
    policy,
    reader: wide?.reader,
    ids,
    word,
    name,
    login: { tenant: slug, email: member.email, password: member.password },
    staffLogin: { email: system.local.staff.email, password: system.local.staff.password },
    webhookUrl: webhook.url,
    /** What a member of this tenant has to add to an upload. */
    origin: (caller) => ([uploader, grantee, member].includes(caller) ? query : {}),
    people: { admin, origin, grantedManager, manager, uploader, grantee, member },
  };
}
