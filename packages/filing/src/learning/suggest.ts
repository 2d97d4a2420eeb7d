import type { Tx } from '@dpq/db';
import { type Document, readableDocuments, sourceOfTag, sourcesOf, type Viewer } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { sql } from 'kysely';
import { z } from 'zod';
import { fillFolder, valuesOfDate } from '../template.ts';
import { scoreOf } from './classifier.ts';
import { type Label, labelsOf, readFeatures } from './examples.ts';

/** A folder or a type has only to be the best. A tag has no rivals, and so needs more. */
const MIN_SCORES = { folder: 0.08, docType: 0.3, tag: 0.4 };
const MAX_SUGGESTED = { folder: 3, docType: 1, tag: 10 };
const SURE = { score: 0.7, lead: 0.5, examples: 5 };

const suggestionSchema = z
  .object({
    value: z.string(),
    score: z
      .number()
      .describe('From 0 to 1: how much the document is like those that people gave this value.'),
    sure: z.boolean().describe('Sure enough to be applied unasked, where the tenant allows that.'),
  })
  .meta({ id: 'Suggestion' });

export const suggestionsSchema = z
  .object({
    folders: z.array(suggestionSchema),
    tags: z.array(suggestionSchema),
    docTypes: z.array(suggestionSchema),
  })
  .meta({ id: 'Suggestions' });

/** A value for one document, with the documents that have taught it and still have it. */
export type Guess = z.output<typeof suggestionSchema> & { kind: Label['kind']; exampleIds: string[] };

/** A label can be some minutes old. Its examples may have been moved, renamed or deleted since. */
async function liveExamples(tx: Tx, labelId: string, label: Label): Promise<string[]> {
  const examples = await tx
    .selectFrom('documents')
    .selectAll()
    .where(
      'id',
      '=',
      sql<string>`any (array(select unnest(example_ids) from filing_labels where id = ${labelId}))`,
    )
    .where('status', '=', 'ACTIVE')
    .execute();
  return examples
    .filter((example) =>
      labelsOf(example).some(({ kind, value }) => kind === label.kind && value === label.value),
    )
    .map(({ id }) => id);
}

/** What the tenant's classifier makes of a document, the best of each kind first. */
export async function guessFiling(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  kinds: Label['kind'][],
): Promise<Guess[]> {
  if (kinds.length === 0) return [];
  const labels = await tx
    .selectFrom('filingLabels')
    .select(['id', 'kind', 'value', 'weights'])
    .where('kind', 'in', kinds)
    .execute();
  if (labels.length === 0) return [];
  const features = new Set(await readFeatures(tx, keyring, document));
  const scored = labels
    .map((label) => ({ ...label, score: scoreOf(label.weights, features) }))
    .sort((a, b) => b.score - a.score);

  const guesses: Guess[] = [];
  for (const [kind, ranking] of Map.groupBy(scored, (label) => label.kind)) {
    for (const label of ranking
      .slice(0, MAX_SUGGESTED[kind])
      .filter(({ score }) => score >= MIN_SCORES[kind])) {
      const exampleIds = await liveExamples(tx, label.id, label);
      const filled =
        kind === 'folder' ? fillFolder(label.value, valuesOfDate(document.documentDate)) : undefined;
      const value = filled ? filled.folder : label.value;
      if (value === null || exampleIds.length === 0) continue;
      const rival = kind === 'tag' ? undefined : ranking.find((other) => other !== label);
      const sure =
        label.score >= SURE.score &&
        label.score - (rival?.score ?? 0) >= SURE.lead &&
        exampleIds.length >= SURE.examples &&
        filled?.isComplete !== false;
      guesses.push({
        kind,
        value,
        score: Math.min(1, Math.round(label.score * 100) / 100),
        sure,
        exampleIds,
      });
    }
  }
  return guesses;
}

async function readsAnExample(tx: Tx, viewer: Viewer, { exampleIds }: Guess): Promise<boolean> {
  const readable = readableDocuments(tx, viewer).select('id').where('id', 'in', exampleIds).limit(1);
  return (await readable.executeTakeFirst()) !== undefined;
}

/** Leaves out what a person has settled, and any value that the viewer could not have seen on another document. */
export async function suggestFiling(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  document: Document,
): Promise<z.output<typeof suggestionsSchema>> {
  const sources = sourcesOf(document);
  const open = (['folder', 'docType'] as const).filter((kind) => sources[kind] !== 'person');
  const guesses: Guess[] = [];
  for (const guess of await guessFiling(tx, keyring, document, [...open, 'tag'])) {
    if (await readsAnExample(tx, viewer, guess)) guesses.push(guess);
  }
  const ofKind = (kind: Label['kind']): Guess[] => guesses.filter((guess) => guess.kind === kind);
  const unlessFirst = (ranking: Guess[], present: string | null): Guess[] =>
    ranking[0]?.value === present ? [] : ranking.filter(({ value }) => value !== present);
  const distinct = (ranking: Guess[]): Guess[] =>
    [...Map.groupBy(ranking, ({ value }) => value).values()].map(([best]) => best!);
  return suggestionsSchema.parse({
    // `Tax/{year}` and `Tax/2026` can name the same folder.
    folders: unlessFirst(distinct(ofKind('folder')), document.folder),
    tags: ofKind('tag').filter(({ value }) => sourceOfTag(document, value) === null),
    docTypes: unlessFirst(ofKind('docType'), document.docType),
  });
}
