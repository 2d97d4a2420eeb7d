import { sql } from 'kysely';
import {
  arrivedBefore,
  comparedInvoices,
  type Comparison,
  evidenceFrom,
  type InvoiceQuery,
  IS_APPROVED_BY_PERSON,
  IS_NOT_REJECTED,
  isReadable,
  resultOf,
} from './comparison.ts';
import type { Warning } from './warning.ts';

/** A namesake counts too. Otherwise a forger would only have to change the VAT id to become a new sender. */
function invoicesOfSender(comparison: Comparison): InvoiceQuery {
  const { document, hashes } = comparison;
  return comparedInvoices(comparison).where(sql<boolean>`documents.id in (
    select id from documents where correspondent_id = ${document.correspondentId}
    union select document_id from invoices where seller_hash = ${hashes.sellerHash})`);
}

async function hasApproved(invoices: InvoiceQuery): Promise<boolean> {
  const approved = invoices.select('documents.id').where(IS_APPROVED_BY_PERSON).limit(1);
  return (await approved.executeTakeFirst()) !== undefined;
}

/** A sender's first IBAN draws no warning. Any other does until a person has approved an invoice that has it. */
export async function newIban(comparison: Comparison): Promise<Warning | undefined> {
  const { ibanHash } = comparison.hashes;
  if (!ibanHash) return undefined;
  const invoices = invoicesOfSender(comparison).where('ibanHash', 'is not', null);
  const earlier = invoices.where(arrivedBefore(comparison.document));
  const first = await earlier
    .select(['ibanHash', IS_NOT_REJECTED.as('isNotRejected')])
    .orderBy('documents.createdAt')
    .orderBy('documents.id')
    .limit(1)
    .executeTakeFirst();
  if (!first?.ibanHash) return undefined;
  // A forgery that came first and was rejected must not pass for good, once people have approved the real account.
  if (first.ibanHash.equals(ibanHash) && (first.isNotRejected || !(await hasApproved(earlier))))
    return undefined;
  if (await hasApproved(invoices.where('ibanHash', '=', ibanHash))) return undefined;

  const known = await earlier
    .select(['documentId', 'fileName', 'title', 'content'])
    .where((where) => where('ibanHash', '=', first.ibanHash).or(IS_APPROVED_BY_PERSON))
    .where('ibanHash', '<>', ibanHash)
    .where(IS_NOT_REJECTED)
    .where(isReadable(comparison))
    .orderBy('documents.createdAt', 'desc')
    .limit(1)
    .execute();
  const iban = known[0] ? resultOf(comparison, known[0]).fields.iban.value : null;
  return { code: 'NEW_IBAN', field: 'iban', ...evidenceFrom(comparison, known, iban) };
}
