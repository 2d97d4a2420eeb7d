import type { Tx } from '@dpq/db';
import { type Document, updateDocument } from '@dpq/documents';
import { type DocumentType, findDocumentType } from './catalogue.ts';
import type { Verdict } from './classify.ts';

/** The folder below its type's in which a document is suggested to be filed. */
export const filingYear = ({ documentDate, createdAt }: Document): string =>
  (documentDate ?? createdAt.toISOString()).slice(0, 4);

/** Stores the verdict on a locked document, and gives the type that holds: a person's or a filing rule's, if there is one. */
export async function recordVerdict(
  tx: Tx,
  document: Document,
  verdict: Verdict,
): Promise<{ docType: string; typeSource: Document['typeSource']; type: DocumentType | undefined }> {
  const docType = (document.docTypeLocked ? document.docType : document.ruleType) ?? verdict.docType;
  const type = await findDocumentType(tx, docType);
  const ruleFolder = docType === verdict.docType ? verdict.rule?.folder : null;
  const columns = {
    docType: verdict.docType,
    confidence: verdict.confidence,
    ruleId: verdict.rule?.id ?? null,
    suggestedFolder: ruleFolder ?? (type?.folder ? `${type.folder}/${filingYear(document)}` : null),
  };
  await tx
    .insertInto('classifications')
    .values({ documentId: document.id, tenantId: document.tenantId, ...columns })
    .onConflict((conflict) => conflict.column('documentId').doUpdateSet(columns))
    .execute();
  const unruled = verdict.isLearned ? 'learned' : 'read';
  const typeSource = verdict.rule || document.ruleType ? 'rule' : unruled;
  if (docType !== document.docType || typeSource !== document.typeSource)
    await updateDocument(tx, document, { docType, typeSource });
  return { docType, typeSource, type };
}
