import { startSystem, type TestTenant } from '@dpq/testing';
import { type Benchmark, inRounds, percentile, printTable, progress } from '../harness/index.ts';
import { type Route, ROUTES } from './routes.ts';
import { seed } from './seed.ts';

const WARM_UP = 10;

async function p95Of(
  { path, caller, findsNothing }: Route,
  tenant: TestTenant,
  turns: number,
): Promise<number> {
  const user = caller?.(tenant) ?? tenant.admin;
  const times = [];
  let found = 0;
  for (let turn = 0; turn < WARM_UP + turns; turn += 1) {
    const start = performance.now();
    const { items = [] } = await user.get(path(turn));
    times.push(performance.now() - start);
    found += items.length;
  }
  if (found === 0 && !findsNothing) throw new Error(`${path(0)} finds nothing, so its time says nothing.`);
  return percentile(times.slice(WARM_UP), 0.95);
}

/** A tenant's lists through the API, at 10,000 documents and at 100,000. Each size has a database of its own. */
const benchmark: Benchmark = async ({ quick, rounds }) => {
  const [few, many, turns] = quick ? [1000, 10_000, 20] : [10_000, 100_000, 100];
  progress(`seeding ${few} and ${many} documents`);
  const [smallTenant, largeTenant] = [
    await seed(await startSystem(), few),
    await seed(await startSystem(), many),
  ];
  const rows = [];
  for (const [name, route] of Object.entries(ROUTES)) {
    progress(name);
    const { small, large } = await inRounds(rounds, {
      small: () => p95Of(route, smallTenant, turns),
      large: () => p95Of(route, largeTenant, turns),
    });
    rows.push({ name, small, large, growth: large / small });
  }
  printTable(['route', `p95 ms at ${few}`, `at ${many}`, 'growth'], rows.map(Object.values));
  return { p95Growth: Math.max(...rows.map(({ growth }) => growth)) };
};

export default benchmark;
