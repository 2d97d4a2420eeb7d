import { getTenant, type Tenant } from '@dpq/accounts';
import type { Tx } from '@dpq/db';
import { beginRunAttempt, type DocumentRun, extractionSettings, readSource } from '@dpq/documents';
import type { SourceFile } from '@dpq/extraction';
import type { JobContext } from '@dpq/queue';
import type { Dependencies } from '../dependencies.ts';

export type RunJob = JobContext<{ documentId: string; extractionId: string }>;

/** A live run, as it stood when an attempt at one of its jobs began. */
export interface Work extends DocumentRun {
  tenant: Tenant;
  languages: string[];
}

/** Gives nothing if the run has ended meanwhile. */
export async function beginWork(tx: Tx, { job, payload }: RunJob): Promise<Work | undefined> {
  const live = await beginRunAttempt(tx, payload);
  if (!live) return undefined;
  const tenant = await getTenant(tx, job.tenantId);
  return { ...live, tenant, languages: live.run.languages ?? extractionSettings(tenant).ocrLanguages };
}

export async function openSource(
  deps: Dependencies,
  document: Work['document'],
  signal: AbortSignal,
): Promise<SourceFile> {
  return { bytes: await readSource(deps, document, signal), fileName: document.fileName };
}
