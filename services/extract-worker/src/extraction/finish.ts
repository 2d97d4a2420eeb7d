import { jsonb } from '@dpq/db';
import {
  billablePages,
  completeRun,
  costCents,
  extractionSettings,
  hasPreviews,
  lockLiveRun,
  recordDerivedFiles,
  storeDerivedFile,
} from '@dpq/documents';
import { chunkElements, ENGINE_VERSION, type Extraction, type SourceFile } from '@dpq/extraction';
import { withReadableInvoices } from '@dpq/invoices';
import { ProcessingError } from '@dpq/runtime';
import { indexKeysOf, prepareIndex, writeIndex } from '@dpq/search';
import type { Dependencies } from '../dependencies.ts';
import { withBlankPages } from '../stacks/blank-pages.ts';
import { cacheKeyOf } from './cache.ts';
import { storeResult } from './result-files.ts';
import type { RunJob, Work } from './work.ts';

const THUMBNAIL_PIXELS = 320;

export interface Outcome {
  file: SourceFile;
  extraction: Extraction;
  cached?: boolean;
  /** Of a result that is taken over. A part's stack may have been extracted by an older version. */
  engineVersion?: number;
}

/** A page that cannot be drawn does not cost the document its text. */
async function drawThumbnail(deps: Dependencies, context: RunJob, work: Work, { file, extraction }: Outcome) {
  if (!hasPreviews(extraction.mediaType)) return undefined;
  const request = { page: 1, longSide: THUMBNAIL_PIXELS, correction: extraction.corrections?.[1] };
  try {
    const jpeg = await deps.sandbox.renderPreview(file.bytes, request, context.signal);
    return await storeDerivedFile(deps, work.document, { kind: 'thumbnail' }, jpeg);
  } catch (err) {
    if (!(err instanceof ProcessingError) || context.signal.aborted || err.code === 'WORKER_LOST') throw err;
    context.log.warn({ err }, 'the document gets no thumbnail');
    return undefined;
  }
}

function hasLowConfidence({ confidence, illegiblePages = 0 }: Extraction, threshold: number): boolean {
  return illegiblePages > 0 || (confidence !== null && confidence < threshold);
}

function figuresOf(deps: Dependencies, { document, run }: Work, { extraction, cached = false }: Outcome) {
  const pages = billablePages({ pageCount: extraction.pageCount, size: document.size });
  const estimatedPages = run.estimatedPages ?? pages;
  return {
    cached,
    method: extraction.method,
    confidence: extraction.confidence,
    pages,
    ocrPages: extraction.ocrPageCount,
    costCents: cached ? 0 : costCents(deps.config, run.engine, pages),
    estimatedPages,
    estimatedCostCents: run.estimatedCostCents ?? costCents(deps.config, run.engine, estimatedPages),
  };
}

function recordMetrics(
  { counters, documentMetrics }: Dependencies,
  run: Work['run'],
  figures: ReturnType<typeof figuresOf>,
): void {
  const seconds = (Date.now() - (run.startedAt ?? run.createdAt).getTime()) / 1000;
  documentMetrics.completed.inc();
  documentMetrics.stageSeconds.observe({ stage: 'extract' }, seconds);
  if (figures.confidence !== null) documentMetrics.confidence.observe(figures.confidence);

  const labels = { engine: run.engine };
  if (figures.cached) counters.cacheHits.inc(labels);
  else
    for (const name of ['pages', 'ocrPages', 'costCents'] as const) counters[name].inc(labels, figures[name]);
}

/** Stores a result, then makes it the one that serves and ends the job, in one transaction. */
export async function finishRun(
  deps: Dependencies,
  context: RunJob,
  work: Work,
  extracted: Outcome,
): Promise<void> {
  const outcome = { ...extracted, extraction: withReadableInvoices(extracted.extraction) };
  const { run, tenant } = work;
  const {
    mediaType,
    pageCount,
    method,
    confidence,
    corrections = {},
    recognizers,
    elements,
  } = outcome.extraction;
  const chunks = chunkElements(elements);
  const keys = await indexKeysOf(deps.keyring, tenant);
  const stored = await withBlankPages(deps, outcome, context.signal);
  const [thumbnail, resultFiles, index] = await Promise.all([
    drawThumbnail(deps, context, work, outcome),
    storeResult(deps, work, stored),
    prepareIndex(keys, chunks, context.signal),
  ]);
  const figures = figuresOf(deps, work, outcome);

  const result = await context.complete(async (tx) => {
    const live = await lockLiveRun(tx, context.payload);
    if (!live) return { skipped: true };
    await writeIndex(tx, live.document, index);
    await recordDerivedFiles(tx, thumbnail ? [...resultFiles, thumbnail] : resultFiles);
    await completeRun(tx, live, {
      mediaType,
      pageCount,
      lowConfidence: hasLowConfidence(outcome.extraction, extractionSettings(tenant).ocrConfidenceThreshold),
      unreadParts: outcome.extraction.unread.length,
      facts: { method, confidence },
      values: {
        ...figures,
        resultKey: resultFiles[0].key,
        engineVersion: outcome.engineVersion ?? ENGINE_VERSION,
        cacheKey: cacheKeyOf(work),
        languages: work.languages,
        chunkCount: chunks.length,
        corrections: jsonb(corrections),
        recognizers: recognizers ? jsonb(recognizers) : null,
      },
    });
    return { pageCount, chunkCount: chunks.length, method };
  });
  if (!('skipped' in result)) recordMetrics(deps, run, figures);
}
