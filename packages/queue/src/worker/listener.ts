import type { Logger } from '@dpq/runtime';
import pg from 'pg';
import { type Loop, startLoop } from './loop.ts';

const RECONNECT_MS = 1000;
const CONNECTED_PAUSE_MS = 3_600_000;

/** A pooler invents the process id that it gives its clients, since they have no backend of their own. */
async function isPooled(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]!.pid !== Reflect.get(client, 'processID');
}

/**
 * Passes on the queue's notifications: a lane that has new work, or the id of a worker with a cancelled job.
 * They only save waiting for the next poll, so failures here are quiet.
 */
export function startListener(
  pool: pg.Pool,
  log: Logger,
  onHint: (hint: string) => void,
): Pick<Loop, 'stop'> {
  let client: pg.Client | undefined;

  async function listen(): Promise<void> {
    client = new pg.Client(pool.options);
    client.on('error', () => undefined);
    client.on('notification', ({ payload }) => onHint(payload ?? ''));
    await client.connect();
    if (await isPooled(client)) {
      log.info('the database is behind a pooler, so jobs are found by polling');
      return client.end();
    }
    await client.query('listen dpq_jobs');
    client.once('error', () => loop.wake());
  }

  const loop = startLoop(async () => {
    await client?.end();
    return listen().then(
      () => CONNECTED_PAUSE_MS,
      () => RECONNECT_MS,
    );
  });

  return {
    async stop() {
      await loop.stop();
      await client?.end();
    },
  };
}
