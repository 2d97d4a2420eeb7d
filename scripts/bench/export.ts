import { setTimeout as sleep } from 'node:timers/promises';
import { startSystem, type System, type TestTenant, textPdf, until } from '@dpq/testing';
import { sql } from 'kysely';
import { type Benchmark, median, printTable, progress } from './harness/index.ts';
import { NOTHING_LEFT_TO_DO } from './harness/seeding.ts';

const FORMATS = ['jsonl', 'parquet', 'csv'];
const ITEMS = Array.from(
  { length: 5 },
  (_, index) => `Part ${index}            2            10.00            20.00`,
);
const INVOICE = [
  'Acme Tools Ltd',
  'Invoice number: AT-2041',
  'Invoice date: 14 March 2025',
  'Item            Qty            Price            Amount',
  ...ITEMS,
  'Subtotal: 100.00',
  'VAT: 20.00',
  'Total: GBP 120.00',
].join('\n');

/** A tenant with one invoice that was really read, and copies of its rows. */
async function seed(system: System, size: number): Promise<TestTenant> {
  const tenant = await system.createTenant();
  const { id } = await tenant.admin.ingest('invoice.pdf', textPdf(INVOICE));
  await until(
    'fields',
    async () => (await tenant.admin.call('GET', `/documents/${id}/fields`)).status === 200,
  );
  const { columns, values, afterwards } = NOTHING_LEFT_TO_DO;
  await sql`
    with series as (
      insert into document_series (id, tenant_id)
      select gen_random_uuid(), ${tenant.id} from generate_series(2, ${size}::int) returning id
    ), copies as (
      insert into documents (
        id, series_id, tenant_id, uploader_id, owner_id, file_name, title, size, sha256, storage_key, status, scan_verdict
        ${sql.raw(columns)})
      select s.id, s.id, tenant_id, uploader_id, owner_id, s.id || '.pdf', title, size, s.id, storage_key, status, scan_verdict
        ${sql.raw(values)}
      from series s, documents where documents.id = ${id} returning id
    )
    insert into invoices (document_id, tenant_id, content, sha256, reader)
    select c.id, tenant_id, content, c.id, reader from copies c, invoices where document_id = ${id}
  `.execute(system.db);
  await sql.raw(afterwards).execute(system.db);
  await sql`analyze documents, invoices`.execute(system.db);
  return tenant;
}

async function residentMegabytes(system: System): Promise<number> {
  const metrics = await (await fetch(`${system.opsUrls['extract-worker']}/metrics`)).text();
  return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6;
}

async function measure(system: System, { admin }: TestTenant, format: string, size: number) {
  const start = performance.now();
  let state = await admin.post('/exports', { format });
  let peak = 0;
  while (state.status === 'queued') {
    peak = Math.max(peak, await residentMegabytes(system));
    await sleep(100);
    state = await admin.get(`/exports/${state.id}`);
  }
  if (state.rowCount !== size) throw new Error(`The export holds ${state.rowCount} of ${size} invoices.`);
  return { peak, rate: size / ((performance.now() - start) / 1000) };
}

/** The worker's peak memory while it exports 100,000 invoices, against 10,000. */
const benchmark: Benchmark = async ({ quick, rounds }) => {
  const system = await startSystem({});
  const rows: [format: string, size: number, peak: number, rate: number][] = [];
  const sizes = quick ? [2000, 20_000] : [10_000, 100_000];
  // The small size goes first: a process does not give back all the memory that it once had.
  for (const size of sizes) {
    progress(`seeding ${size} invoices`);
    const tenant = await seed(system, size);
    for (const format of FORMATS) {
      const runs = [];
      for (let round = 0; round < rounds; round += 1) runs.push(await measure(system, tenant, format, size));
      rows.push([format, size, median(runs.map((run) => run.peak)), median(runs.map((run) => run.rate))]);
    }
  }
  printTable(['format', 'invoices', 'peak MB', 'invoices/s'], rows);
  const [small, large] = sizes.map((size) =>
    Math.max(...rows.filter((row) => row[1] === size).map((row) => row[2])),
  );
  return { memoryGrowth: large! / small! };
};

export default benchmark;
