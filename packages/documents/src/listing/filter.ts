import { type Db, jsonb, policyOf } from '@dpq/db';
import { ENGINE_VERSION } from '@dpq/extraction';
import { fold } from '@dpq/invoices';
import { ApiError, FORMAT_RULES } from '@dpq/runtime';
import { sql } from 'kysely';
import { z } from 'zod';
import type { DocumentQuery } from '../access/find.ts';
import type { Viewer } from '../access/permissions.ts';
import { externalIdSchema, metadataFilterSchema } from '../caller-data.ts';
import { type Document, DOCUMENT_SOURCES, SPLIT_STATES } from '../document.ts';
import { DOCUMENT_STATUSES } from '../lifecycle/transitions.ts';
import { cleanFolder, daySchema, tagsSchema } from '../metadata.ts';
import {
  assertFieldFilter,
  documentsMeeting,
  type FieldCondition,
  fieldFilterSchema,
  toConditions,
} from './field-filter.ts';

const instant = z
  .union([z.iso.datetime({ offset: true }), daySchema])
  .transform((text) => new Date(text))
  .refine((time) => time.getUTCFullYear() >= 1 && time.getUTCFullYear() <= 9999, {
    message: 'must be in the years 1 to 9999',
    params: { reason: 'bad_year' },
  });

const amount = z.string().regex(/^-?\d{1,14}(\.\d{1,8})?$/, FORMAT_RULES.bad_decimal);

export const GROUPINGS = ['correspondent', 'folder', 'tag', 'month', 'year'] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** Whether a document counts in totals, or why it does not. `db/functions/fields/totals.sql` decides. */
export const STANDINGS = [
  'counted',
  'duplicate',
  'reminder',
  'rejected',
  'stack',
  'incomplete',
  'otherType',
] as const;

/** The filters on the values of fields. */
export const invoiceFilterSchema = z
  .object({
    seller: z.string().min(1).max(500).describe("Part of the seller's name, in any case."),
    issuedFrom: daySchema.describe('The invoice is dated on or after this day.'),
    issuedTo: daySchema.describe('The invoice is dated on or before this day.'),
    dueFrom: daySchema.describe('Due on or after this day.'),
    dueTo: daySchema.describe('Due on or before this day.'),
    totalMin: amount.describe('A total of at least this.'),
    totalMax: amount.describe('A total of at most this.'),
    currency: z.string().regex(/^[A-Z]{3}$/, FORMAT_RULES.bad_currency),
    inTotals: z.enum(STANDINGS).describe('It counts in totals, or is left out for this reason.'),
    field: fieldFilterSchema,
  })
  .partial();

/** The one filter of lists, search, exports and bulk actions. A key also needs its line in `filtered_documents.sql`. */
export const documentFilterSchema = z
  .object({
    status: z.array(z.enum(DOCUMENT_STATUSES)).min(1),
    view: z
      .enum(['all', 'processing', 'ready', 'failed'])
      .describe(
        '`all` hides archived documents; `processing` includes those being retried, `failed` does not.',
      ),
    series: z
      .boolean()
      .describe('One item for all versions of a document: the current one, or else the newest.'),
    externalId: externalIdSchema,
    metadata: metadataFilterSchema.describe(
      'Has all of these values, as in `metadata.user.id=7`. Numbers equal their text, and a list has each of its items.',
    ),
    uploaderId: z.uuid(),
    source: z.enum(DOCUMENT_SOURCES).describe('How it came in.'),
    sourceName: z
      .string()
      .normalize('NFC')
      .describe('The name of the watched folder, mailbox or drive that it came from.'),
    correspondentId: z.uuid(),
    docType: z.string(),
    mediaType: z.string().describe('Such as `application/pdf`.'),
    folder: z.string().describe('This folder and those below it.'),
    unfiled: z.boolean().describe('It is in no folder.'),
    tag: z.string().normalize('NFC'),
    tags: tagsSchema.describe('Has all of these tags.'),
    anyTags: tagsSchema.describe('Has at least one of these tags.'),
    withoutTags: tagsSchema.describe('Has none of these tags.'),
    batchId: z.uuid(),
    outdated: z.boolean().describe('ACTIVE, and read by an older version of the local engine.'),
    splitState: z.enum(SPLIT_STATES),
    stackId: z.uuid().describe('The parts of this stack.'),
    group: z
      .string()
      .regex(
        new RegExp(`^(${GROUPINGS.join('|')}):`),
        // eslint-disable-next-line no-restricted-syntax -- Nobody types this in the apps.
        'must be a grouping and its key, such as month:2025-03',
      )
      .describe('A group of a report, such as `month:2025-03`. `folder:` has no key, and means no folder.'),
    createdFrom: instant.describe('Uploaded at or after this time.'),
    createdBefore: instant.describe('Uploaded before this time.'),
    dateFrom: daySchema.describe('`documentDate` on or after this day.'),
    dateTo: daySchema.describe('`documentDate` on or before this day.'),
    ...invoiceFilterSchema.shape,
    reviewState: z
      .enum(['pending', 'approved', 'rejected', 'none'])
      .describe('`none`: has fields and needs no review.'),
  })
  .partial();

