import { classify, findDocumentType } from '@dpq/classification';
import type { Tx } from '@dpq/db';
import { enqueueForDocument } from '@dpq/documents';
import { isWorthAsking, type Question } from '@dpq/field-readers';
import {
  areFieldsRemoved,
  type ConsentScope,
  definitionsOf,
  extractFieldsJob,
  findFields,
  isFromOutside,
  modelFor,
  provenanceOf,
  recordFields,
  wasReadAsInvoice,
} from '@dpq/fields';
import {
  type FieldDefinition,
  type Invoice,
  MISSING,
  readEInvoice,
  type Reading,
  readInvoice,
} from '@dpq/invoices';
import type { LoadedSubject } from '../subject.ts';
import { readOwnFields } from './own-readings.ts';
import { readingContextOf } from './sender.ts';
import { doubtedIfStack } from './stack.ts';
import type { Enrichment } from './step.ts';

/** Which of a document's fields are to be read now. */
interface Plan {
  isInvoice: boolean;
  readsInvoice: boolean;
  /** All fields are read anew, and not only those that no reader has looked for. */
  startsOver?: true;
  own: FieldDefinition[];
}

/** A person can ask for the fields of any document. It is read as an invoice unless its type has only its own. */
async function isInvoiceOnRequest(
  tx: Tx,
  { document, extraction }: LoadedSubject,
  definitions: FieldDefinition[],
): Promise<boolean> {
  if (definitions.length === 0) return true;
  const type = await findDocumentType(tx, document.docType!);
  return type?.hasFields || Boolean(readEInvoice(extraction.xml));
}

/** What a language model is asked about a document. An e-invoice's values are exact, so only own fields remain. */
export async function questionOf(tx: Tx, subject: LoadedSubject): Promise<Question> {
  const fields = await definitionsOf(tx, subject.document.docType);
  const isInvoice = !readEInvoice(subject.extraction.xml) && (await isInvoiceOnRequest(tx, subject, fields));
  return { isInvoice, fields };
}

/** Nothing if what is stored is up to date. */
async function planOf(enrichment: Enrichment): Promise<Plan | undefined> {
  const { tx, deps, document, cause, hasFields, answer } = enrichment;
  const definitions = await definitionsOf(tx, document.docType);
  const asInvoice = answer ? await isInvoiceOnRequest(tx, enrichment, definitions) : hasFields;
  if (enrichment.isCoverNote && !asInvoice) return undefined;
  const hasAny = asInvoice || definitions.length > 0;
  if (hasAny && (await areFieldsRemoved(tx, document.id))) return undefined;
  const found = await findFields(tx, deps.keyring, document, { evenIfEmpty: true });
  // While the text stays the same, starting over could replace an outside reader's values with weaker ones.
  const startsOver =
    !found || answer || cause === 'extracted' || (cause === 'requested' && !isFromOutside(found));
  if (hasAny && startsOver)
    return { isInvoice: asInvoice, readsInvoice: asInvoice, own: definitions, startsOver: true };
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

export async function hasAnyFields({ tx, document, hasFields }: Enrichment): Promise<boolean> {
  const isDefined = hasFields || (await definitionsOf(tx, document.docType)).length > 0;
  return isDefined && !(await areFieldsRemoved(tx, document.id));
}

export async function consentScopeOf(
  tx: Tx,
  { tenant, document: { docType } }: LoadedSubject,
): Promise<ConsentScope> {
  return { tenant, type: docType === null ? undefined : await findDocumentType(tx, docType) };
}

export async function hasOutsideReader(enrichment: Enrichment): Promise<boolean> {
  const { tx, deps } = enrichment;
  const model = await modelFor(tx, deps.config, await consentScopeOf(tx, enrichment));
  return model !== undefined && isWorthAsking(await questionOf(tx, enrichment));
}

export async function handOverToReader({ tx, document, run, cause }: Enrichment): Promise<'handed over'> {
  const fresh = cause === 'extracted' && run.reprocess;
  await enqueueForDocument(tx, document, extractFieldsJob, { documentId: document.id, fresh, cause });
  return 'handed over';
}

/** The first words of such a document are its title or its author, which the reader would take for a letterhead. */
const WITHOUT_SELLER = ['lease', 'contract', 'resume'];

/** A person or a type can have any document read as an invoice. One that sells nothing gets no guessed parties. */
function withoutGuessedParties({ document, extraction }: Enrichment, invoice: Invoice): Invoice {
  const { fields } = invoice;
  const mayBeSale =
    fields.number.value !== null || document.docType === 'invoice' || document.docType === 'receipt';
  if (mayBeSale || !WITHOUT_SELLER.includes(classify(extraction, document.fileName, []).docType))
    return invoice;
  const unguessed = (party: Reading): Reading => (party.source === 'builtin' ? MISSING : party);
  return {
    ...invoice,
    fields: { ...fields, seller: unguessed(fields.seller), buyer: unguessed(fields.buyer) },
  };
}

async function readAsInvoice(enrichment: Enrichment): Promise<Invoice> {
  const { extraction, answer } = enrichment;
  const proposed = answer && 'proposed' in answer ? answer.proposed.invoice : null;
  const invoice = readInvoice(extraction, proposed, await readingContextOf(enrichment));
  return doubtedIfStack(enrichment, withoutGuessedParties(enrichment, invoice));
}

export async function extractFields(enrichment: Enrichment): Promise<void> {
  const plan = await planOf(enrichment);
  if (!plan) return;
  const { tx, deps, document, run, answer } = enrichment;
  const own = plan.own.length > 0 ? await readOwnFields(enrichment, plan.own) : {};
  enrichment.fieldsChange = await recordFields(tx, deps.keyring, document, {
    isInvoice: plan.isInvoice,
    invoice: plan.readsInvoice ? await readAsInvoice(enrichment) : undefined,
    own: Object.fromEntries(plan.own.map(({ key }) => [key, own[key] ?? MISSING])),
    provenance: plan.startsOver || plan.readsInvoice ? provenanceOf(run.engine, answer) : undefined,
  });
}
