import type { Tx } from '@dpq/db';
import { isChosen, sameName, segmentsOf } from '../connections/drive.ts';
import { NOT_THERE } from '../providers/http.ts';
import { changedSinceLastSync } from './synced-files.ts';
import { addEntries, updateEntry, type ImportContext } from './entries.ts';
import type { Entry, Import } from './import.ts';

/** A name may hold a slash on some drives, which must not make it two folders here. */
const pathOf = ({ folder, item }: Entry): string =>
  segmentsOf(`${folder}/${item.name.replaceAll('/', '∕')}`).join('/');

/** Makes the import's first entry: the file or folder that its source names. */
export async function addSource({ run, drive, checkpoint }: ImportContext): Promise<void> {
  const { path, folderId } = run.source;
  const segments = segmentsOf(path);
  const item = folderId
    ? ({ id: folderId, name: segments.at(-1) ?? '', kind: 'folder' } as const)
    : await drive.find(path);
  await checkpoint(async (tx) =>
    addEntries(tx, run, segments.slice(0, -1).join('/'), await changedSinceLastSync(tx, run, [item])),
  );
}

export function isSource(run: Import, entry: Entry): boolean {
  return sameName(pathOf(entry), segmentsOf(run.source.path).join('/'));
}

async function reportMissing(tx: Tx, run: Import, folder: string, choices: string[]): Promise<void> {
  const found = await tx
    .selectFrom('importEntries')
    .select('item')
    .where('importId', '=', run.id)
    .where('folder', '=', folder)
    .execute();
  const missing = choices.filter((choice) => !found.some(({ item }) => isChosen(item, choice)));
  const items = missing.map((name) => ({ id: `missing:${name}`, name, kind: 'file' }) as const);
  await addEntries(tx, run, folder, items, {
    status: 'failed',
    code: 'UPSTREAM_REJECTED',
    message: NOT_THERE,
  });
}

/** Lists one page of a folder, and saves its entries together with the cursor of the next page. */
export async function listNextPage({ run, drive, checkpoint }: ImportContext, entry: Entry): Promise<void> {
  const { items, cursor } = await drive.list(entry.remoteId, entry.cursor);
  const choices = isSource(run, entry) ? run.source.files : undefined;
  const wanted = choices ? items.filter((item) => choices.some((choice) => isChosen(item, choice))) : items;
  await checkpoint(async (tx) => {
    await addEntries(tx, run, pathOf(entry), await changedSinceLastSync(tx, run, wanted));
    await updateEntry(tx, entry, { cursor, status: cursor ? 'pending' : 'listed' });
    if (choices && !cursor) await reportMissing(tx, run, pathOf(entry), choices);
  });
}
