import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';
import { ensureOwnedDatabase } from '@dpq/local-system/servers';
import {
  ApiClient,
  outputOf,
  prepareUp,
  PROGRAMS,
  randomSecret,
  randomWord,
  requireProgram,
  sharedClamd,
  startBarePostgres,
  startSystem,
  temporaryFolder,
  textPdf,
} from '@dpq/testing';
import { expect, test } from '@jest/globals';

/** Runs the commands that docs/backup.md gives under a heading. */
function followTheManual(heading, env) {
  const page = readFileSync(join(PROJECT_ROOT, 'docs/backup.md'), 'utf8');
  const [, commands] = /```sh\n([^]*?)```/.exec(page.slice(page.indexOf(`## ${heading}\n`)));
  const PATH = [dirname(requireProgram(PROGRAMS.postgres)), process.env.PATH].join(delimiter);
  return outputOf(['sh', '-ec', commands], { env: { ...env, PATH } });
}

test('a backup restored on a new server is searched, downloaded and added to as before', async () => {
  const BACKUP = temporaryFolder('backup');
  const word = randomWord();
  const original = textPdf(`The lease mentions ${word}`);
  const old = await startSystem();
  const [{ admin: stranger }, { admin: owner }] = [await old.createTenant(), await old.createTenant()];
  const { id } = await owner.ingest('lease.pdf', original);
  await followTheManual('Back up', {
    BACKUP,
    DATABASE_URL: old.local.databaseUrl,
    DPQ_STORAGE_DIR: old.storageFolder,
  });
  await old.stop();

  const DATABASE_URL = await ensureOwnedDatabase((await startBarePostgres()).superuserUrl, randomSecret());
  const restored = prepareUp({ env: { DATABASE_URL, ...(await sharedClamd()).env } });
  for (const file of ['secrets.json', 'accounts.json']) restored.home.write(file, old.home.read(file));
  await followTheManual('Restore', { BACKUP, DATABASE_URL, DPQ_STORAGE_DIR: restored.home.path('objects') });
  await restored.start();

  const { uploadUrl } = restored.home.readJson('local.json');
  const ownerAgain = new ApiClient(uploadUrl, owner.token);
  expect(await ownerAgain.search(word)).toEqual([id]);
  expect((await ownerAgain.call('GET', `/documents/${id}/content`)).bytes.equals(original)).toBe(true);
  expect(await new ApiClient(uploadUrl, stranger.token).search(word)).toEqual([]);
  expect(await ownerAgain.ingest('new.txt', randomWord())).toMatchObject({ status: 'ACTIVE' });
});
