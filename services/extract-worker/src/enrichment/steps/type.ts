import { classify, listRules, recordVerdict } from '@dpq/classification';
import { isMailToSplit } from './attachments.ts';
import type { Enrichment } from './step.ts';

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
  enrichment.hasFields =
    verdict.isEInvoice || (!!type?.hasFields && (document.docTypeLocked || !isCoverNote));
}
