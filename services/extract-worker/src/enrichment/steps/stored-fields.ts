import { cipherOf } from '@dpq/documents';
import { findInvoice, openInvoice, reviewOf } from '@dpq/fields';
import { type ConfirmedValues, FIELD_NAMES, type Result, toResult } from '@dpq/invoices';
import type { Enrichment } from './step.ts';

export interface StoredFields extends Result {
  isApprovedByPerson: boolean;
  /** All values if a person has approved them, none if the invoice was rejected, and otherwise the corrected ones. */
  confirmed: ConfirmedValues;
}

/** The document's fields as they are at this step, if it has any. */
export async function storedFieldsOf({ tx, deps, document }: Enrichment): Promise<StoredFields | undefined> {
  const row = await findInvoice(tx, document.id);
  if (!row) return undefined;
  const result = toResult(openInvoice(await cipherOf(deps.keyring, document), row));
  const review = await reviewOf(tx, document.id);
  const isApprovedByPerson = review?.state === 'approved' && review.decidedBy !== null;
  const names = FIELD_NAMES.filter((name) => {
    const { locked, value } = result.fields[name];
    // Approving an invoice with an empty field does not say that the sender never states it.
    return review?.state !== 'rejected' && (locked || (isApprovedByPerson && value !== null));
  });
  const confirmed = Object.fromEntries(names.map((name) => [name, result.fields[name].value]));
  return { ...result, isApprovedByPerson, confirmed };
}
