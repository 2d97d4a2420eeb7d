import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { secondsFromNow } from '@dpq/db';
import { rewriteHistory, sharedSystem, startSystem, until } from '@dpq/testing';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { addInvoice, idle, setSettings } from '../../../packages/fields/test/invoice-api.ts';
import { ublInvoice } from '../../../packages/invoices/test/e-invoices.ts';
import { expireRecords } from '../src/tasks/expire-records.ts';

/** The feed of changes tells of the deletion for a while. */
const HISTORY = ['activity_events', 'document_changes', 'processing_outcomes'];

/** The tables in which a row still names a document or its series. */
async function tablesNaming(db, id) {
  const { rows } = await sql`
    select table_name, column_name from information_schema.columns
    where table_schema = 'public' and column_name in ('id', 'document_id', 'series_id') and data_type = 'uuid'
  `.execute(db);
  const looks = rows.map(
    ({ tableName, columnName }) =>
      sql`select ${tableName} as name from ${sql.table(tableName)} where ${sql.ref(columnName)} = ${id}`,
  );
  return (await sql.join(looks, sql` union `).execute(db)).rows.map(({ name }) => name).sort();
}

test('an expired record goes with all that was derived from it, unless it is held, and its trail stays', async () => {
  const system = await sharedSystem();
  const { id: tenantId, admin, addMember } = await system.createTenant('custodial');
  const [origin, member] = await Promise.all([addMember('manager'), addMember()]);
  await setSettings(admin, { autoExtract: true });
  const query = { originManagerId: origin.id };
  const { documentId: expired } = await addInvoice(member, {}, { query });
  // The same bytes, so that its result comes from the cache of the one that is about to go.
  const { id: twin } = await origin.ingest('twin.xml', ublInvoice());
  const { id: held } = await origin.ingest('held.txt', 'Evidence.');
  const hold = await admin.post(`/records/${held}/holds`, { reason: 'Claim' });
  await idle(system, tenantId);
  expect(await tablesNaming(system.db, expired)).toEqual(
    expect.arrayContaining(['chunks', 'document_terms', 'extractions', 'grants', 'invoices', 'review_items']),
  );

  for (const id of [expired, held]) {
    await rewriteHistory(system.database, 'documents', id, { scheduledDeletionAt: secondsFromNow(-1) });
  }
  const deps = { db: system.database.as('scheduler').db, log: console };
  const tick = () => expireRecords.run(deps, new AbortController().signal);
  expect(await tick()).toMatchObject({ failed: 0 });
  expect(await tablesNaming(system.db, expired)).toEqual(HISTORY);
  const folder = join(system.storageFolder, tenantId, expired);
  await until('its objects to go', () => !existsSync(folder) || readdirSync(folder).length === 0);
  const trail = system.db.selectFrom('activityEvents').selectAll().where('documentId', '=', expired);
  expect(await trail.orderBy('id', 'desc').executeTakeFirst()).toMatchObject({
    event: 'DOCUMENT_HARD_DELETED',
    originManagerId: origin.id,
  });
  expect((await origin.call('GET', `/documents/${twin}/elements`)).status).toBe(200);

  expect(await origin.get(`/documents/${held}/content`)).toBe('Evidence.');
  await admin.post(`/records/${held}/holds/${hold.id}/lift`, { reason: 'Settled' });
  await tick();
  expect(await tablesNaming(system.db, held)).toEqual(HISTORY);
});

test('an expiry that breaks off at its last step removes nothing, and the next run finishes it', async () => {
  const system = await startSystem();
  const { id: tenantId, admin, addMember } = await system.createTenant('custodial');
  const origin = await addMember('manager');
  await setSettings(admin, { autoExtract: true });
  const { id } = await origin.ingest('chart.txt', 'Blood count');
  await idle(system, tenantId);
  const whole = await tablesNaming(system.db, id);
  const folder = join(system.storageFolder, tenantId, id);
  const objects = readdirSync(folder);
  const deps = { db: system.database.as('scheduler').db, log: { error() {} } };
  const tick = () => expireRecords.run(deps, new AbortController().signal);

  await system.db.transaction().execute(async (blocker) => {
    // The audit event is written last, so whoever waits here has already deleted the rows.
    await sql`lock table activity_events in share mode`.execute(blocker);
    await rewriteHistory(system.database, 'documents', id, { scheduledDeletionAt: secondsFromNow(-1) });
    let outcome;
    void tick().then((counts) => (outcome = counts));
    await until('the run to lose its connection', async () => {
      await sql`
        select pg_terminate_backend(pid) from pg_locks
        where not granted and relation = 'activity_events'::regclass
          and database = (select oid from pg_database where datname = current_database())`.execute(deps.db);
      return outcome;
    });
    expect(outcome).toEqual({ done: 0, failed: 1 });
    expect(await tablesNaming(system.db, id)).toEqual(whole);
    expect(readdirSync(folder)).toEqual(objects);
  });

  expect(await tick()).toMatchObject({ failed: 0 });
  expect(await tablesNaming(system.db, id)).toEqual(HISTORY);
  await until('its objects to go', () => !existsSync(folder) || readdirSync(folder).length === 0);
});
