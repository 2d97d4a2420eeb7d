import { startSystem, textPdf, until } from '@dpq/testing';
import { expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { idle } from '../../../packages/fields/test/invoice-api.ts';
import { pause, storedKinds } from '../../upload-api/test/uploads/support.ts';

test('a split is finished after the worker has died between storing a part and recording it', async () => {
  const system = await startSystem();
  const tenant = await system.createTenant();
  const { admin } = tenant;
  const stack = await admin.ingest('stack.pdf', textPdf('First letter', 'Second letter'));
  await idle(system, tenant.id);
  const resume = await pause(system, tenant, 'extract');
  const { items } = await admin.post(`/documents/${stack.id}/split`, {
    ranges: [
      [1, 1],
      [2, 2],
    ],
  });

  await system.db.transaction().execute(async (tx) => {
    // Recording a part writes to the audit trail, so this holds the worker there.
    await sql`lock table activity_events in share mode`.execute(tx);
    await resume();
    await until('a part to be stored', async () => {
      const stored = await Promise.all(items.map(({ id }) => storedKinds(system, tenant, id)));
      return stored.flat().includes('original');
    });
    process.kill(system.pid('extract-worker'), 'SIGKILL');
  });
  await system.db
    .updateTable('jobs')
    .set({ leaseExpiresAt: new Date(0) })
    .where('status', '=', 'running')
    .execute();

  for (const { id } of items) expect((await admin.settled(id)).status).toBe('ACTIVE');
  expect((await admin.get(`/documents/${items[1].id}/text`)).trim()).toBe('Second letter');
  expect((await admin.get('/documents')).items).toHaveLength(3);
  const jobs = await system.db.selectFrom('jobs').select('attempts').where('type', '=', 'cut_part').execute();
  expect(jobs.map(({ attempts }) => attempts)).toContain(2);
});
