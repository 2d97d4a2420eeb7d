import { lockDocument } from '@dpq/documents';
import { discardValuesJob, eraseValues } from '@dpq/fields';
import { defineHandler, type Handler } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';
import { ENRICHMENT_RETRY } from '../retry-policies.ts';

export function discardValues({ keyring }: Dependencies): Handler {
  return defineHandler(discardValuesJob, {
    retry: ENRICHMENT_RETRY,
    async run({ payload: { documentIds, keys }, checkpoint }) {
      for (const id of documentIds) {
        await checkpoint(async (tx) => {
          const document = await lockDocument(tx, id);
          if (document) await eraseValues(tx, keyring, document, keys);
        });
      }
    },
  });
}
