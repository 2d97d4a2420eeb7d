import { hash } from 'node:crypto';
import type { Tx } from '@dpq/db';
import { type DocumentRun, enqueueForDocument, lockLiveRun, updateDocument } from '@dpq/documents';
import {
  type Draft,
  ENGINE_VERSION,
  type PageAddress,
  type RecognizedPage,
  type SourceFile,
} from '@dpq/extraction';
import type { Cipher } from '@dpq/keys';
import { defineJob, enqueue } from '@dpq/queue';
import { z } from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { storeExcerpts } from './excerpts.ts';
import type { RunJob, Work } from './work.ts';

const ofRun = z.object({ documentId: z.uuid(), extractionId: z.uuid() });

export const extractPagesJob = defineJob({
  type: 'extract_pages',
  lane: 'extract',
  payload: ofRun.extend({
    rangeKey: z.string(),
    pages: z.array(z.object({ path: z.array(z.int()), page: z.int() })),
  }),
});

export const assemblePagesJob = defineJob({ type: 'assemble_pages', lane: 'extract', payload: ofRun });

/** Recognised pages by `pageId`. */
export type RangeResult = Record<string, RecognizedPage>;

type RangeId = { documentId: string; rangeKey: string };
const contextOf = ({ documentId, rangeKey }: RangeId) => `range:${documentId}:${rangeKey}`;

export function sealRange(cipher: Cipher, range: RangeId, result: RangeResult): Buffer {
  return cipher.seal(JSON.stringify(result), contextOf(range));
}

export function openRange(cipher: Cipher, range: RangeId & { content: Buffer }): RangeResult {
  return JSON.parse(cipher.open(range.content, contextOf(range)).toString()) as RangeResult;
}

async function capOf(tx: Tx, { config }: Dependencies): Promise<number> {
  const own = await tx
    .selectFrom('jobTenantLimits')
    .select('maxRunning')
    .where('lane', '=', 'extract')
    .executeTakeFirst();
  const lane = await tx
    .selectFrom('jobLanes')
    .select('maxRunningPerTenant')
    .where('lane', '=', 'extract')
    .executeTakeFirst();
  return own?.maxRunning ?? lane?.maxRunningPerTenant ?? config.DPQ_MAX_CONCURRENT_PER_ORG;
}

/** The document's lock puts the ranges in order, so exactly one of them sees that it is the last. */
export async function reportProgress(tx: Tx, { document, run }: DocumentRun): Promise<void> {
  const { finished } = await tx
    .selectFrom('extractionRanges')
    .select(({ fn }) => fn.countAll<number>().as('finished'))
    .where('documentId', '=', document.id)
    .executeTakeFirstOrThrow();
  const share = Number(finished) / (run.rangeCount ?? 1);
  await updateDocument(tx, document, { progress: Math.floor(100 * share) });
  if (share === 1) {
    await enqueueForDocument(tx, document, assemblePagesJob, {
      documentId: document.id,
      extractionId: run.id,
    });
  }
}

/** The pages of each range, by a key that stands for everything that decides its result. */
function planRanges(draft: Draft, size: number, { languages, ocrEngine }: Work): Map<string, PageAddress[]> {
  const ranges = new Map<string, PageAddress[]>();
  for (let start = 0; start < draft.ocrPages.length; start += size) {
    const pages = draft.ocrPages.slice(start, start + size).map(({ path, page }) => ({ path, page }));
    ranges.set(hash('sha256', JSON.stringify([ENGINE_VERSION, languages, ocrEngine, pages])), pages);
  }
  return ranges;
}

/** Of the ranges that a failed run has finished, keeps those that are wanted again, and gives their keys. */
async function keepFinished(tx: Tx, documentId: string, wanted: string[]): Promise<Set<string>> {
  await tx
    .deleteFrom('extractionRanges')
    .where('documentId', '=', documentId)
    .where('rangeKey', 'not in', wanted)
    .execute();
  const kept = await tx
    .selectFrom('extractionRanges')
    .select('rangeKey')
    .where('documentId', '=', documentId)
    .execute();
  return new Set(kept.map(({ rangeKey }) => rangeKey));
}

/**
 * Ends the job by handing the OCR to page-range jobs. They rank below their document, and all of a
 * tenant's ranges together leave one of its slots free, so its letters pass its long scans.
 */
export async function splitIntoRanges(
  deps: Dependencies,
  context: RunJob,
  work: Work,
  { file, draft }: { file: SourceFile; draft: Draft },
): Promise<void> {
  const ranges = planRanges(draft, deps.config.DPQ_OCR_PAGES_PER_RANGE, work);
  await storeExcerpts(deps, work, { file, pages: draft.ocrPages }, context.signal);

  await context.complete(async (tx) => {
    const live = await lockLiveRun(tx, context.payload);
    if (!live) return { skipped: true };
    const { document } = live;
    const run = await tx
      .updateTable('extractions')
      .set({ rangeCount: ranges.size, languages: work.languages })
      .where('id', '=', live.run.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    const finished = await keepFinished(tx, document.id, [...ranges.keys()]);
    const group = { id: document.tenantId, limit: Math.max(1, (await capOf(tx, deps)) - 1) };
    for (const [rangeKey, pages] of ranges) {
      if (finished.has(rangeKey)) continue;
      await enqueue(tx, extractPagesJob, {
        tenantId: document.tenantId,
        subjectId: document.id,
        priority: document.priority === 'priority' ? 'standard' : 'bulk',
        group,
        payload: { ...context.payload, rangeKey, pages },
      });
    }
    await reportProgress(tx, { document, run });
    return { pageCount: draft.pageCount, ocrPages: draft.ocrPages.length, ranges: ranges.size };
  });
}
