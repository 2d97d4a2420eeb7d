import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICE_NAMES } from '@dpq/db';
import { startSystem, type System, textPdf } from '@dpq/testing';
import { sql } from 'kysely';
import { type Benchmark, printTable, progress } from './harness/index.ts';
import { residentMb } from './harness/memory.ts';
import { tableGrowth, tableSizes } from './harness/space.ts';
import { drawText, seededRandom } from './search/vocabulary.ts';

/** 36 lines of about 72 characters, with as many distinct words as natural text has. */
function pageOfGerman(random: () => number): string {
  return Array.from({ length: 36 }, () => drawText(random, 66)).join('\n');
}

function storeBytes({ storageFolder }: System): number {
  return readdirSync(storageFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}

/** The space that a one-page letter takes, and the services' memory afterwards. One round, as no figure is a time. */
const benchmark: Benchmark = async ({ quick }) => {
  const count = quick ? 60 : 600;
  const system = await startSystem();
  const { admin } = await system.createTenant();
  const random = seededRandom(1);
  const letters = Array.from({ length: count }, () => textPdf(pageOfGerman(random)));
  const compact = () => sql`vacuum full`.execute(system.db);

  progress(`uploading ${count} letters`);
  await compact();
  const before = await tableSizes(system);
  for (const letter of letters) {
    const { body } = await admin.upload('letter.pdf', letter);
    const { enrichment } = await admin.get(`/documents/${body.id}`, { wait: 60, until: 'enriched' });
    if (enrichment !== 'done') throw new Error('A letter was not enriched.');
  }
  await compact();
  const tables = await tableGrowth(system, before);

  const kbEach = (megabytes: number): number => (1000 * megabytes) / count;
  printTable(
    ['table', 'KB a letter'],
    tables
      .map(([name, megabytes]) => [name, kbEach(megabytes)] as [string, number])
      .filter(([, kb]) => kb >= 0.1),
  );
  printTable(
    ['service', 'resident MB'],
    SERVICE_NAMES.map((service) => [service, residentMb(system.pid(service))]),
  );
  const originalBytes = letters.reduce((sum, letter) => sum + letter.length, 0);
  return {
    databaseKb: kbEach(tables.reduce((sum, [, megabytes]) => sum + megabytes, 0)),
    storeKb: kbEach((storeBytes(system) - originalBytes) / 1e6),
  };
};

export default benchmark;
