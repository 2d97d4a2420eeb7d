import { SYSTEM } from '@dpq/audit';
import { withTenant } from '@dpq/db';
import { auditDocument, hasConsent, isConfigured, loadExtraction, readSource } from '@dpq/documents';
import type { Extraction } from '@dpq/extraction';
import { askGemini, extractFieldsJob } from '@dpq/fields';
import { type Invoice, readEInvoice, readInvoice, textOf } from '@dpq/invoices';
import { defineHandler, type Handler, type JobContext } from '@dpq/queue';
import { ProcessingError } from '@dpq/runtime';
import type { z } from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { findCachedReading, type NewReading, readerName, recordReading } from './record-reading.ts';
import { FIELDS_RETRY, findSubject, lockIfCurrent, type Subject } from './subject.ts';

type Context = JobContext<z.output<typeof extractFieldsJob.payload>>;

function maySendToGemini({ config }: Dependencies, { payload }: Context, { tenant }: Subject): boolean {
  const isConsented = hasConsent(tenant, 'gemini', payload.consentedBy !== undefined);
  return isConfigured(config, 'gemini') && isConsented && payload.engine !== 'builtin';
}

/** Gemini's answer, or why there will be none. A failure that a later attempt may not have is thrown. */
async function consultGemini(
  deps: Dependencies,
  context: Context,
  { document }: Subject,
  extraction: Extraction,
): Promise<Invoice | string> {
  const { consentedBy } = context.payload;
  // On record before the document leaves, whatever comes back.
  await context.checkpoint((tx) =>
    auditDocument(tx, document, {
      event: 'DOCUMENT_SENT_FOR_FIELDS',
      actor: consentedBy ? { type: 'member', id: consentedBy } : SYSTEM,
      facts: {
        engine: 'gemini',
        model: deps.config.DPQ_GEMINI_MODEL,
        consent: consentedBy ? 'run' : 'standing',
      },
    }),
  );
  const input = {
    mediaType: extraction.mediaType,
    size: document.size,
    pageCount: extraction.pageCount,
    text: textOf(extraction.elements),
    readFile: () => readSource(deps, document, context.signal),
  };
  try {
    return await askGemini(deps.config, input, context.signal);
  } catch (error) {
    const isLastAttempt = context.job.attempts >= FIELDS_RETRY.maxAttempts;
    if (error instanceof ProcessingError && (error.type === 'PERMANENT' || isLastAttempt))
      return error.message;
    throw error;
  }
}

async function read(deps: Dependencies, context: Context, subject: Subject): Promise<NewReading> {
  const { tenant, document, run } = subject;
  const usesGemini = maySendToGemini(deps, context, subject);
  const key = {
    sha256: document.sha256!,
    reader: readerName(run.engine, usesGemini ? deps.config.DPQ_GEMINI_MODEL : null),
  };
  if (!context.payload.fresh) {
    const cipher = await deps.keyring.contentCipher(tenant);
    const cached = await withTenant(deps.db, tenant.id, (tx) => findCachedReading(tx, cipher, key));
    if (cached) return { ...key, read: cached, cached: true, fallbackReason: null };
  }

  const extraction = await loadExtraction(deps, tenant, run);
  const needsGemini = usesGemini && !readEInvoice(extraction.xml);
  const answer = needsGemini ? await consultGemini(deps, context, subject, extraction) : null;
  if (typeof answer !== 'string')
    return { ...key, read: readInvoice(extraction, answer), cached: false, fallbackReason: null };
  // Filed under the built-in reader, so that the next copy of these bytes tries Gemini again.
  return {
    ...key,
    reader: readerName(run.engine, null),
    read: readInvoice(extraction),
    cached: false,
    fallbackReason: answer,
  };
}

export function extractFields(deps: Dependencies): Handler {
  return defineHandler(extractFieldsJob, {
    retry: FIELDS_RETRY,
    async run(context) {
      const subject = await withTenant(deps.db, context.job.tenantId, (tx) =>
        findSubject(tx, context.payload.documentId),
      );
      if (!subject) return;
      const reading = await read(deps, context, subject);
      await context.complete(async (tx) => {
        const document = await lockIfCurrent(tx, subject);
        return document
          ? recordReading(tx, deps.keyring, subject.tenant, document, reading)
          : { outdated: true };
      });
    },
  });
}
