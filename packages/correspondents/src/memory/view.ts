import type { Tx } from '@dpq/db';
import { assertHasMemory, readableDocuments, type Viewer } from '@dpq/documents';
import { sql } from 'kysely';
import { z } from 'zod';
import { findLessons, lessonsInForce } from './lessons.ts';
import { findLearnedOwnNames } from './own-party.ts';
import { recallSender, recallType } from './recall.ts';

export const correspondentMemorySchema = z
  .object({
    seller: z.string().nullable().describe('The name that its invoices get as their `seller`.'),
    currency: z.string().nullable(),
    dayOrder: z.enum(['dayFirst', 'monthFirst']).nullable(),
    types: z
      .array(z.object({ detected: z.string(), confirmed: z.string() }))
      .describe('Where people overruled the classifier.'),
    fields: z.array(z.string()).describe('The fields whose place on the page is known.'),
    taughtBy: z
      .array(z.object({ documentId: z.uuid(), title: z.string(), taughtAt: z.date() }))
      .describe('The documents whose lessons count, as far as you may read them.'),
  })
  .meta({ id: 'CorrespondentMemory' });

/** What the next document of a correspondent will be read with. */
export async function viewMemory(
  tx: Tx,
  viewer: Viewer,
  correspondentId: string,
): Promise<z.output<typeof correspondentMemorySchema>> {
  const lessons = await findLessons(tx, correspondentId);
  const taught = lessons.map((lesson) => lesson.taught);
  const { name, currency, dayOrder, lessons: layouts = [] } = recallSender(taught);
  const readable = await readableDocuments(tx, viewer)
    .select(['id', 'title'])
    .where(sql<boolean>`id = any (${lessons.map(({ documentId }) => documentId)})`)
    .execute();
  const placed = layouts.flatMap(({ fields }) =>
    Object.entries(fields).filter(([, { anchors }]) => anchors.length > 0),
  );
  return {
    seller: name ?? null,
    currency: currency ?? null,
    dayOrder: dayOrder ?? null,
    types: [...new Set(taught.flatMap(({ type }) => type?.detected ?? []))]
      .map((detected) => ({ detected, confirmed: recallType(taught, detected) ?? detected }))
      .filter(({ detected, confirmed }) => detected !== confirmed),
    fields: [...new Set(placed.map(([field]) => field))],
    taughtBy: lessons.flatMap(({ documentId, taughtAt }) =>
      readable.filter(({ id }) => id === documentId).map(({ title }) => ({ documentId, title, taughtAt })),
    ),
  };
}

export const tenantMemorySchema = z
  .object({
    lessons: z.int().describe('The documents that have taught something.'),
    correspondents: z.int().describe('The correspondents that they are from.'),
    ownNames: z
      .array(z.string())
      .describe('Learned from confirmed buyers. The setting `ownNames` holds the stated ones.'),
  })
  .meta({ id: 'Memory' });

/** For those who read every document. */
export async function viewTenantMemory(tx: Tx, viewer: Viewer): Promise<z.output<typeof tenantMemorySchema>> {
  assertHasMemory(viewer);
  const counts = await lessonsInForce(tx)
    .select([
      sql<number>`count(correspondent_id)`.as('lessons'),
      sql<number>`count(distinct correspondent_id)`.as('correspondents'),
    ])
    .executeTakeFirstOrThrow();
  return { ...counts, ownNames: await findLearnedOwnNames(tx) };
}
