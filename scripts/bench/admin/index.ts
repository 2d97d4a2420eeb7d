import { type ApiClient, createDatabase, startPostgres, startSystem, until } from '@dpq/testing';
import {
  type Benchmark,
  type Figures,
  inRounds,
  percentile,
  printTable,
  progress,
} from '../harness/index.ts';
import { fillPlatform } from './platform.ts';

const SETTINGS = { shared_buffers: '1GB', max_wal_size: '4GB' };

const REQUESTS = {
  stats: '/processing/stats',
  processing: '/processing/active',
  failed: '/processing/failed',
  infected: '/processing/infected',
  history: '/processing/history',
  historyResolved: '/processing/history?outcome=resolved',
};

async function p95Of(staff: ApiClient, path: string, samples: number): Promise<number> {
  const times: number[] = [];
  for (let sample = 0; sample < samples; sample += 1) {
    const start = performance.now();
    await staff.get(path);
    times.push(performance.now() - start);
  }
  return percentile(times, 0.95);
}

/** How much slower admin-api answers when the platform grows tenfold. `p95Growth` is that of the worst request. */
const benchmark: Benchmark = async ({ quick, rounds }) => {
  const postgres = await startPostgres({ settings: SETTINGS });
  const samples = quick ? 40 : 200;

  async function openConsole(documents: number): Promise<ApiClient> {
    progress(`loading ${documents} documents`);
    const database = await createDatabase(postgres);
    await fillPlatform(database.owner.db, documents);
    const { staff } = await startSystem({ database });
    await until(
      'a snapshot',
      async () => (await staff.call('POST', '/duties/take_snapshot/run')).status === 202,
    );
    await until('its hours', async () => (await staff.get('/processing/snapshots')).items.length > 0);
    for (const path of Object.values(REQUESTS)) await p95Of(staff, path, samples);
    return staff;
  }

  const size = quick ? 5_000 : 100_000;
  const small = await openConsole(size);
  const large = await openConsole(size * 10);

  const figures: Figures = {};
  const rows: [string, number, number, number][] = [];
  for (const [name, path] of Object.entries(REQUESTS)) {
    const p95 = await inRounds(rounds, {
      small: () => p95Of(small, path, samples),
      large: () => p95Of(large, path, samples),
    });
    figures[`${name}Growth`] = p95.large / p95.small;
    rows.push([name, p95.small, p95.large, p95.large / p95.small]);
  }
  printTable(['request', `p95 ms at ${size}`, `p95 ms at ${size * 10}`, 'growth'], rows);
  return { p95Growth: Math.max(...Object.values(figures)), ...figures };
};

export default benchmark;
