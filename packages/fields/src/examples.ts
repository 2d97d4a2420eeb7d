import { recordEvent } from '@dpq/audit';
import { jsonb, type Tx } from '@dpq/db';
import { actorOf, assertHasMemory, type Document, readableDocuments, type Viewer } from '@dpq/documents';
import { type Example, wordsAround } from '@dpq/field-readers';
import { sql } from 'kysely';
import { z } from 'zod';

/** Of a field's examples, the newest count. Approvals are counted apart, so that they cannot crowd out corrections. */
const IN_FORCE = { corrected: 40, approved: 10 };

export interface StoredExample {
  documentId: string;
  key: string;
  content: Example;
  isCorrected: boolean;
  confirmedAt: Date;
}

/** The examples of a type's fields: corrections first, and the newest first. A document in the bin teaches nothing. */
export async function findExamples(tx: Tx, docType: string): Promise<StoredExample[]> {
  const { rows } = await sql<Omit<StoredExample, 'content'> & { content: string }>`
    select example.*
    from field_definitions field,
      (values (true, ${IN_FORCE.corrected}::int), (false, ${IN_FORCE.approved}::int)) kind (is_corrected, most),
      lateral (
        select e.document_id, e.key, e.content::text, e.is_corrected, e.confirmed_at
        from field_examples e
        join documents on documents.id = e.document_id
        where e.doc_type = field.doc_type and e.key = field.key and e.is_corrected = kind.is_corrected
          and e.content is not null
          and documents.status in ('ACTIVE', 'SUPERSEDED')
          and (documents.split_state is null or documents.split_state = 'declined')
        order by e.confirmed_at desc
        limit kind.most
      ) example
    where field.doc_type = ${docType}
    order by field.position, example.is_corrected desc, example.confirmed_at desc`.execute(tx);
  return rows.map((row) => ({ ...row, content: JSON.parse(row.content) as Example }));
}

/** Replaces what a locked document teaches. What was reset stays forgotten until a person confirms it anew. */
export async function storeExamples(
  tx: Tx,
  { id: documentId, tenantId, docType }: Document,
  examples: Omit<StoredExample, 'documentId'>[],
): Promise<void> {
  await tx
    .deleteFrom('fieldExamples')
    .where('documentId', '=', documentId)
    .where('content', 'is not', null)
    .execute();
  if (docType === null || examples.length === 0) return;
  await tx
    .insertInto('fieldExamples')
    .values(
      examples.map(({ content, ...example }) => ({
        ...example,
        documentId,
        tenantId,
        docType,
        content: jsonb({ ...content }),
      })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['documentId', 'key'])
        .doUpdateSet(({ ref }) => ({
          docType,
          content: ref('excluded.content'),
          isCorrected: ref('excluded.isCorrected'),
          confirmedAt: ref('excluded.confirmedAt'),
        }))
        .whereRef('excluded.confirmedAt', '>', 'fieldExamples.confirmedAt'),
    )
    .execute();
}

export const exampleSchema = z
  .object({
    field: z.string(),
    documentId: z.uuid(),
    title: z.string(),
    confirmedBy: z.enum(['correction', 'approval']),
    confirmedAt: z.date(),
    places: z
      .array(z.object({ before: z.string(), after: z.string(), heading: z.string() }))
      .describe(
        'The words around the value, as they are compared. Empty if a person has cleared a wrong value.',
      ),
  })
  .meta({ id: 'FieldExample' });

/** What the next document of a type will be read with, as far as the viewer may read the documents that taught it. */
export async function viewExamples(
  tx: Tx,
  viewer: Viewer,
  docType: string,
): Promise<z.output<typeof exampleSchema>[]> {
  assertHasMemory(viewer);
  const examples = await findExamples(tx, docType);
  const readable = await readableDocuments(tx, viewer)
    .select(['id', 'title'])
    .where(sql<boolean>`id = any (${examples.map(({ documentId }) => documentId)})`)
    .execute();
  const titles = new Map(readable.map(({ id, title }) => [id, title]));
  return examples
    .filter(({ documentId }) => titles.has(documentId))
    .map(({ key, documentId, content, isCorrected, confirmedAt }) => ({
      field: key,
      documentId,
      title: titles.get(documentId)!,
      confirmedBy: isCorrected ? 'correction' : 'approval',
      confirmedAt,
      places: content.places.map(wordsAround),
    }));
}

export interface ExampleScope {
  docType?: string | undefined;
  field?: string | undefined;
}

/** Forgets the examples of one field, of one type, or all of the tenant's. The documents keep their values. */
export async function resetExamples(
  tx: Tx,
  viewer: Viewer,
  { docType, field }: ExampleScope = {},
): Promise<void> {
  assertHasMemory(viewer);
  let examples = tx.updateTable('fieldExamples').set({ content: null }).where('content', 'is not', null);
  if (docType) examples = examples.where('docType', '=', docType);
  if (field) examples = examples.where('key', '=', field);
  const { numUpdatedRows } = await examples.executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;
  const facts = { docType, field, examples: Number(numUpdatedRows) };
  await recordEvent(tx, { event: 'MEMORY_RESET', actor: actorOf(viewer), tenantId: viewer.tenantId, facts });
}
