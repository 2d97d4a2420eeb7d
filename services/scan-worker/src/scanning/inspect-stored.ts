import { withTenant } from '@dpq/db';
import { DamagedFileError, type Document, inspectStoredJob, readOriginal } from '@dpq/documents';
import { mayHoldOfficeFile } from '@dpq/extraction';
import { defineHandler, DELIVERY_RETRY, type Handler } from '@dpq/queue';
import { ProcessingError } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';

async function holdsLockedOffice(
  deps: Dependencies,
  document: Document,
  signal: AbortSignal,
): Promise<boolean> {
  if (!mayHoldOfficeFile(document.mediaType)) return false;
  const bytes = await readOriginal(deps, document, signal);
  return deps.sandbox.holdsLockedOffice({ bytes, fileName: document.fileName }, signal);
}

/** Marks a document whose clean verdict left out an Office file with a password. It stays downloadable. */
export function inspectStored(deps: Dependencies): Handler {
  return defineHandler(inspectStoredJob, {
    retry: DELIVERY_RETRY,
    async run({ job, payload: { documentId }, signal, complete }) {
      const document = await withTenant(deps.db, job.tenantId, (tx) =>
        tx.selectFrom('documents').selectAll().where('id', '=', documentId).executeTakeFirst(),
      );
      if (document?.unscannedContent !== null) return;
      const unscannedContent = await holdsLockedOffice(deps, document, signal).catch((error: unknown) => {
        // A damaged file is looked at once it has been repaired. One beyond a limit cannot be vouched for.
        if (error instanceof DamagedFileError) return null;
        if (error instanceof ProcessingError && error.type === 'PERMANENT') return true;
        throw error;
      });
      await complete(async (tx) => {
        await tx.updateTable('documents').set({ unscannedContent }).where('id', '=', documentId).execute();
        return { unscannedContent };
      });
    },
  });
}
