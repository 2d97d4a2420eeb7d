import { recordEvent } from '@dpq/audit';
import { now, type Tx } from '@dpq/db';
import { actorOf, assertHasMemory, type Viewer } from '@dpq/documents';
import { sql } from 'kysely';
import { z } from 'zod';
import { LABEL_KINDS } from './examples.ts';

export const learningSchema = z
  .object({
    trainedAt: z.date().nullable(),
    examples: z.int().describe('The documents that the last training looked at.'),
    labels: z.array(
      z.object({
        kind: z.enum(LABEL_KINDS),
        value: z.string().describe("In a folder, `{year}` stands for the document's year."),
        examples: z.int(),
      }),
    ),
  })
  .meta({ id: 'Learning' });

/** For a viewer who reads every document, since it names all folders and tags. */
export async function viewLearning(tx: Tx, viewer: Viewer): Promise<z.output<typeof learningSchema>> {
  assertHasMemory(viewer);
  const model = await tx.selectFrom('filingModels').select(['trainedAt', 'examples']).executeTakeFirst();
  const labels = await tx
    .selectFrom('filingLabels')
    .select(['kind', 'value', sql<number>`cardinality(example_ids)`.as('examples')])
    .orderBy('kind')
    .orderBy('value')
    .execute();
  return { trainedAt: null, examples: 0, ...model, labels };
}

/** Documents stay where they are, but teach again only once a person files them anew. */
export async function resetLearning(tx: Tx, viewer: Viewer): Promise<void> {
  assertHasMemory(viewer);
  const { tenantId } = viewer;
  const columns = { resetAt: now, trainedAt: null, trainingMs: 0, examples: 0 };
  await tx
    .insertInto('filingModels')
    .values({ tenantId, ...columns })
    .onConflict((conflict) => conflict.column('tenantId').doUpdateSet(columns))
    .execute();
  await tx.deleteFrom('filingLabels').execute();
  await recordEvent(tx, { event: 'LEARNING_RESET', actor: actorOf(viewer), tenantId });
}
