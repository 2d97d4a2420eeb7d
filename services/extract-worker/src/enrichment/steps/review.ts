import { SYSTEM } from '@dpq/audit';
import { enterReview, reviewSettings, reviewStoredFields, withdrawFromReview } from '@dpq/review';
import type { Enrichment } from './step.ts';

export async function updateReview({ tx, deps, tenant, document, fieldsChange }: Enrichment): Promise<void> {
  if (fieldsChange) await enterReview(tx, deps.keyring, tenant, document, fieldsChange);
  else await reviewStoredFields(tx, deps.keyring, tenant, document);
  if (!reviewSettings(tenant).reviewTypes.includes(document.docType ?? ''))
    await withdrawFromReview(tx, document, SYSTEM, ['pending']);
}
