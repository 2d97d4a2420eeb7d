import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Job, PgBoss } from 'pg-boss';
import { backlogRows, type Contender, SLOTS, TENANT_CAP, WRITE_RESULT } from '../contender.ts';

const QUEUE = 'bench';
const INSERT_BATCH = 10_000;

const start = (connectionString: string): Promise<PgBoss> =>
  new PgBoss({ connectionString, schedule: false }).start();

type BenchJob = Job<{ tenant: string }>;

const load: Contender['load'] = async ({ ownerUrl }, backlog) => {
  const boss = await start(ownerUrl);
  await boss.createQueue(QUEUE);
  const { rows } = await boss.getDb().executeSql(`select tenant from ${backlogRows(backlog)}`);
  const jobs = (rows as { tenant: string }[]).map(({ tenant }) => ({
    data: { tenant },
    group: { id: tenant },
  }));
  for (let from = 0; from < jobs.length; from += INSERT_BATCH) {
    await boss.insert(QUEUE, jobs.slice(from, from + INSERT_BATCH));
  }
  await boss.stop({ graceful: false });
};

/** Has pg-boss keep its statements prepared, as DPQ does. */
const preparing = (client: pg.Pool | pg.PoolClient) => ({
  executeSql: (text: string, values: unknown[] = []) =>
    client.query({ name: hash('md5', text), text, values }),
});

/**
 * Hands fetched jobs to `run` without a pause. pg-boss's own worker does not prepare its statements, and two or four
 * such loops that share the slots are slower than one.
 */
async function fetchForEver(boss: PgBoss, pool: pg.Pool, run: (jobs: BenchJob[]) => unknown): Promise<never> {
  const options = { batchSize: SLOTS, groupConcurrency: TENANT_CAP, db: preparing(pool) };
  for (;;) {
    const jobs = await boss.fetch<BenchJob['data']>(QUEUE, options);
    await (jobs.length > 0 ? run(jobs) : sleep(1));
  }
}

export const pgBoss: Contender = {
  load,
  async work({ ownerUrl }, work) {
    const boss = await start(ownerUrl);
    const pool = new pg.Pool({ connectionString: ownerUrl });
    await fetchForEver(boss, pool, async (jobs) => {
      await Promise.all(jobs.map(async (job) => work(job.data.tenant)));
      await boss.complete(
        QUEUE,
        jobs.map((job) => job.id),
        undefined,
        { db: preparing(pool) },
      );
    });
  },
};

/** Writes the jobs' results and completes them in one transaction. */
async function completeWriting(boss: PgBoss, pool: pg.Pool, jobs: BenchJob[]): Promise<void> {
  const client = await pool.connect();
  const db = preparing(client);
  await client.query('begin');
  for (const job of jobs) await db.executeSql(WRITE_RESULT, [job.id, job.data.tenant]);
  await boss.complete(
    QUEUE,
    jobs.map((job) => job.id),
    undefined,
    { db },
  );
  await client.query('commit');
  client.release();
}

const writingInGroupsOf = (size: number): Contender => ({
  load,
  async work({ ownerUrl }, work) {
    const boss = await start(ownerUrl);
    const pool = new pg.Pool({ connectionString: ownerUrl });
    async function run(group: BenchJob[]): Promise<void> {
      await completeWriting(boss, pool, group);
      for (const job of group) await work(job.data.tenant);
    }
    await fetchForEver(boss, pool, (jobs) =>
      Promise.all([...Map.groupBy(jobs, (_job, index) => Math.floor(index / size)).values()].map(run)),
    );
  },
});

export const pgBossWriting: Contender = writingInGroupsOf(1);

/** A whole batch shares a transaction, so one job that fails takes back the results of the others. */
export const pgBossWritingBatched: Contender = writingInGroupsOf(SLOTS);
