import assert from 'node:assert/strict';
import { dpq, queryOnce, until } from '@dpq/testing';
import type { Stage } from './stage.ts';
import type { Acknowledged } from './uploader.ts';

const DAMAGED_DOCUMENTS = 9;
/** So many that deleting them takes long enough to be interrupted. */
const OBJECTS_OF_RECORD = 2500;
const PUTS_AT_ONCE = 50;

async function keyOf({ system }: Stage, documentId: string): Promise<string> {
  const document = system.db.selectFrom('documents').select('storageKey').where('id', '=', documentId);
  return (await document.executeTakeFirstOrThrow()).storageKey!;
}

async function damagedIds({ system }: Stage): Promise<string[]> {
  const outcome = await dpq(['verify', '--json'], { env: { DPQ_HOME: system.home.root } });
  const ids: string[] = outcome.json().damaged.map(({ id }: { id: string }) => id);
  assert.equal(outcome.status, ids.length > 0 ? 6 : 0, `dpq verify ended with ${outcome.status}`);
  return ids.sort();
}

/** Changes, cuts short and removes originals behind the system's back. */
export async function damageObjects(stage: Stage, uploads: Acknowledged[]): Promise<string> {
  const { store } = stage;
  const victims = uploads
    .filter(({ expectedStatus }) => expectedStatus === 'ACTIVE')
    .slice(0, DAMAGED_DOCUMENTS);
  const damages = [
    (key: string, bytes: Buffer) => store.put(key, bytes.with(20, bytes[20]! ^ 1)),
    (key: string, bytes: Buffer) => store.put(key, bytes.subarray(0, 20)),
    (key: string) => store.delete([key]),
  ];
  for (const [index, { documentId, bytes }] of victims.entries()) {
    await damages[index % damages.length]!(await keyOf(stage, documentId), bytes);
  }
  const ids = victims.map(({ documentId }) => documentId).sort();
  assert.deepEqual(await damagedIds(stage), ids, 'dpq verify names other documents than the damaged ones');

  for (const { sender, documentId, fileName, bytes } of victims) {
    const download = () => sender.call('GET', `/documents/${documentId}/content`);
    assert.equal((await download()).body.code, 'DOCUMENT_DAMAGED', `the damaged ${fileName} is served`);
    await sender.upload(fileName, bytes);
    assert.ok((await download()).bytes.equals(bytes), `uploading ${fileName} again did not repair it`);
  }
  assert.deepEqual(await damagedIds(stage), []);
  return `dpq verify found exactly the ${victims.length} damaged originals; none was served, and an upload repaired each`;
}

/** Kills the scheduler when it has begun to delete the objects of an expired record, and has not finished. */
export async function crashDuringExpiry({ system, store }: Stage): Promise<string> {
  const { id: tenantId, admin, addMember } = await system.createTenant('custodial');
  const { id } = await (await addMember('manager')).ingest('record.txt', 'A record whose time is up.');
  const prefix = `${tenantId}/${id}/`;
  for (let made = 0; made < OBJECTS_OF_RECORD; made += PUTS_AT_ONCE) {
    const keys = Array.from({ length: PUTS_AT_ONCE }, (_, index) => `${prefix}preview-${made + index}`);
    await Promise.all(keys.map((key) => store.put(key, Buffer.from(key))));
  }
  const remaining = (): Promise<string[]> => Array.fromAsync(store.list(prefix), ({ key }) => key);
  const [first] = await remaining();

  // Retention cannot be shortened, so the superuser turns the triggers off for this one statement.
  await queryOnce(
    system.database.superuserUrl,
    `set session_replication_role = replica; update documents set scheduled_deletion_at = now() where id = '${id}'`,
  );
  const pid = system.pid('scheduler');
  await system.staff.post('/duties/expire_records/run');
  while (await store.stat(first!));
  process.kill(pid, 'SIGKILL');
  const left = (await remaining()).length;
  assert.ok(left > 0, 'the scheduler had deleted everything before it was killed, so this proved nothing');

  await until('the rest of the objects to go', async () => (await remaining()).length === 0);
  const { items } = await admin.get('/audit', { documentId: id, event: 'DOCUMENT_HARD_DELETED' });
  assert.equal(items.length, 1, `the expiry is audited ${items.length} times`);
  assert.equal((await admin.call('GET', `/records/${id}`)).status, 404);
  return `killed scheduler with ${left} of an expired record's objects left; all went, and the expiry is audited once`;
}
