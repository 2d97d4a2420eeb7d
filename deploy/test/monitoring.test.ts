import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';
import { fetchPromtool, outputOf, randomWord, sharedSystem, temporaryFolder } from '@dpq/testing';
import { expect, test } from '@jest/globals';
import { parse, parseAllDocuments } from 'yaml';

const read = (file) => readFileSync(join(PROJECT_ROOT, 'deploy', file), 'utf8');
const promtool = (...args) =>
  outputOf([fetchPromtool(), ...args], { cwd: join(PROJECT_ROOT, 'deploy/prometheus') });

const QUERIES = [
  ...JSON.parse(read('grafana/dashboard.json')).panels.flatMap(({ targets }) =>
    targets.map(({ expr }) => expr.replaceAll('$__rate_interval', '5m')),
  ),
  ...parseAllDocuments(read('kubernetes/base/autoscaling.yaml')).map(
    (scaler) => scaler.toJS().spec.triggers[0].metadata.query,
  ),
  ...parse(read('prometheus/rules.yaml')).groups.flatMap(({ rules }) => rules.map(({ expr }) => expr)),
];

test('the rules page when the database or the scheduler is gone, and not otherwise', async () => {
  expect(await promtool('check', 'rules', 'rules.yaml')).toContain('SUCCESS');
  expect(await promtool('test', 'rules', 'rules.test.yaml')).toContain('SUCCESS');
});

test('every query of the dashboard and the autoscalers is valid PromQL', async () => {
  const file = join(temporaryFolder(), 'queries.yaml');
  const rules = QUERIES.map((expr, index) => ({ record: `query_${index}`, expr }));
  writeFileSync(file, JSON.stringify({ groups: [{ name: 'queries', rules }] }));
  expect(await promtool('check', 'rules', file)).toContain(`${QUERIES.length} rules found`);
});

test('every metric that they name is one that a service exposes', async () => {
  const system = await sharedSystem();
  const { admin } = await system.createTenant();
  await admin.ingest('note.txt', randomWord());
  const pages = await Promise.all(
    Object.values(system.opsUrls).map(async (url) => (await fetch(`${url}/metrics`)).text()),
  );
  const exposed = [...pages.join('\n').matchAll(/^# TYPE (\w+) (\w+)$/gm)].flatMap(([, name, type]) =>
    type === 'histogram' ? ['bucket', 'count', 'sum'].map((series) => `${name}_${series}`) : [name],
  );

  const named = new Set(QUERIES.join(' ').match(/\b(dpq|process)_\w+/g));
  expect(named.size).toBeGreaterThan(15);
  expect([...named].filter((name) => !exposed.includes(name))).toEqual([]);
});
