import { startSystem } from '@dpq/testing';
import { type Benchmark, printTable, progress } from '../harness/index.ts';
import { watchMemory } from '../harness/memory.ts';
import { tableGrowth, tableSizes } from '../harness/space.ts';
import { writeLedger } from './ledger.ts';

const MOST_SECONDS = 900;

/**
 * What a CSV file near the limit on text costs: extract-worker's memory, and space in PostgreSQL. It runs one round,
 * because a round is long and neither figure is a time.
 */
const benchmark: Benchmark = async ({ quick }) => {
  const fileMb = quick ? 4 : 45;
  const { csv, lastInvoiceNumber } = writeLedger(fileMb * 1e6);
  progress(`uploading ${fileMb} MB`);
  // A system of its own, because a worker does not give back all the memory that it has used.
  const system = await startSystem();
  const { admin } = await system.createTenant();
  const before = await tableSizes(system);
  const worker = await watchMemory(system.pid('extract-worker'), async () => {
    const { body } = await admin.upload('ledger.csv', csv);
    await admin.settled(body.id, MOST_SECONDS);
    const { enrichment } = await admin.get(`/documents/${body.id}`, { wait: 60, until: 'enriched' });
    if (enrichment !== 'done') throw new Error('The file was not enriched.');
  });
  const [hit] = (await admin.get('/search', { q: `"${lastInvoiceNumber}"` })).items;
  if (!hit?.snippet.includes(lastInvoiceNumber)) throw new Error('The last row was not found.');

  const growth = await tableGrowth(system, before);
  await system.stop();
  printTable(
    ['table', 'MB'],
    growth.filter(([, megabytes]) => megabytes >= 1),
  );
  const databaseMb = growth.reduce((sum, [, megabytes]) => sum + megabytes, 0);
  return {
    workerPeakMb: worker.peakMb,
    workerGrowthMb: worker.growthMb,
    databaseMb,
    memoryVsFile: worker.growthMb / fileMb,
    databaseVsFile: databaseMb / fileMb,
  };
};

export default benchmark;
