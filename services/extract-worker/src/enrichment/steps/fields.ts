import { enqueueForDocument } from '@dpq/documents';
import {
  areFieldsRemoved,
  extractFieldsJob,
  findInvoice,
  isFromOutside,
  outsideReaderFor,
  recordFields,
  toFields,
} from '@dpq/fields';
import { readingContextOf } from './sender.ts';
import { doubtedIfStack } from './stack.ts';
import type { Enrichment } from './step.ts';

export async function needsFields({ tx, document, cause, hasFields, answer }: Enrichment): Promise<boolean> {
  if (!hasFields || (await areFieldsRemoved(tx, document.id))) return false;
  if (answer || cause === 'extracted') return true;
  // The text has not changed. Starting over could replace an outside reader's values with weaker ones.
  const stored = await findInvoice(tx, document.id);
  return !stored || (cause === 'requested' && !isFromOutside(stored));
}

export function hasOutsideReader({ deps, tenant, extraction }: Enrichment): boolean {
  return outsideReaderFor(deps.config, tenant, extraction) !== undefined;
}

export async function handOverToReader({ tx, document, run, cause }: Enrichment): Promise<'handed over'> {
  const fresh = cause === 'extracted' && run.reprocess;
  await enqueueForDocument(tx, document, extractFieldsJob, { documentId: document.id, fresh, cause });
  return 'handed over';
}

export async function extractFields(enrichment: Enrichment): Promise<void> {
  const { tx, deps, document, run, extraction, answer } = enrichment;
  enrichment.fieldsChange = await recordFields(
    tx,
    deps.keyring,
    document,
    doubtedIfStack(enrichment, toFields(extraction, run.engine, await readingContextOf(enrichment), answer)),
  );
}
