import { classify } from '@dpq/classification';
import { dropLesson, storeLesson, type Taught } from '@dpq/correspondents';
import { type Field, learn } from '@dpq/invoices';
import { recognitionOf } from './sender.ts';
import type { Enrichment } from './step.ts';
import { storedFieldsOf } from './stored-fields.ts';
import { ownContentOf } from './type.ts';

/** Stores what people have confirmed on the document, for its sender's next one. A guess of DPQ's own teaches nothing. */
export async function learnLesson(enrichment: Enrichment): Promise<void> {
  const { tx, document, extraction, cause } = enrichment;
  const stored = await storedFieldsOf(enrichment);
  const confirmed = stored?.confirmed ?? {};
  const hasValues = Object.keys(confirmed).length > 0;
  const docType = document.docTypeLocked || stored?.isApprovedByPerson ? document.docType : null;
  if (!hasValues && docType === null) return dropLesson(tx, document.id);

  const { own, origin } = await recognitionOf(enrichment);
  const { seller, buyer, currency } = confirmed;
  const isChanged = (field: Field | undefined): boolean => field?.value !== field?.original;
  const taught: Taught = {
    ...(docType && {
      type: {
        detected: classify(ownContentOf(enrichment), document.fileName, []).docType,
        confirmed: docType,
      },
    }),
    ...(seller && { seller: { name: seller, wasCorrected: seller !== origin.sender.name.value } }),
    ...(currency && { currency }),
    ...(hasValues && { layout: learn(extraction.elements, confirmed, own) }),
  };
  await storeLesson(tx, document, {
    taught,
    buyer: buyer ? { name: buyer, wasCorrected: isChanged(stored?.fields.buyer) } : undefined,
    cause,
  });
}
