import type { ReviewState, Tx, Tables } from '@dpq/db';
import type { Cipher } from '@dpq/keys';
import { type Selectable, sql } from 'kysely';

/** The one state of the invoice in a query on `documents`, or null if it is not reviewed. */
export const INVOICE_STATE = sql<ReviewState | null>`(select state from review_of(documents.id))`;

type Item = Selectable<Tables['reviewItems']>;

/** The review item that gives an invoice its state. `review_of.sql` says which that is. */
export function reviewOf(tx: Tx, documentId: string): Promise<Item | undefined> {
  return tx
    .selectFrom(sql<Item>`review_of(${documentId})`.as('item'))
    .selectAll()
    .executeTakeFirst();
}

/** What changed fields held when they were approved. Lists such as `lines` are named as changed, but not kept. */
export type ApprovedValues = Record<string, string | null>;

const contextOf = (itemId: string): string => `approved:${itemId}`;

export function sealApprovedValues(cipher: Cipher, itemId: string, values: ApprovedValues): Buffer {
  return cipher.seal(JSON.stringify(values), contextOf(itemId));
}

export function openApprovedValues(cipher: Cipher, { id, approvedValues }: Item): ApprovedValues {
  return approvedValues
    ? (JSON.parse(cipher.open(approvedValues, contextOf(id)).toString()) as ApprovedValues)
    : {};
}
