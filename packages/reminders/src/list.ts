import { keysetPage, type ListPage, type PageRequest, type Tables, type Tx } from '@dpq/db';
import { getReadable, readableDocuments, tenantOf, type Viewer } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Reminder, UpcomingReminder } from './schemas.ts';
import { dueOn, type ReminderRow, toReminder, unsent } from './storage.ts';

/** Those that the viewer has set or gets, and for an admin all that are on a type. */
export function visibleReminders(
  tx: Tx,
  viewer: Viewer,
): SelectQueryBuilder<Tables, 'reminders', ReminderRow> {
  const readable = readableDocuments(tx, viewer)
    .select('id')
    .where(sql<boolean>`documents.series_id = reminders.series_id`);
  const ofViewer = sql<boolean>`(author_id = ${viewer.id} or ${viewer.id} = any (recipient_ids)
    or (doc_type is not null and (to_owner or ${viewer.role === 'admin'})))`;
  return tx
    .selectFrom('reminders')
    .selectAll()
    .where(ofViewer)
    .where((eb) => eb.or([eb('seriesId', 'is', null), eb.exists(readable)]));
}

interface ReminderFilter extends PageRequest {
  documentId?: string | undefined;
  scope?: 'document' | 'type' | undefined;
}

export async function listReminders(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  { documentId, scope, ...page }: ReminderFilter,
): Promise<ListPage<Reminder>> {
  let query = visibleReminders(tx, viewer);
  if (documentId) query = query.where('seriesId', '=', (await getReadable(tx, viewer, documentId)).seriesId);
  if (scope) query = query.where('docType', scope === 'type' ? 'is not' : 'is', null);
  const { items, nextCursor } = await keysetPage(query, page, ['createdAt', 'id']);
  const cipher = await keyring.contentCipher(tenantOf(viewer));
  return { items: items.map((row) => toReminder(cipher, row)), nextCursor };
}

/** What the viewer will be sent or has set for others on a document, the soonest first. */
export async function listUpcoming(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  { documentId, ...page }: PageRequest & { documentId?: string | undefined },
): Promise<ListPage<UpcomingReminder>> {
  let query = readableDocuments(tx, viewer)
    .innerJoin(unsent(viewer.tenantId, 'infinity'), 'unsent.documentId', 'documents.id')
    .innerJoin('reminders', 'reminders.id', 'unsent.reminderId')
    .selectAll('reminders')
    .select(['unsent.documentId', 'documents.title', 'documents.docType as documentType', 'fieldDate', dueOn])
    .where(
      sql<boolean>`(${viewer.id} = any (recipient_ids) or (to_owner and documents.owner_id = ${viewer.id})
        or (reminders.series_id is not null and author_id = ${viewer.id}))`,
    );
  if (documentId) {
    query = query.where('unsent.seriesId', '=', (await getReadable(tx, viewer, documentId)).seriesId);
  }
  const order = ['unsent.dueAt', 'unsent.reminderId', 'unsent.documentId'] as const;
  const { items, nextCursor } = await keysetPage(query, page, order, 'asc');
  const cipher = await keyring.contentCipher(tenantOf(viewer));
  return {
    items: items.map((row) => ({
      reminder: toReminder(cipher, row),
      document: { id: row.documentId, title: row.title, docType: row.documentType },
      dueOn: row.dueOn,
      fieldDate: row.fieldDate,
    })),
    nextCursor,
  };
}
