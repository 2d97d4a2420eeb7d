import { indexFields } from '@dpq/fields';
import type { Enrichment } from './step.ts';
import { storedFieldsOf } from './stored-fields.ts';

/** Lets warnings and filters find fields that an earlier release has stored. */
export async function storeMissingHashes(enrichment: Enrichment): Promise<void> {
  const stored = await storedFieldsOf(enrichment);
  if (stored) await indexFields(enrichment.tx, enrichment.deps.keyring, enrichment.document, stored);
}
