import type { Document } from '../document.ts';
import type { ChangeFeed, DocumentState } from './change-feed.ts';

export interface Wait {
  document: Pick<Document, 'id' | 'tenantId' | 'seriesId'>;
  memberId: string;
  isDone(state: DocumentState): boolean;
  timeoutMs: number;
  signal: AbortSignal;
}

/**
 * Waits without a query of its own. It ends when the document is done or gone, when the member may have lost
 * access to it, when the time is up or when `signal` aborts. The caller reads the document again to learn which.
 */
export function waitForDocument(
  feed: ChangeFeed,
  { document, memberId, isDone, timeoutMs, signal }: Wait,
): Promise<void> {
  if (signal.aborted) return Promise.resolve();
  const { promise, resolve } = Promise.withResolvers<void>();
  const end = (): void => resolve();
  let isFirst = true;
  const unsubscribe = feed.subscribe({
    tenantId: document.tenantId,
    documentId: document.id,
    onChanges({ documents, accessOfMembers, accessToSeries }) {
      const state = documents.get(document.id);
      if (state ? isDone(state) : isFirst) end();
      if (accessOfMembers.has(memberId) || accessToSeries.has(document.seriesId)) end();
      isFirst = false;
    },
  });
  const timer = setTimeout(end, timeoutMs);
  signal.addEventListener('abort', end);
  return promise.finally(() => {
    unsubscribe();
    clearTimeout(timer);
    signal.removeEventListener('abort', end);
  });
}
