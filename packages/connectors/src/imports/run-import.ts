import { type ProviderName, type Tx, withTenant } from '@dpq/db';
import type { Intake } from '@dpq/documents';
import { defineHandler, DELIVERY_RETRY, type Handler, type JobContext } from '@dpq/queue';
import { ProcessingError } from '@dpq/runtime';
import type { Drives } from '../connections/connector.ts';
import { Drive } from '../connections/drive.ts';
import { rememberRevisions } from './synced-files.ts';
import { nextEntry, updateEntry, type ImportContext } from './entries.ts';
import { finishImport } from './finish.ts';
import { type Entry, type Import, importJob } from './import.ts';
import { importFile } from './import-file.ts';
import { addSource, isSource, listNextPage } from './list-folder.ts';
import { ownerOf } from './owner.ts';
import { resultOf } from './report.ts';
import { classifyError } from './classify-error.ts';

/** After this many entries or this long, the job gives its slot back and its deadline starts anew. */
const BATCH_ENTRIES = 25;
const BATCH_MS = 15_000;
const TRIES_PER_ENTRY = 3;

type Context = JobContext<{ importId: string }>;
type Dependencies = Drives & { intake: Intake };

async function prepare(
  deps: Dependencies,
  { job, payload, signal, checkpoint }: Context,
): Promise<ImportContext | undefined> {
  return withTenant(deps.db, job.tenantId, async (tx) => {
    const run = await tx
      .selectFrom('imports')
      .selectAll()
      .where('id', '=', payload.importId)
      .executeTakeFirst();
    if (run?.status !== 'running') return undefined;
    const owner = await ownerOf(tx, run);
    const connector = await tx
      .selectFrom('connectors')
      .selectAll()
      .where('id', '=', run.connectorId)
      .executeTakeFirst();
    if (owner.disabledAt || !connector) {
      throw new ProcessingError('INVALID_JOB', 'Its owner was disabled or its connector removed.');
    }
    if (!deps.providers[run.provider]) {
      throw new ProcessingError('UPSTREAM_FAILED', `The worker has no app registered with ${run.provider}.`);
    }
    return {
      run,
      owner,
      drive: new Drive(deps, connector, signal),
      driveName: connector.name,
      intake: deps.intake,
      checkpoint,
    };
  });
}

/** Deals with one entry. What goes wrong with that entry alone is recorded on it; the rest is thrown. */
async function processEntry(work: ImportContext, entry: Entry, signal: AbortSignal): Promise<void> {
  const { run, drive, checkpoint } = work;
  try {
    await (entry.item.kind === 'folder' ? listNextPage(work, entry) : importFile(work, entry));
  } catch (error) {
    signal.throwIfAborted();
    const errorClass = classifyError(error);
    if (errorClass.kind === 'wait' || errorClass.kind === 'fatal') throw error;
    const { code, message } = errorClass;
    // A page token can expire while the import waits. Listing from the start again adds nothing twice.
    const hasStaleCursor = errorClass.kind === 'refused' && entry.cursor !== null;
    if (errorClass.kind === 'transient' || hasStaleCursor) {
      // If the drive fails at this too, it is down as a whole, and no entry is to blame.
      await drive.list(drive.root.id);
      const tries = entry.tries + 1;
      const status = tries < TRIES_PER_ENTRY ? 'pending' : 'failed';
      const cursor = hasStaleCursor ? null : entry.cursor;
      await checkpoint((tx) => updateEntry(tx, entry, { status, tries, cursor, code, message }));
    } else if (entry.item.kind === 'folder' && isSource(run, entry)) {
      throw error;
    } else {
      await checkpoint(async (tx) => {
        await updateEntry(tx, entry, { status: errorClass.status, code, message });
        if (errorClass.status === 'skipped') await rememberRevisions(tx, run, [entry.item]);
      });
    }
  }
}

/** Says whether the import is complete. */
async function runBatch(work: ImportContext, { signal, advance }: Context): Promise<boolean> {
  const { run, intake } = work;
  const read = <T>(query: (tx: Tx) => Promise<T>): Promise<T> => withTenant(intake.db, run.tenantId, query);
  const endsAt = performance.now() + BATCH_MS;
  const hasBegun = await read((tx) =>
    tx.selectFrom('importEntries').select('id').where('importId', '=', run.id).limit(1).executeTakeFirst(),
  );
  if (!hasBegun) await addSource(work);

  for (let taken = 0; taken < BATCH_ENTRIES && performance.now() < endsAt; taken += 1) {
    const entry = await read((tx) => nextEntry(tx, run));
    if (!entry) return true;
    await processEntry(work, entry, signal);
    advance();
  }
  return false;
}

function pause(
  { snooze, payload }: Context,
  waitingFor: Import['waitingFor'],
  delayMs: number,
): Promise<void> {
  return snooze(delayMs, (tx) =>
    tx.updateTable('imports').set({ waitingFor }).where('id', '=', payload.importId).execute(),
  );
}

/** The one import routine, as the handler of `import_<provider>`. */
export function importHandler(deps: Dependencies, provider: ProviderName): Handler {
  return defineHandler(importJob(provider), {
    retry: DELIVERY_RETRY,
    onDead: (tx, job, failure) => finishImport(tx, job.payload.importId, { status: 'failed', failure }),

    async run(context) {
      const work = await prepare(deps, context);
      if (!work) return;
      try {
        if (!(await runBatch(work, context))) return await pause(context, null, 0);
      } catch (error) {
        const errorClass = classifyError(error);
        if (errorClass.kind !== 'wait') throw error;
        return pause(context, errorClass.waitingFor, errorClass.delayMs);
      }
      await context.complete(async (tx) => {
        await finishImport(tx, work.run.id, { status: 'done' });
        return resultOf(tx, work.run.id);
      });
    },
  });
}
