import { setImmediate } from 'node:timers/promises';
import { type Db, now, type Tx, withTenant } from '@dpq/db';
import type { Document } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { defineHandler, defineJob, type Handler } from '@dpq/queue';
import { z } from 'zod';
import { packWeights, train } from './classifier.ts';
import { Corpus } from './corpus.ts';
import { findExamples, type Label, labelsOf, readFeatures, speaksAgainst } from './examples.ts';
import type { Features } from './features.ts';

/** `db/functions/filing/request_training.sql` enqueues it. In this lane it takes no slot from an upload. */
export const trainFilingJob = defineJob({ type: 'train_filing', lane: 'deliver', payload: z.object({}) });

const MAX_LABELS = 500;
/** A label needs this many examples, and as many that speak against it. */
const MIN_EXAMPLES = 2;
const READ_AT_ONCE = 100;

interface Dependencies {
  db: Db;
  keyring: Keyring;
}

type TrainedLabel = Label & { exampleIds: string[]; weights: Buffer };

interface Model {
  tenantId: string;
  /** The reset that was in force when its examples were chosen. */
  resetAt: Date | null;
  examples: number;
  labels: TrainedLabel[];
  trainingMs: number;
}

/** The labels with the most examples, each with the ids of those. */
function commonLabels(documents: Document[]): (Label & { ids: Set<string> })[] {
  const choices = documents.flatMap((document) => labelsOf(document).map((label) => ({ label, document })));
  return [...Map.groupBy(choices, ({ label }) => `${label.kind}:${label.value}`).values()]
    .filter((same) => same.length >= MIN_EXAMPLES)
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_LABELS)
    .map((same) => ({ ...same[0]!.label, ids: new Set(same.map(({ document }) => document.id)) }));
}

async function trainLabels(
  { db, keyring }: Dependencies,
  tenantId: string,
  documents: Document[],
  signal?: AbortSignal,
): Promise<TrainedLabel[]> {
  const labels = commonLabels(documents);
  if (labels.length === 0) return [];
  const features: Features[] = [];
  while (features.length < documents.length) {
    signal?.throwIfAborted();
    const next = documents.slice(features.length, features.length + READ_AT_ONCE);
    await withTenant(db, tenantId, async (tx) => {
      for (const document of next) features.push(await readFeatures(tx, keyring, document));
    });
  }
  const corpus = new Corpus(features);
  const trained = [];
  for (const { ids, ...label } of labels) {
    const folders = new Set(documents.filter(({ id }) => ids.has(id)).map(({ folder }) => folder));
    const verdicts = documents.map(
      (document) => ids.has(document.id) || (speaksAgainst(document, label, folders) ? false : undefined),
    );
    if (verdicts.filter((verdict) => verdict === false).length < MIN_EXAMPLES) continue;
    trained.push({ ...label, exampleIds: [...ids], weights: packWeights(train(corpus, verdicts)) });
    // The process has other jobs, and leases to renew.
    await setImmediate(undefined, { signal });
  }
  return trained;
}

/** Learns from what a tenant's people have chosen. It locks nothing, and holds no transaction for long. */
export async function trainModel(deps: Dependencies, tenantId: string, signal?: AbortSignal): Promise<Model> {
  const start = performance.now();
  const { resetAt, documents } = await withTenant(deps.db, tenantId, async (tx) => {
    const resetAt =
      (await tx.selectFrom('filingModels').select('resetAt').executeTakeFirst())?.resetAt ?? null;
    return { resetAt, documents: await findExamples(tx, tenantId, resetAt) };
  });
  const labels = await trainLabels(deps, tenantId, documents, signal);
  const trainingMs = Math.round(performance.now() - start);
  return { tenantId, resetAt, examples: documents.length, labels, trainingMs };
}

export async function saveModel(tx: Tx, { tenantId, resetAt, labels, ...figures }: Model): Promise<void> {
  const columns = { ...figures, trainedAt: now };
  await tx
    .insertInto('filingModels')
    .values({ tenantId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const present = await tx.selectFrom('filingModels').select('resetAt').forUpdate().executeTakeFirstOrThrow();
  if (present.resetAt?.getTime() !== resetAt?.getTime()) return;
  await tx.updateTable('filingModels').set(columns).execute();
  await tx.deleteFrom('filingLabels').execute();
  if (labels.length === 0) return;
  await tx
    .insertInto('filingLabels')
    .values(labels.map((label) => ({ ...label, tenantId })))
    .execute();
}

export function trainFilingHandler(deps: Dependencies): Handler {
  return defineHandler(trainFilingJob, {
    retry: { maxAttempts: 5, waitsSeconds: [10, 60, 600] },
    async run({ job, signal, complete }) {
      const model = await trainModel(deps, job.tenantId, signal);
      await complete((tx) => saveModel(tx, model));
    },
  });
}