export type DocumentFilter = z.output<typeof documentFilterSchema>;

/** The form in which sellers are stored for the filter, and searched for. */
export const searchableName = (name: string): string => fold(name.normalize('NFC'));

type NormalizedFilter = Omit<DocumentFilter, 'field'> & { field?: FieldCondition[] };

/** A filter as `filtered_documents` takes it: values in their stored form, and no key without a value. */
export function normalizeFilter(viewer: Viewer, filter: DocumentFilter): NormalizedFilter {
  const conditions = toConditions(filter.field);
  const given = { ...filter, field: conditions.length > 0 ? conditions : undefined };
  if (policyOf(viewer).encryptsContent && invoiceFilterSchema.keyof().options.some((key) => given[key])) {
    throw new ApiError(
      'VALIDATION_FAILED',
      'The fields of a custodial tenant are encrypted, so nothing can be filtered by their values.',
      { reason: 'not_in_custodial_tenant' },
    );
  }
  const groupTag = filter.group?.startsWith('tag:') && filter.group.slice('tag:'.length);
  const normalized = {
    ...given,
    view: filter.view ?? (filter.status ? undefined : 'all'),
    folder: cleanFolder(filter.folder ?? null),
    within: viewer.folderLimit,
    // The group of a tag is found through the tag's index.
    tags: groupTag ? [...(filter.tags ?? []), groupTag] : filter.tags,
    anyTags: filter.anyTags?.length ? filter.anyTags : undefined,
    engineVersion: filter.outdated === undefined ? undefined : ENGINE_VERSION,
    seller: filter.seller && searchableName(filter.seller),
  };
  return Object.fromEntries(Object.entries(normalized).filter(([, value]) => (value ?? '') !== ''));
}

/** Refuses a filter that the tenant's policy rules out, or that does not fit its fields. Call it where one comes in. */
export async function assertFilter(db: Db, viewer: Viewer, filter: DocumentFilter): Promise<void> {
  await assertFieldFilter(db, filter.field);
  normalizeFilter(viewer, filter);
}

/** A query on `documents`, narrowed to those that the viewer may read and the filter selects. */
export function filteredDocuments(db: Db, viewer: Viewer, filter: DocumentFilter): DocumentQuery {
  const { tenantId, id, role, policy } = viewer;
  // Only for the planner: `readable_documents` looks the folders up if it is not told them.
  const folders = policyOf(viewer).allowsWideSharing
    ? viewer.folderGrants?.map(({ folder }) => folder)
    : undefined;
  const {
    tag,
    tags = [],
    anyTags = [],
    metadata = {},
    field = [],
    ...inRow
  } = normalizeFilter(viewer, filter);
  const selected = sql<Document>`filtered_documents(${tenantId}, ${id}, ${role}, ${policy}, ${jsonb(inRow)}, ${folders ?? null})`;
  // `filtered_sql` in db/functions/search makes the same joins for a search.
  const taggedWith = (names: string[]) =>
    db
      .selectFrom('documentTags')
      .select('documentId')
      .where('documentTags.tenantId', '=', tenantId)
      .where('documentTags.tag', 'in', names);
  const tagged = [...[...tags, ...(tag ? [tag] : [])].map((name) => [name]), anyTags]
    .filter((names) => names.length > 0)
    .map(taggedWith);
  const meeting = field.map((condition) => documentsMeeting(tenantId, condition));
  const described = Object.entries(metadata).map(([path, value]) =>
    db
      .selectFrom('documentMetadata')
      .select('documentId')
      .where('documentMetadata.tenantId', '=', tenantId)
      .where('entry', '=', sql<string>`(metadata_entries(${jsonb({ [path]: value })}))[1]`),
  );
  // An invoice has a state only if one of its items has it.
  const { reviewState = 'none' } = filter;
  const reviewed = (reviewState === 'none' ? [] : [reviewState]).map((state) =>
    db
      .selectFrom('reviewItems')
      .select('documentId')
      .where('reviewItems.tenantId', '=', tenantId)
      .where('reviewItems.state', '=', state),
  );
  return [...tagged, ...meeting, ...described, ...reviewed].reduce(
    (query, ids) => query.where('documents.id', 'in', ids),
    db.selectFrom(selected.as('documents')) as unknown as DocumentQuery,
  );
}

/**
 * `filteredDocuments` for a filter that has just come in. It refuses as `assertFilter` does, and looks up a rare
 * seller's documents first, because the planner cannot tell a rare part of a name from a common one.
 */
export async function documentsToList(
  db: Db,
  viewer: Viewer,
  filter: DocumentFilter,
): Promise<DocumentQuery> {
  await assertFilter(db, viewer, filter);
  const documents = filteredDocuments(db, viewer, filter);
  if (!filter.seller) return documents;
  const { rows } = await sql<{ ids: string[] | null }>`
    select documents_of_seller(${searchableName(filter.seller)}) as ids`.execute(db);
  const { ids } = rows[0]!;
  return ids ? documents.where(sql<boolean>`documents.id = any (${ids}::uuid[])`) : documents;
}
