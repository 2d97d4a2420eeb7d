import type { Db } from '@dpq/db';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Viewer } from '../access/permissions.ts';
import type { Document } from '../document.ts';
import { documentSchema, viewsOf } from './view.ts';

export const listedDocumentSchema = documentSchema
  .extend({
    total: z.string().nullable().describe("An invoice's total. Always null in a custodial tenant."),
    currency: z.string().nullable(),
    fieldValues: z.record(z.string(), z.string()).describe('Those of the fields asked for that it has.'),
    noteCount: z.int(),
  })
  .meta({ id: 'ListedDocument' });

/** Documents with what a row of a list shows of their fields and notes. */
export async function rowsOf(
  db: Db,
  documents: Document[],
  viewer: Viewer,
  fieldKeys: string[] = [],
): Promise<z.output<typeof listedDocumentSchema>[]> {
  if (documents.length === 0) return [];
  const extras = await db
    .selectFrom('documents')
    .leftJoin('invoices', 'invoices.documentId', 'documents.id')
    .select([
      'documents.id',
      'invoices.total',
      'invoices.currency',
      sql<[string, string][]>`(
        select coalesce(json_agg(array[key, value]), '[]') from field_values
        where document_id = documents.id and key = any (${fieldKeys}::text[]) and value is not null)`.as(
        'values',
      ),
      sql<number>`(select count(*) from document_notes where series_id = documents.series_id)`.as(
        'noteCount',
      ),
    ])
    .where(
      'documents.id',
      'in',
      documents.map(({ id }) => id),
    )
    .execute();
  const byId = new Map(
    extras.map(({ values, ...row }) => [row.id, { ...row, fieldValues: Object.fromEntries(values) }]),
  );
  // A document may have been purged between the two queries.
  const none = { total: null, currency: null, fieldValues: {}, noteCount: 0 };
  return (await viewsOf(db, documents, viewer)).map((view) => ({ ...view, ...(byId.get(view.id) ?? none) }));
}
