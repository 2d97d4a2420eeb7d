import { classify, listRules, recordVerdict } from '@dpq/classification';
import { withTenant } from '@dpq/db';
import { classifyDocumentJob, enqueueForDocument, intakeSettings, loadExtraction } from '@dpq/documents';
import { MEDIA_TYPES } from '@dpq/extraction';
import { extractFieldsJob, splitAttachmentsJob } from '@dpq/fields';
import { defineHandler, type Handler } from '@dpq/queue';
import { reviewSettings, reviewStoredFields, withdrawFromReview } from '@dpq/review';
import type { Dependencies } from '../dependencies.ts';
import { FIELDS_RETRY, findSubject, lockIfCurrent } from './subject.ts';

const MAIL_TYPES: string[] = [MEDIA_TYPES.eml, MEDIA_TYPES.msg];

export function classifyDocument(deps: Dependencies): Handler {
  return defineHandler(classifyDocumentJob, {
    retry: FIELDS_RETRY,
    async run({ job, payload: { documentId, isRepeat }, complete }) {
      const [subject, rules] = await withTenant(
        deps.db,
        job.tenantId,
        async (tx) => [await findSubject(tx, documentId), await listRules(tx)] as const,
      );
      if (!subject) return;
      const { tenant, run } = subject;
      const whole = await loadExtraction(deps, tenant, run);
      const isSplit = intakeSettings(tenant).splitMailAttachments && MAIL_TYPES.includes(whole.mediaType);
      const own = isSplit
        ? { elements: whole.elements.filter(({ part }) => part === undefined), xml: [] }
        : whole;
      // Its attachments give the results. The mail that names their sums is not one more invoice.
      const isCoverNote = own.elements.length < whole.elements.length;
      const verdict = classify(own, subject.document.fileName, rules);

      await complete(async (tx) => {
        const document = await lockIfCurrent(tx, subject);
        if (!document) return { outdated: true };
        const { docType, type } = await recordVerdict(tx, document, verdict);
        const hasFields = verdict.isEInvoice || (type?.hasFields && (document.docTypeLocked || !isCoverNote));
        // A new reading could replace Gemini's with a weaker one, or send the document out once more.
        const keepsFields = isRepeat && (await reviewStoredFields(tx, deps.keyring, tenant, document));
        if (hasFields && !keepsFields)
          await enqueueForDocument(tx, document, extractFieldsJob, { documentId, fresh: run.reprocess });
        if (isSplit) await enqueueForDocument(tx, document, splitAttachmentsJob, { documentId });
        if (!reviewSettings(tenant).reviewTypes.includes(docType)) await withdrawFromReview(tx, documentId);
        return { confidence: verdict.confidence };
      });
    },
  });
}
