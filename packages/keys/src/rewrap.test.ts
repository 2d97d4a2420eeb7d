import { randomBytes } from 'node:crypto';
import { createDatabase, onCleanUp } from '@dpq/testing';
import { expect, jest, test } from '@jest/globals';
import { Keyring } from './keyring.ts';
import { MasterKeys } from './master-keys.ts';
import { rewrapTenantKeys } from './rewrap.ts';

const [OLD, NEW, LOST] = Array.from({ length: 3 }, () => randomBytes(32).toString('base64'));
const keys = (current, ...previous) => ({ DPQ_MASTER_KEY: current, DPQ_PREVIOUS_MASTER_KEYS: previous });

test('after a rotation the new master key alone opens what was sealed before, and a lost key stops no other', async () => {
  const database = await createDatabase();
  const [stranded, clinic] = await database.owner.db
    .insertInto('tenants')
    .values(['stranded', 'clinic'].map((slug) => ({ slug, name: slug })))
    .returning('id')
    .execute();
  function keyOf(tenant, masterKey) {
    const keyring = new Keyring({ ...keys(masterKey), DATABASE_URL: database.urls['upload-api'] });
    onCleanUp(() => keyring.close());
    return keyring.keyOf(tenant.id);
  }
  await keyOf(stranded, LOST);
  const sealed = (await keyOf(clinic, OLD)).seal('a finding', 'chunk');
  await expect(keyOf(clinic, NEW)).rejects.toThrow('DPQ_PREVIOUS_MASTER_KEYS');

  const log = { error: jest.fn() };
  const rewrap = () => rewrapTenantKeys(database.as('scheduler').db, new MasterKeys(keys(NEW, OLD)), log);
  expect([await rewrap(), await rewrap()]).toEqual([
    { rewrapped: 1, failed: 1 },
    { rewrapped: 0, failed: 1 },
  ]);
  expect(log.error.mock.calls[0][0].tenantId).toBe(stranded.id);
  expect(String((await keyOf(clinic, NEW)).open(sealed, 'chunk'))).toBe('a finding');
  await expect(keyOf(clinic, OLD)).rejects.toThrow('DPQ_PREVIOUS_MASTER_KEYS');
});
