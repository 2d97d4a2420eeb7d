import { classify, listRules, recordVerdict } from '@dpq/classification';
import { endRemovalIfRetyped, reviewOf } from '@dpq/fields';
import { isMailToSplit } from './attachments.ts';
import type { Enrichment } from './step.ts';

/** An upgrade must not change the type under which an invoice was approved. */
export async function mayRetype({ tx, document, cause }: Enrichment): Promise<boolean> {
  return cause !== 'upgraded' || (await reviewOf(tx, document.id))?.state !== 'approved';
}

export async function detectType(enrichment: Enrichment): Promise<void> {
  const { tx, document, extraction } = enrichment;
  const own = isMailToSplit(enrichment)
    ? { elements: extraction.elements.filter(({ part }) => part === undefined), xml: [] }
    : extraction;
  // Its attachments give the results. The mail that names their sums is not one more invoice.
  const isCoverNote = own.elements.length < extraction.elements.length;
  const verdict = classify(own, document.fileName, await listRules(tx));
  const { docType, type } = await recordVerdict(tx, document, verdict);
  enrichment.document = { ...document, docType };
  await endRemovalIfRetyped(tx, enrichment.document, type?.hasFields ?? false);
  enrichment.hasFields =
    verdict.isEInvoice || (!!type?.hasFields && (document.docTypeLocked || !isCoverNote));
}
