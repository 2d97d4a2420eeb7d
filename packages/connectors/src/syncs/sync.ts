import { type Db, jsonb, secondsFromNow, type SyncsTable, type Tables, type Tx, withTenant } from '@dpq/db';
import type { Viewer } from '@dpq/documents';
import { ApiError } from '@dpq/runtime';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import type { Connector } from '../connections/connector.ts';
import { cancelImport } from '../imports/finish.ts';
import { type Import, type ImportRequest, startImport } from '../imports/import.ts';

export type Sync = Selectable<SyncsTable>;

const PER_TICK = 500;

export function ownSyncs(tx: Tx, viewer: Viewer): SelectQueryBuilder<Tables, 'syncs', Sync> {
  const own = tx.selectFrom('connectors').select('id').where('ownerId', '=', viewer.id);
  return tx.selectFrom('syncs').selectAll().where('connectorId', 'in', own);
}

export function lockSync(tx: Tx, viewer: Viewer, id: string): Promise<Sync> {
  return ownSyncs(tx, viewer)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => new ApiError('NOT_FOUND', 'There is no such sync.'));
}

/** Starts an import unless the last one is still running, and sets the time of the next. */
export async function runSync(tx: Tx, sync: Sync): Promise<Import | undefined> {
  await tx
    .updateTable('syncs')
    .set({ nextRunAt: secondsFromNow(sync.intervalMinutes * 60) })
    .where('id', '=', sync.id)
    .execute();
  const connector = await tx
    .selectFrom('connectors')
    .selectAll()
    .where('id', '=', sync.connectorId)
    .executeTakeFirstOrThrow();
  return startImport(tx, connector, sync, sync.id);
}

/** Its first run starts at once. */
export async function createSync(
  tx: Tx,
  connector: Connector,
  request: ImportRequest & { intervalMinutes: number },
): Promise<Sync> {
  const { source, options, intervalMinutes } = request;
  const sync = await tx
    .insertInto('syncs')
    .values({
      tenantId: connector.tenantId,
      connectorId: connector.id,
      source: jsonb(source),
      options: jsonb(options),
      intervalMinutes,
      nextRunAt: secondsFromNow(intervalMinutes * 60),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await startImport(tx, connector, sync, sync.id);
  return sync;
}

export async function deleteSync(tx: Tx, sync: Sync): Promise<void> {
  const running = await tx
    .selectFrom('imports')
    .select('id')
    .where('syncId', '=', sync.id)
    .where('status', '=', 'running')
    .executeTakeFirst();
  if (running) await cancelImport(tx, running.id);
  await tx.deleteFrom('syncs').where('id', '=', sync.id).execute();
}

async function eachFound(
  db: Db,
  finder: string,
  act: (tx: Tx, id: string) => Promise<unknown>,
): Promise<number> {
  const { rows } = await sql<{
    id: string;
    tenantId: string;
  }>`select * from ${sql.id(finder)}(${PER_TICK})`.execute(db);
  let count = 0;
  const failures: unknown[] = [];
  for (const { id, tenantId } of rows) {
    // One that keeps failing stays first in line, and must not hold up those behind it.
    const acted = await withTenant(db, tenantId, (tx) => act(tx, id)).catch(
      (error) => void failures.push(error),
    );
    if (acted) count += 1;
  }
  if (failures.length > 0) throw failures[0];
  return count;
}

async function runIfDue(tx: Tx, id: string): Promise<Import | undefined> {
  const sync = await tx
    .selectFrom('syncs')
    .selectAll()
    .where('id', '=', id)
    .where('nextRunAt', '<=', secondsFromNow(0))
    .forNoKeyUpdate()
    .executeTakeFirst();
  return sync && runSync(tx, sync);
}

const deleteImport = (tx: Tx, id: string) => tx.deleteFrom('imports').where('id', '=', id).execute();

/** The scheduler's part: ends imports that have lost their job, starts due syncs and forgets old imports. */
export async function maintainImports(
  db: Db,
): Promise<{ cancelled: number; started: number; pruned: number }> {
  return {
    cancelled: await eachFound(db, 'stranded_imports', cancelImport),
    started: await eachFound(db, 'due_syncs', runIfDue),
    pruned: await eachFound(db, 'old_imports', deleteImport),
  };
}
