import { setTimeout as sleep } from 'node:timers/promises';
import { startSystem } from '@dpq/testing';
import {
  type Benchmark,
  type Figures,
  median,
  percentile,
  printTable,
  progress,
  rounded,
} from '../harness/index.ts';
import { prepareLoads } from './loads.ts';
import { openQuietTenant, REQUEST_KINDS, type RequestKind } from './quiet-tenant.ts';

/** The two measurements that are no tenant's load: the one that ratios refer to, and the one that shows their floor. */
const CONTROLS = ['alone', 'busyCore'];

/** How much slower a quiet tenant's requests get while another tenant does each of the things that could stop it. */
const benchmark: Benchmark = async ({ quick, rounds, wants }) => {
  const system = await startSystem({ env: { DPQ_WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32' } });
  let errors = 0;
  const onError = (error: unknown): void => {
    errors += 1;
    progress(`error: ${String(error)}`);
  };
  const measure = await openQuietTenant(system, onError);
  const all = await prepareLoads(system, quick ? 20_000 : 200_000, onError);
  const loads = Object.entries(all).filter(
    ([name]) => name === 'alone' || wants('p95VsAlone', `${name}VsAlone`),
  );
  const seconds = quick ? 3 : 6;
  await measure(seconds); // Warms the caches.

  const p95s = new Map(loads.map(([name]) => [name, [] as Record<RequestKind, number>[]]));
  for (let round = 1; round <= rounds; round += 1) {
    for (const [name, start] of loads) {
      const stop = await start();
      const samples = await measure(seconds);
      await stop();
      const p95 = Object.fromEntries(
        REQUEST_KINDS.map((kind) => [kind, rounded(percentile(samples[kind], 0.95))]),
      );
      p95s.get(name)!.push(p95 as Record<RequestKind, number>);
      progress(`round ${round}: ${name} ${JSON.stringify(p95)} from ${samples.upload.length} uploads`);
      // Lets the system clear up after the load, so that the next measurement does not pay for it.
      await sleep(500);
    }
  }

  const p95Of = (name: string, kind: RequestKind): number =>
    median(p95s.get(name)!.map((round) => round[kind]));
  const ratioOf = (name: string): number =>
    Math.max(...REQUEST_KINDS.map((kind) => p95Of(name, kind) / p95Of('alone', kind)));
  const names = [...p95s.keys()];
  printTable(
    ['beside', ...REQUEST_KINDS.map((kind) => `${kind} p95 ms`), 'worst ratio'],
    names.map((name) => [name, ...REQUEST_KINDS.map((kind) => p95Of(name, kind)), ratioOf(name)]),
  );
  const figures: Figures = Object.fromEntries(
    names.slice(1).map((name) => [`${name}VsAlone`, ratioOf(name)]),
  );
  const ratios = names.filter((name) => !CONTROLS.includes(name)).map(ratioOf);
  return { ...(ratios.length > 0 && { p95VsAlone: Math.max(...ratios) }), ...figures, errors };
};

export default benchmark;
