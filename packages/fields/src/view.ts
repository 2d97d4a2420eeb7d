import { policyOf, type ReviewState, type Tx } from '@dpq/db';
import { cipherOf, type Document, may, readableDocuments, type Viewer } from '@dpq/documents';
import type { FieldDefinition } from '@dpq/invoices';
import type { Keyring } from '@dpq/keys';
import { sql } from 'kysely';
import { type ApprovedValues, openApprovedValues, reviewOf } from './review-state.ts';
import type { DocumentFields } from './storage.ts';
import { published } from './stored.ts';

const MAX_SAME_INVOICES = 20;

export interface FieldsView extends ReturnType<typeof published> {
  isInvoice: boolean;
  definitions: FieldDefinition[];
  documentId: string;
  revision: number;
  updatedAt: Date;
  fallbackReason: string | null;
  fallbackCode: string | null;
  review: { id: string; state: ReviewState; changedFields: string[]; approvedValues: ApprovedValues } | null;
  sameInvoiceAs: SameInvoice[];
  canCorrect: boolean;
}

export interface SameInvoice {
  documentId: string;
  fileName: string;
  title: string;
}

/**
 * For each document, the other files with its seller and number, as far as the viewer may read them.
 * Versions of one document are meant to agree. In a standard tenant, copies of the same bytes are marked
 * as duplicates instead.
 */
export async function findSameInvoices(
  tx: Tx,
  viewer: Viewer,
  documentIds: string[],
): Promise<Map<string, SameInvoice[]>> {
  if (documentIds.length === 0) return new Map();
  const rows = await tx
    .selectFrom('invoices as own')
    .innerJoin('documents as ownDocument', 'ownDocument.id', 'own.documentId')
    .innerJoinLateral(
      readableDocuments(tx, viewer)
        .innerJoin('invoices as other', 'other.documentId', 'documents.id')
        .select(['other.documentId', 'documents.fileName', 'documents.title'])
        .where(sql<boolean>`other.identity = own.identity`)
        .$if(policyOf(viewer).revealsCopies, (others) =>
          others.where(sql<boolean>`other.sha256 <> own.sha256`),
        )
        .where(sql<boolean>`documents.series_id <> own_document.series_id`)
        .where('documents.status', '=', 'ACTIVE')
        .limit(MAX_SAME_INVOICES)
        .as('same'),
      (join) => join.onTrue(),
    )
    .select(['own.documentId as ownId', 'same.documentId', 'same.fileName', 'same.title'])
    .where('own.documentId', 'in', documentIds)
    .execute();
  const byDocument = [...Map.groupBy(rows, (row) => row.ownId)];
  return new Map(byDocument.map(([id, same]) => [id, same.map(({ ownId, ...invoice }) => invoice)]));
}

export async function viewFields(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  document: Document,
  { revision, updatedAt, fallbackReason, fallbackCode, definitions, result }: DocumentFields,
): Promise<FieldsView> {
  const documentId = document.id;
  const cipher = await cipherOf(keyring, document);
  const item = await reviewOf(tx, documentId);
  return {
    documentId,
    revision,
    updatedAt,
    fallbackReason,
    fallbackCode,
    ...published(result),
    isInvoice: result.isInvoice,
    definitions,
    review: item
      ? {
          id: item.id,
          state: item.state,
          changedFields: item.changedFields ?? [],
          approvedValues: openApprovedValues(cipher, item),
        }
      : null,
    sameInvoiceAs: (await findSameInvoices(tx, viewer, [documentId])).get(documentId) ?? [],
    canCorrect: document.status === 'ACTIVE' && may(viewer, 'correctFields', document),
  };
}
