import { classify, findDocumentType, listRules, recordVerdict, type Verdict } from '@dpq/classification';
import { recallType, typeOfLayout } from '@dpq/correspondents';
import { type Document, sourcesOf } from '@dpq/documents';
import { definitionsOf, endRemovalIfRetyped, reviewOf } from '@dpq/fields';
import { sureGuesses } from '@dpq/filing';
import { readInvoice } from '@dpq/invoices';
import { isMailToSplit } from './attachments.ts';
import { readDate } from './origin.ts';
import { hasMemory, readingContextOf, recognitionOf } from './sender.ts';
import type { Enrichment } from './step.ts';

/** An upgrade must not change the type under which an invoice was approved, nor one that was learned. */
export async function mayRetype({ tx, document, cause }: Enrichment): Promise<boolean> {
  if (cause !== 'upgraded') return true;
  return document.typeSource !== 'learned' && (await reviewOf(tx, document.id))?.state !== 'approved';
}

const LEARNED_CONFIDENCE = 0.9;

/** What a document is classified by: of a mail whose attachments become documents, only its own text. */
export function ownContentOf(enrichment: Enrichment): Parameters<typeof classify>[0] {
  const { extraction } = enrichment;
  return isMailToSplit(enrichment) || enrichment.document.attachmentsTaken
    ? { elements: extraction.elements.filter(({ part }) => part === undefined), xml: [] }
    : extraction;
}

/** The type that people have given to such documents of this sender, if it is not the detected one. */
async function learnedType(enrichment: Enrichment, detected: string): Promise<string | undefined> {
  const { lessons } = await recognitionOf(enrichment);
  const taught = recallType(lessons, detected);
  const key = taught ?? (detected === 'other' ? typeOfLayout(lessons) : undefined);
  const type = key === undefined || key === detected ? undefined : await findDocumentType(enrichment.tx, key);
  if (!type?.hasFields || detected !== 'other') return type?.key;
  // The classifier says `other` of a faint receipt and of a circular alike. The total tells them apart.
  const { total } = readInvoice(enrichment.extraction, null, await readingContextOf(enrichment)).fields;
  return (taught ? total.value !== null : total.source === 'learned') ? type.key : undefined;
}

/** The type that people have given to similar documents of any sender. An e-invoice says itself what it is. */
async function guessedType(
  { tx, deps, tenant, document }: Enrichment,
  { docType, isEInvoice }: ReturnType<typeof classify>,
): Promise<string | undefined> {
  // Learning retypes only a new document, and not a stored one that is enriched for another reason.
  if (isEInvoice || (!document.awaitsFiling && document.typeSource !== 'learned')) return undefined;
  const [guess] = await sureGuesses(tx, deps.keyring, tenant, document, ['docType']);
  return guess?.value === docType ? undefined : guess?.value;
}

/** The suggested folder ends in the document's year, and its date is stored only by a later step. */
async function withDate(enrichment: Enrichment): Promise<Document> {
  const { document, cause } = enrichment;
  if (sourcesOf(document).documentDate !== null || !hasMemory(enrichment) || cause === 'upgraded')
    return document;
  return { ...document, documentDate: (await readDate(enrichment))?.value ?? null };
}

export async function detectType(enrichment: Enrichment): Promise<void> {
  const { tx, document, extraction, cause } = enrichment;
  const own = ownContentOf(enrichment);
  // Its attachments give the results. The mail that names their sums is not one more invoice.
  const isCoverNote = own.elements.length < extraction.elements.length;
  const verdict = classify(own, document.fileName, await listRules(tx));
  const isGiven = document.docTypeLocked || document.ruleType !== null;
  const mayBeLearned = !verdict.rule && !isGiven && cause !== 'upgraded';
  const learned = mayBeLearned
    ? ((await learnedType(enrichment, verdict.docType)) ?? (await guessedType(enrichment, verdict)))
    : undefined;
  const recorded: Verdict = learned
    ? { docType: learned, confidence: LEARNED_CONFIDENCE, isLearned: true }
    : verdict;
  const { docType, typeSource, type } = await recordVerdict(tx, await withDate(enrichment), recorded);
  enrichment.document = { ...document, docType, typeSource };
  const hasAnyFields = type?.hasFields || (await definitionsOf(tx, docType)).length > 0;
  await endRemovalIfRetyped(tx, enrichment.document, hasAnyFields);
  enrichment.hasFields = verdict.isEInvoice || (!!type?.hasFields && (isGiven || !isCoverNote));
  enrichment.isCoverNote = isCoverNote && !isGiven;
}
