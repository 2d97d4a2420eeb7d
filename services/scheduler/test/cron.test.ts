import { createLogger } from '@dpq/runtime';
import { connect, createDatabase, onCleanUp, until } from '@dpq/testing';
import { expect, test } from '@jest/globals';
import { startCron } from '../src/cron/start-cron.ts';

test('a tick that was missed is made up for once, whatever the number of replicas', async () => {
  const { owner, urls, superuserUrl } = await createDatabase();
  await owner.pool.query(`
    insert into graphile_worker._private_known_crontabs (identifier, known_since, last_execution)
    values ('nightly', now() - interval '3 days', now() - interval '3 days')`);
  const anHourAgo = new Date(Date.now() - 3_600_000);
  let runs = 0;
  const task = {
    name: 'nightly',
    schedule: `${anHourAgo.getUTCMinutes()} ${anHourAgo.getUTCHours()} * * *`,
    run: async () => ({ runs: (runs += 1) }),
  };
  for (let replica = 0; replica < 3; replica += 1) {
    const database = connect(urls.scheduler);
    startCron({ onShutdown: onCleanUp }, { database, db: database.db, log: createLogger('test', 'silent') }, [
      task,
    ]);
  }

  const inspector = connect(superuserUrl);
  const count = async (table) => (await inspector.pool.query(`select count(*) from ${table}`)).rows[0].count;
  await until(
    'all replicas to listen',
    async () =>
      (await count(`pg_stat_activity where datname = current_database() and query ilike 'listen%'`)) === 3,
  );
  await until('the tick to end', async () => runs > 0 && (await count('graphile_worker.jobs')) === 0);
  expect(runs).toBe(1);
});
