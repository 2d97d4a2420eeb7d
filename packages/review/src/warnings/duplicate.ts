import type { Document } from '@dpq/documents';
import { sql } from 'kysely';
import {
  arrivedBefore,
  comparedInvoices,
  type Comparison,
  evidenceFrom,
  type InvoiceQuery,
  isReadable,
} from './comparison.ts';
import type { Warning } from './warning.ts';

/** The other documents that are the same invoice, whenever they arrived. `copies_of.sql` says which those are. */
export function copiesOf(comparison: Comparison): InvoiceQuery {
  const { document, hashes } = comparison;
  const ids = sql<
    Document['id']
  >`any (array(select id from copies_of(${document.id}, ${hashes.sellerHash}, ${hashes.numberHash})))`;
  return comparedInvoices(comparison).where('documents.id', '=', ids);
}

/** An earlier copy that the viewer may not read draws no warning, since that alone would tell of it. */
export async function duplicate(comparison: Comparison): Promise<Warning | undefined> {
  const { document } = comparison;
  const copies = await copiesOf(comparison)
    .select(['documentId', 'fileName', 'title', 'documents.sha256'])
    .where(arrivedBefore(document))
    .where(isReadable(comparison))
    .orderBy('documents.createdAt')
    .limit(5)
    .execute();
  if (copies.length === 0) return undefined;
  const field = copies.some(({ sha256 }) => sha256 === document.sha256) ? null : 'number';
  return { code: 'DUPLICATE', field, ...evidenceFrom(comparison, copies, null) };
}
