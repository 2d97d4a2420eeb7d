import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import type { Tx } from '@dpq/db';
import { DamagedFileError, loadExtraction, RESULT_SHA256, type StoredResult } from '@dpq/documents';
import { ENGINE_VERSION, type Extraction, extractionOfPages, type PageRange } from '@dpq/extraction';
import type { Dependencies } from '../dependencies.ts';
import type { Work } from './work.ts';

/** A result that a run can take over: whole, or only these pages. */
export type CachedResult = StoredResult & { engineVersion: number; pages?: PageRange };

/**
 * Stands for everything that decides a result. Null for a file that a password opened: another upload of
 * the same bytes must not get its text without that password.
 */
export function cacheKeyOf({ document, run, languages, ocrEngine, hasTika }: Work): string | null {
  if (document.decryptedKey) return null;
  // The name's ending tells apart formats that look alike, such as CSV and text.
  const inputs = [
    document.sha256,
    run.engine,
    ENGINE_VERSION,
    languages,
    ocrEngine,
    hasTika,
    extname(document.fileName).toLowerCase(),
  ];
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
}

/** The tenant's newest run with the same inputs. Whoever asks for a reprocess wants a new reading. */
export async function findCached(tx: Tx, work: Work): Promise<CachedResult | undefined> {
  const cacheKey = cacheKeyOf(work);
  if (!cacheKey || work.run.reprocess) return undefined;
  return tx
    .selectFrom('extractions')
    .select(['resultKey', RESULT_SHA256, 'engineVersion'])
    .where('tenantId', '=', work.tenant.id)
    .where('cacheKey', '=', cacheKey)
    .orderBy('finishedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** The result that serves a part's stack, so that no page is recognised twice. */
export async function findStackResult(tx: Tx, { document, run }: Work): Promise<CachedResult | undefined> {
  const { stackId, stackPages } = document;
  if (!stackId || !stackPages || run.reprocess) return undefined;
  const result = await tx
    .selectFrom('documents')
    .innerJoin('extractions', 'extractions.id', 'documents.extractionId')
    .select(['extractions.resultKey', RESULT_SHA256, 'extractions.engineVersion'])
    .where('documents.id', '=', stackId)
    .executeTakeFirst();
  return result && { ...result, pages: stackPages };
}

/** Gives nothing if the other document was purged since it was found, or if its result is damaged. */
export async function loadCached(
  deps: Dependencies,
  work: Work,
  cached: CachedResult,
): Promise<Extraction | undefined> {
  try {
    const extraction = await loadExtraction(deps, work.document, cached);
    return cached.pages ? extractionOfPages(extraction, cached.pages) : extraction;
  } catch (error) {
    if (error instanceof DamagedFileError) return undefined;
    throw error;
  }
}
