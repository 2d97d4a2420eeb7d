import type { Query } from '@tanstack/react-query';
import { queryClient } from '../../shared/api/query-client.ts';
import { pause } from './pause.ts';

const PAUSE_MS = 700;
const DOCUMENT_IN_KEY = /"documentId":"([\w-]+)"/;

/** Stands for whatever may have been missed while the stream was closed. */
export const EVERYTHING = '*';
/** Stands for access that may have been lost. It also reloads what is too costly to reload at every change. */
export const ACCESS = 'access';

let changed = new Set<string>();
let isReloading = false;

function isTouchedBy(ids: Set<string>, { meta, queryHash }: Query): boolean {
  if (meta?.isLive === false) return meta.showsContent === true && ids.has(ACCESS);
  const documentId = DOCUMENT_IN_KEY.exec(queryHash)?.[1];
  return !documentId || ids.has(documentId) || ids.has(EVERYTHING);
}

async function reloadChanged(): Promise<void> {
  isReloading = true;
  while (changed.size > 0) {
    // Drawing the list again and again would slow a bulk action down.
    while (queryClient.isMutating() > 0) await pause(PAUSE_MS);
    const ids = changed;
    changed = new Set();
    const predicate = (query: Query): boolean => isTouchedBy(ids, query);
    // A request under way may have been answered before the change, and a first one cannot be restarted.
    await queryClient.refetchQueries({ predicate, fetchStatus: 'fetching' }, { cancelRefetch: false });
    await queryClient.invalidateQueries({ predicate });
    await pause(PAUSE_MS);
  }
  isReloading = false;
}

/** Reloads the lists on screen and what is shown about `id`. A burst of changes shares one reload. */
export function reloadAfterChange(id: string): void {
  changed.add(id);
  if (!isReloading) void reloadChanged();
}
