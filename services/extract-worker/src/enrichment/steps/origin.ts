import {
  assignCorrespondent,
  type Confirmation,
  findSubject,
  type SurerFields,
  withFields,
} from '@dpq/correspondents';
import { mayOverwrite, sourcesOf, updateDocument } from '@dpq/documents';
import { type Field, isFromModel, type Reading, readOrigin } from '@dpq/invoices';
import { readingContextOf, recognitionOf } from './sender.ts';
import type { Enrichment } from './step.ts';
import { type StoredFields, storedFieldsOf } from './stored-fields.ts';

/** Below this confidence, a date or a number is more likely one that the document only mentions. */
const MIN_CONFIDENCE = 0.4;

/** The fields may correct the sender: those that a person has confirmed, and those from another source than the layout. */
function surerFields({ fields, confirmed }: StoredFields): SurerFields {
  const surer: SurerFields = {};
  for (const name of ['seller', 'vatId', 'iban'] as const) {
    const { value, source, doubt } = fields[name];
    const isFromElsewhere = (source === 'xml' || source === 'qr' || isFromModel(source)) && doubt === null;
    if (name in confirmed || isFromElsewhere) surer[name] = value;
  }
  return surer;
}

function confirmationOf(stored: StoredFields | undefined): Confirmation {
  if (!stored?.confirmed.seller) return undefined;
  return stored.fields.seller.locked ? 'corrected' : 'approved';
}

export async function recordCorrespondent(enrichment: Enrichment): Promise<void> {
  const { own, evidence } = await recognitionOf(enrichment);
  const stored = await storedFieldsOf(enrichment);
  const corrected = stored ? withFields(evidence, surerFields(stored), own) : evidence;
  enrichment.document = await assignCorrespondent(
    enrichment.tx,
    enrichment.document,
    corrected,
    confirmationOf(stored),
  );
}

export async function readDate(enrichment: Enrichment): Promise<Reading | undefined> {
  const context = await readingContextOf(enrichment);
  const { date } = context.sender
    ? readOrigin(enrichment.extraction, context)
    : (await recognitionOf(enrichment)).origin;
  return date.confidence >= MIN_CONFIDENCE ? date : undefined;
}

/** An invoice has the date of its fields, and follows their corrections. */
export async function recordDateAndSubject(enrichment: Enrichment): Promise<void> {
  const { tx, document, extraction } = enrichment;
  const { own, origin } = await recognitionOf(enrichment);
  const stored = await storedFieldsOf(enrichment);
  const fields = stored?.isInvoice ? stored.fields : undefined;
  const date: Reading | Field | undefined =
    fields?.date.value || fields?.date.locked ? fields.date : await readDate(enrichment);
  const dateSource = date?.source === 'person' || date?.source === 'learned' ? 'learned' : 'read';
  // The date's field keeps to the order of sources by itself, so the document follows it whatever it had from it before.
  const mayChange = mayOverwrite(fields ? 'learned' : dateSource, sourcesOf(document).documentDate);
  const names = [...own.names, ...origin.sender.names, fields?.seller.value ?? '', fields?.buyer.value ?? ''];
  const number = fields && fields.number.confidence >= MIN_CONFIDENCE ? fields.number.value : null;
  enrichment.document = await updateDocument(tx, document, {
    subject: findSubject(extraction.elements, { names, number }),
    ...(mayChange && { documentDate: date?.value ?? null, dateSource: date?.value ? dateSource : null }),
  });
}
