import { findDocumentType } from '@dpq/classification';
import { enqueueForDocument } from '@dpq/documents';
import {
  areFieldsRemoved,
  definitionsOf,
  extractFieldsJob,
  findFields,
  isFromOutside,
  outsideReaderFor,
  recordFields,
  toFields,
  wasReadAsInvoice,
} from '@dpq/fields';
import { type FieldDefinition, MISSING, readEInvoice } from '@dpq/invoices';
import { readOwnFields } from './own-readings.ts';
import { readingContextOf } from './sender.ts';
import { doubtedIfStack } from './stack.ts';
import type { Enrichment } from './step.ts';

/** Which of a document's fields are to be read now. */
interface Plan {
  isInvoice: boolean;
  readsInvoice: boolean;
  own: FieldDefinition[];
}

/** A person can ask for the fields of any document. It is read as an invoice unless its type has only its own. */
async function isInvoice(enrichment: Enrichment, definitions: FieldDefinition[]): Promise<boolean> {
  const { tx, document, extraction, hasFields, answer } = enrichment;
  if (!answer || definitions.length === 0) return hasFields;
  const type = await findDocumentType(tx, document.docType!);
  return type?.hasFields || Boolean(readEInvoice(extraction.xml));
}

/** Nothing if what is stored is up to date. */
async function planOf(enrichment: Enrichment): Promise<Plan | undefined> {
  const { tx, deps, document, cause, answer } = enrichment;
  const definitions = await definitionsOf(tx, document.docType);
  const asInvoice = await isInvoice(enrichment, definitions);
  const hasAny = asInvoice || definitions.length > 0;
  if (hasAny && (await areFieldsRemoved(tx, document.id))) return undefined;
  const found = await findFields(tx, deps.keyring, document, { evenIfEmpty: true });
  // While the text stays the same, starting over could replace an outside reader's values with weaker ones.
  const startsOver =
    !found || answer || cause === 'extracted' || (cause === 'requested' && !isFromOutside(found));
  if (hasAny && startsOver) return { isInvoice: asInvoice, readsInvoice: asInvoice, own: definitions };
  if (!found) return undefined;

  const unread = definitions.filter((_, index) => !found.stored.own?.[index]?.read);
  const readsInvoice = asInvoice && !wasReadAsInvoice(found.stored);
  const isOutdated = found.isOutdated || (hasAny && found.result.isInvoice !== asInvoice);
  return unread.length > 0 || isOutdated ? { isInvoice: asInvoice, readsInvoice, own: unread } : undefined;
}

/** Whether there is something for a reader to do. */
export async function needsReading(enrichment: Enrichment): Promise<boolean> {
  const plan = await planOf(enrichment);
  return plan !== undefined && (plan.readsInvoice || plan.own.length > 0);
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
  const plan = await planOf(enrichment);
  if (!plan) return;
  const { tx, deps, document, run, extraction, answer } = enrichment;
  const invoice = plan.readsInvoice
    ? doubtedIfStack(enrichment, toFields(extraction, run.engine, await readingContextOf(enrichment), answer))
    : undefined;
  const own = plan.own.length > 0 ? await readOwnFields(enrichment, plan.own) : {};
  enrichment.fieldsChange = await recordFields(tx, deps.keyring, document, {
    isInvoice: plan.isInvoice,
    invoice: invoice?.read,
    own: Object.fromEntries(plan.own.map(({ key }) => [key, own[key] ?? MISSING])),
    provenance: invoice,
  });
}
