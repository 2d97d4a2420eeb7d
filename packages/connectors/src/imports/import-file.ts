import { type Tx, withTenant } from '@dpq/db';
import { type Arrival, cleanFolder, createBatch, receiveUpload, type UploadOptions } from '@dpq/documents';
import type { Sentence } from '@dpq/runtime';
import { earlierVersion, rememberArrival } from './synced-files.ts';
import { updateEntry, type EntryOutcome, type ImportContext } from './entries.ts';
import type { Entry } from './import.ts';

const STILL_BUSY: EntryOutcome = {
  status: 'skipped',
  code: 'NOT_READY',
  message: 'Its last version is still being processed. The next run takes it.' satisfies Sentence,
};

function outcomeOf({ document, deduplicated }: Arrival): EntryOutcome {
  if (!deduplicated) return { status: 'imported', documentId: document.id, code: null, message: null };
  return {
    status: 'duplicate',
    documentId: document.id,
    code: 'DUPLICATE',
    message: 'You have this file already.' satisfies Sentence,
  };
}

/** Somebody has chosen a file's subfolder, and the place of a single import. A sync gives its own to whatever comes. */
function placementOf({ options, source, syncId }: ImportContext['run'], entry: Entry): UploadOptions {
  const place = { ...options, folder: cleanFolder(`${options.folder ?? ''}/${entry.folder}`) };
  if (!syncId) return place;
  const isAtTop = cleanFolder(entry.folder) === cleanFolder(source.path);
  return { ...place, presets: isAtTop ? ['folder', 'tags'] : ['tags'] };
}

/** The files go into a batch, so that their processing is reported once and not file by file. */
async function openBatchId(tx: Tx, { run, owner, driveName }: ImportContext): Promise<string> {
  const open = await tx
    .selectFrom('imports')
    .innerJoin('batches', 'batches.id', 'imports.batchId')
    .select('batches.id')
    .where('imports.id', '=', run.id)
    .where('closedAt', 'is', null)
    .executeTakeFirst();
  if (open) return open.id;
  const { id } = await createBatch(tx, owner, { kind: 'upload', name: driveName });
  // Throws, and so takes the batch back, if the import was cancelled meanwhile.
  await tx
    .updateTable('imports')
    .set({ batchId: id })
    .where('id', '=', run.id)
    .where('status', '=', 'running')
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Brings one file in as an upload would. The document and the entry commit together, so a crash doubles nothing. */
export async function importFile(work: ImportContext, entry: Entry): Promise<void> {
  const { run, owner, drive, intake, checkpoint } = work;
  const { item } = entry;
  const { earlier, batchId } = await withTenant(intake.db, run.tenantId, async (tx) => ({
    earlier: await earlierVersion(tx, run, owner, item),
    batchId: await openBatchId(tx, work),
  }));
  if (earlier === 'busy') return checkpoint((tx) => updateEntry(tx, entry, STILL_BUSY));

  // A new version keeps what people have since made of the document's folder and tags.
  const placement = earlier ? { versionOf: earlier.id } : placementOf(run, entry);
  await receiveUpload(intake, owner, {
    options: { ...placement, batchId, source: 'drive', sourceName: work.driveName },
    size: item.size,
    open: async () => ({ fileName: item.name.replaceAll('/', '∕'), bytes: await drive.download(item) }),
    commit: (record) =>
      checkpoint(async (tx) => {
        const arrival = await record(tx);
        await updateEntry(tx, entry, outcomeOf(arrival));
        await rememberArrival(tx, run, item, arrival.document);
      }),
  });
}
