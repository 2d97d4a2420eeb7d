import { sql } from 'kysely';
import type { Db } from './connection.ts';
import { inTenantShare, type Tx } from './tenant-transaction.ts';

/** A cancellation that arrives between two statements is lost, so it is sent until the work has ended. */
const CANCEL_EVERY_MS = 100;

export interface Interruption {
  tenantId: string | undefined;
  /** For each statement. One that takes longer fails with an error that `isQueryCancelled` knows. */
  timeoutSeconds: number;
  /** Cancels the running statement and rolls back. The transaction then throws the signal's reason. */
  signal: AbortSignal;
}

async function cancellingOnAbort<T>(
  db: Db,
  pid: number,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  let timer: NodeJS.Timeout | undefined;
  let cancelling: Promise<unknown> | undefined;
  const cancel = (): void => {
    cancelling ??= sql`select pg_cancel_backend(${pid})`
      .execute(db)
      .catch(() => undefined)
      .finally(() => (cancelling = undefined));
  };
  const onAbort = (): void => {
    timer = setInterval(cancel, CANCEL_EVERY_MS);
    cancel();
  };
  signal.addEventListener('abort', onAbort);
  try {
    return await work();
  } finally {
    signal.removeEventListener('abort', onAbort);
    clearInterval(timer);
    // The connection is kept until then, or the cancellation could hit the query of its next user.
    await cancelling;
    signal.throwIfAborted();
  }
}

/** A transaction for a read that somebody waits for: it has a time limit, and stops when they leave. */
export function interruptibleTransaction<T>(
  db: Db,
  { tenantId, timeoutSeconds, signal }: Interruption,
  work: (tx: Tx) => Promise<T>,
): Promise<T> {
  async function limited(tx: Tx): Promise<T> {
    // The driver's own process id would be the pooler's invention behind PgBouncer.
    const { rows } = await sql<{ pid: number }>`
      select pg_backend_pid() as pid, set_config('dpq.tenant_id', ${tenantId ?? ''}, true),
        set_config('statement_timeout', ${String(Math.ceil(timeoutSeconds * 1000))}, true)
    `.execute(tx);
    return cancellingOnAbort(db, rows[0]!.pid, signal, () => work(tx));
  }
  return inTenantShare(db, tenantId, limited, signal);
}
