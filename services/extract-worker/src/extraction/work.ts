import { getTenant, type Tenant } from '@dpq/accounts';
import type { Tx } from '@dpq/db';
import { beginRunAttempt, type DocumentRun, extractionSettings, readSource } from '@dpq/documents';
import type { OcrEngine, OcrRequest, SourceFile } from '@dpq/extraction';
import type { JobContext } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';

export type RunJob = JobContext<{ documentId: string; extractionId: string }>;

/** A live run, as it stood when an attempt at one of its jobs began. */
export interface Work extends DocumentRun {
  tenant: Tenant;
  languages: string[];
  /** The tenant's choice, as far as this worker can follow it. */
  ocrEngine: OcrEngine;
  hasTika: boolean;
}

/** Gives nothing if the run has ended meanwhile. */
export async function beginWork(
  deps: Dependencies,
  tx: Tx,
  { job, payload }: RunJob,
): Promise<Work | undefined> {
  const live = await beginRunAttempt(tx, payload);
  if (!live) return undefined;
  const tenant = await getTenant(tx, job.tenantId);
  const { ocrLanguages, ocrEngine } = extractionSettings(tenant);
  return {
    ...live,
    tenant,
    languages: live.run.languages ?? ocrLanguages,
    ocrEngine: deps.ocr.effectiveEngine(ocrEngine),
    hasTika: Boolean(deps.config.DPQ_TIKA_URL),
  };
}

export function ocrRequestOf({ languages, ocrEngine }: Work, signal: AbortSignal): OcrRequest {
  return { languages, engine: ocrEngine, signal };
}

export async function openSource(
  deps: Dependencies,
  document: Work['document'],
  signal: AbortSignal,
): Promise<SourceFile> {
  return { bytes: await readSource(deps, document, signal), fileName: document.fileName };
}
