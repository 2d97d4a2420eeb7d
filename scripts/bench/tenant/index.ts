import { startSystem, type TestTenant } from '@dpq/testing';
import { type Benchmark, median, percentile, printTable, progress } from '../harness/index.ts';
import { type Route, ROUTES } from './routes.ts';
import { seed } from './seed.ts';

const WARM_UP = 5;

/** Each request goes to one tenant and then to the other, so that a slow spell hits them alike. */
async function timesOf(route: Route, tenants: TestTenant[], turns: number): Promise<number[][]> {
  const samples = tenants.map((tenant) => ({ tenant, times: [] as number[], found: 0 }));
  for (let turn = 0; turn < WARM_UP + turns; turn += 1) {
    for (const sample of samples) {
      const start = performance.now();
      const { items = [] } = await (route.caller?.(sample.tenant) ?? sample.tenant.admin).get(
        route.path(turn),
      );
      sample.times.push(performance.now() - start);
      sample.found += items.length;
    }
  }
  if (!route.findsNothing && samples.some(({ found }) => found === 0))
    throw new Error(`${route.path(0)} finds nothing, so its time says nothing.`);
  return samples.map(({ times }) => times.slice(WARM_UP));
}

/** A tenant's lists through the API, at 10,000 documents and at 100,000. Each size has a database of its own. */
const benchmark: Benchmark = async ({ quick, rounds }) => {
  const [few, many, turns] = quick ? [1000, 10_000, 20] : [10_000, 100_000, 40];
  progress(`seeding ${few} and ${many} documents`);
  const tenants = [await seed(await startSystem(), few), await seed(await startSystem(), many)];
  const rows: { name: string; small: number; large: number; growth: number; medianGrowth: number }[] = [];
  for (const [name, route] of Object.entries(ROUTES)) {
    progress(name);
    const [smallTimes, largeTimes] = (await timesOf(route, tenants, turns * rounds)) as [number[], number[]];
    const [small, large] = [percentile(smallTimes, 0.95), percentile(largeTimes, 0.95)];
    rows.push({
      name,
      small,
      large,
      growth: large / small,
      medianGrowth: median(largeTimes) / median(smallTimes),
    });
  }
  printTable(['route', `p95 ms at ${few}`, `at ${many}`, 'growth', 'of the median'], rows.map(Object.values));
  const worstOf = (prefix: string): number =>
    Math.max(...rows.filter(({ name }) => name.startsWith(prefix)).map(({ growth }) => growth));
  return { p95Growth: worstOf(''), fieldGrowth: worstOf('field:'), memberGrowth: worstOf('member:') };
};

export default benchmark;
