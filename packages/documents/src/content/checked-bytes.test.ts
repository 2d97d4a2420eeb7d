import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseConfig } from '@dpq/runtime';
import { openStore, storageDown, storageEnv } from '@dpq/storage';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { examineObject } from './checked-bytes.ts';

let folder, store;
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'dpq-examine-'));
  store = await openStore(parseConfig(storageEnv, { DPQ_STORAGE_DIR: folder }));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a file that fails while the store gives others is unreadable', async () => {
  mkdirSync(join(folder, 'file'));
  expect(await examineObject(store, 'file', { sha256: null })).toBe('unreadable');
  expect(readdirSync(folder).sort()).toEqual(['.drafts', 'file']);
});

test('no file is blamed while the store answers a ping but gives none', async () => {
  await store.put('file', Buffer.from('Whole'));
  store.get = store.read = () => Promise.reject(storageDown(new Error('EMFILE')));
  await expect(examineObject(store, 'file', { sha256: null })).rejects.toMatchObject({
    code: 'DEPENDENCY_DOWN',
  });
});
