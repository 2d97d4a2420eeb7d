import { countPagesJob, lockDocument, updateDocument } from '@dpq/documents';
import { defineHandler, type Handler } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';
import { WHILE_A_CALLER_WAITS } from '../retry-policies.ts';
import { openSource } from './work.ts';

export function countPages(deps: Dependencies): Handler {
  return defineHandler(countPagesJob, {
    retry: WHILE_A_CALLER_WAITS,

    async run({ payload: { documentId }, signal, checkpoint, complete }) {
      const document = await checkpoint((tx) => lockDocument(tx, documentId));
      if (!document) return;
      const file = await openSource(deps, document, signal);
      const { pageCount } = await deps.sandbox.parse({ ...file, pages: [1, 1] }, signal);
      await complete(async (tx) => {
        if (await lockDocument(tx, documentId)) await updateDocument(tx, document, { pageCount });
        return { pageCount };
      });
    },
  });
}
