import { rm } from 'node:fs/promises';
import { setTenantLimits } from '@dpq/queue';
import {
  ApiClient,
  createBucket,
  startReplica,
  startS3,
  startSystem,
  type System,
  temporaryFolder,
} from '@dpq/testing';
import { type Benchmark, inRounds, printTable, rounded } from '../harness/index.ts';
import { watchMemory } from '../harness/memory.ts';
import { ROUTES } from './routes.ts';

const AT_ONCE = 10;

/** An empty store, and the way to free its gigabytes before the next measurement. */
type OpenStore = () => Promise<{ env: Record<string, string>; remove(): Promise<void> }>;

const STORES: Record<string, OpenStore> = {
  async disk() {
    const folder = temporaryFolder('bench');
    return { env: { DPQ_STORAGE_DIR: folder }, remove: () => rm(folder, { recursive: true }) };
  },
  async s3() {
    const server = await startS3();
    const remove = (): Promise<void> => server.stop().then(() => rm(server.folder, { recursive: true }));
    return { env: (await createBucket(server)).env, remove };
  },
};

/** Uses a fresh upload-api, since memory that an earlier measurement left resident would hide growth. */
async function measure(
  system: System,
  openStore: OpenStore,
  upload: (typeof ROUTES)[string],
  mebibytes: number,
): Promise<number> {
  const tenant = await system.createTenant();
  // Nothing is scanned: the workers do not know this store.
  await setTenantLimits(system.db, tenant.id, ['scan'], { paused: true });
  const store = await openStore();
  const replica = await startReplica(system, store.env);
  const client = new ApiClient(replica.url, tenant.admin.token);

  const { growthMb: growth } = await watchMemory(replica.pid!, () =>
    Promise.all(Array.from({ length: AT_ONCE }, () => upload(client, mebibytes))),
  );
  const { items } = await client.get('/documents', { status: 'PROCESSING' });
  const whole = items.filter(({ size }: { size: number }) => size === mebibytes * 1024 * 1024);
  if (whole.length !== AT_ONCE) throw new Error(`Only ${whole.length} of ${AT_ONCE} files arrived whole.`);
  await replica.stop();
  await store.remove();
  return growth;
}

/** The growth of upload-api's memory under ten large uploads at once. A figure is that of the worst route. */
const benchmark: Benchmark = async ({ quick, rounds, wants }) => {
  const mebibytes = quick ? 20 : 100;
  const system = await startSystem();
  const figures: Record<string, number> = {};
  const rows = [];
  for (const [store, figure] of [
    ['disk', 'rssGrowthDiskMb'],
    ['s3', 'rssGrowthS3Mb'],
  ] as const) {
    if (!wants(figure, 'rssGrowthMb')) continue;
    const routes = Object.entries(ROUTES).map(
      ([route, upload]) => [route, () => measure(system, STORES[store]!, upload, mebibytes)] as const,
    );
    const growths = Object.values(await inRounds(rounds, Object.fromEntries(routes)));
    rows.push([store, ...growths]);
    figures[figure] = rounded(Math.max(...growths));
  }
  printTable([`MB of growth, ${AT_ONCE} × ${mebibytes} MiB`, ...Object.keys(ROUTES)], rows);
  return { ...figures, rssGrowthMb: Math.max(...Object.values(figures)) };
};

export default benchmark;
