import { keysetPage, type ListPage, type PageRequest, type Tables, type Tx } from '@dpq/db';
import { type DocumentQuery, readableDocuments, readsEverything, type Viewer } from '@dpq/documents';
import { ApiError } from '@dpq/runtime';
import { type SelectQueryBuilder, sql } from 'kysely';
import { lettersOf, spellingOf } from '../names.ts';
import type { Correspondent } from '../rows.ts';

const DOCUMENTS_FOR_IDENTIFIERS = 100;

const OF_THE_CORRESPONDENT = sql<boolean>`documents.correspondent_id = correspondents.id`;

const currentDocuments = (tx: Tx, viewer: Viewer): DocumentQuery =>
  readableDocuments(tx, viewer).where('documents.status', '=', 'ACTIVE');

/** Members see the correspondents of the documents that they can read. Managers also see those named in advance. */
export function visibleCorrespondents(
  tx: Tx,
  viewer: Viewer,
): SelectQueryBuilder<Tables, 'correspondents', Record<never, never>> {
  const documents = readableDocuments(tx, viewer).select('documents.id').where(OF_THE_CORRESPONDENT);
  return tx
    .selectFrom('correspondents')
    .where(({ eb, exists }) =>
      readsEverything(viewer) ? eb('nameSource', '=', 'person').or(exists(documents)) : exists(documents),
    );
}

export interface CorrespondentView extends Pick<Correspondent, 'id' | 'name' | 'nameSource'> {
  documentCount: number;
  lastDocumentDate: string | null;
}

function selectViews(
  tx: Tx,
  viewer: Viewer,
): SelectQueryBuilder<Tables, 'correspondents', CorrespondentView> {
  const documents = currentDocuments(tx, viewer).where(OF_THE_CORRESPONDENT);
  return visibleCorrespondents(tx, viewer).select([
    'id',
    'name',
    'nameSource',
    documents
      .select(sql<number>`count(*)`.as('count'))
      .$asScalar()
      .$notNull()
      .as('documentCount'),
    documents.select(sql<string | null>`max(document_date)`.as('last')).as('lastDocumentDate'),
  ]);
}

/** By name. `q` is any part of it, in any spelling. */
export function listCorrespondents(
  tx: Tx,
  viewer: Viewer,
  { q, ...page }: PageRequest & { q: string },
): Promise<ListPage<CorrespondentView>> {
  const query = selectViews(tx, viewer).$if(lettersOf(q) !== '', (all) =>
    all.where(sql<boolean>`(strpos(name_key, ${spellingOf(q)}) > 0 or strpos(lower(name), lower(${q})) > 0)`),
  );
  return keysetPage(query, page, ['correspondents.nameKey', 'correspondents.id'], 'asc');
}

export async function getCorrespondent(tx: Tx, viewer: Viewer, id: string): Promise<CorrespondentView> {
  const found = await selectViews(tx, viewer).where('id', '=', id).executeTakeFirst();
  if (!found) throw new ApiError('NOT_FOUND', 'There is no such correspondent.');
  return found;
}

const ON_AN_APPROVED_INVOICE = sql<boolean>`bool_or(exists (
  select from review_items where document_id = sender_keys.document_id and state = 'approved' and decided_by is not null))`;

/** What stands on the latest of its documents that the viewer may read, the most frequent first. */
export async function findIdentifiers(
  tx: Tx,
  viewer: Viewer,
  id: string,
): Promise<Record<'vatIds' | 'ibans' | 'approvedIbans' | 'domains', string[]>> {
  const latest = currentDocuments(tx, viewer)
    .select('documents.id')
    .where('correspondentId', '=', id)
    .orderBy('createdAt', 'desc')
    .limit(DOCUMENTS_FOR_IDENTIFIERS);
  const rows = await tx
    .selectFrom('senderKeys')
    .select(['key', ON_AN_APPROVED_INVOICE.as('isApproved')])
    .where('documentId', 'in', latest)
    .groupBy('key')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('key')
    .execute();
  const valuesOf = (prefix: string, among = rows): string[] =>
    among.flatMap(({ key }) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  return {
    vatIds: valuesOf('vat:'),
    ibans: valuesOf('iban:'),
    approvedIbans: valuesOf(
      'iban:',
      rows.filter((row) => row.isApproved),
    ),
    domains: valuesOf('domain:'),
  };
}
