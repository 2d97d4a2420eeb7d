import { type FieldsResult, findFields, reviewOf } from '@dpq/fields';
import type { ConfirmedValues, Field } from '@dpq/invoices';
import type { Enrichment } from './step.ts';

export interface StoredFields extends FieldsResult {
  isApprovedByPerson: boolean;
  /** When that was. */
  approvedAt: Date | null;
  /** All values if a person has approved them, none if the invoice was rejected, and otherwise the corrected ones. */
  confirmed: ConfirmedValues;
  /** The same for the own fields, by key. */
  confirmedOwn: Record<string, string | null>;
}

/** The document's fields as they are at this step, if it has any. */
export async function storedFieldsOf({ tx, deps, document }: Enrichment): Promise<StoredFields | undefined> {
  const result = (await findFields(tx, deps.keyring, document))?.result;
  if (!result) return undefined;
  const review = await reviewOf(tx, document.id);
  const isApprovedByPerson = review?.state === 'approved' && review.decidedBy !== null;
  // Approving an invoice with an empty field does not say that the sender never states it.
  const isConfirmed = ({ locked, value }: Field): boolean =>
    review?.state !== 'rejected' && (locked || (isApprovedByPerson && value !== null));
  const confirmedOf = (fields: Record<string, Field>): Record<string, string | null> =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([key, field]) => (isConfirmed(field) ? [[key, field.value]] : [])),
    );
  return {
    ...result,
    isApprovedByPerson,
    approvedAt: isApprovedByPerson ? review.decidedAt : null,
    confirmed: confirmedOf(result.fields),
    confirmedOwn: confirmedOf(result.own),
  };
}
