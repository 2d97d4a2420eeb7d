import { SYSTEM } from '@dpq/audit';
import { type Document, updateDocument } from '@dpq/documents';
import { endRemoval, type FieldsChange, removeStoredFields } from '@dpq/fields';
import { applyRules, fileByLearning, finishRule, type RuleHooks } from '@dpq/filing';
import { extractFields, hasAnyFields } from './fields.ts';
import { recordCorrespondent, recordDateAndSubject } from './origin.ts';
import { hasMemory } from './sender.ts';
import type { Enrichment } from './step.ts';
import { detectType } from './type.ts';

export const awaitsFiling = ({ document }: Enrichment): boolean =>
  document.awaitsFiling || document.unfinishedRuleId !== null;

/** The review compares the fields as they end up with those that the document had before this job. */
function combined(first: FieldsChange | undefined, last: FieldsChange | undefined): FieldsChange | undefined {
  return first && last ? { ...first, result: last.result } : (last ?? first);
}

/** Fields that this very job has read under the wrong type were never shown, and would count in totals. */
async function dropFields(enrichment: Enrichment): Promise<void> {
  const { tx, document } = enrichment;
  await removeStoredFields(tx, document, SYSTEM);
  // A later rule may give it a type that has fields.
  await endRemoval(tx, document.id);
  enrichment.fieldsChange = undefined;
}

function hooksOf(enrichment: Enrichment): RuleHooks {
  async function followFields(): Promise<Document> {
    if (hasMemory(enrichment)) {
      await recordCorrespondent(enrichment);
      await recordDateAndSubject(enrichment);
    }
    return enrichment.document;
  }
  return {
    async onRetyped(document) {
      const first = enrichment.fieldsChange;
      Object.assign(enrichment, { document, isRetyped: true });
      await detectType(enrichment);
      const areFieldsNew = first !== undefined && !first.earlier && !document.legalHold;
      if (areFieldsNew && !(await hasAnyFields(enrichment))) await dropFields(enrichment);
      else {
        await extractFields(enrichment);
        enrichment.fieldsChange = combined(first, enrichment.fieldsChange);
      }
      return followFields();
    },
    onFieldsSet(document, change) {
      Object.assign(enrichment, { document, fieldsChange: combined(enrichment.fieldsChange, change) });
      return followFields();
    },
  };
}

/** Rules come before learning, so that no guess makes a rule match. */
export async function fileDocument(enrichment: Enrichment): Promise<void> {
  const { tx, deps, tenant } = enrichment;
  const hooks = hooksOf(enrichment);
  let { document } = enrichment;
  if (document.unfinishedRuleId) document = await finishRule(tx, deps.keyring, tenant, document, hooks);
  if (document.awaitsFiling) {
    const ruled = await applyRules(tx, deps.keyring, tenant, document, hooks);
    document = await fileByLearning(tx, deps.keyring, tenant, ruled.document, ruled.unwantedTags);
  }
  enrichment.document = await updateDocument(tx, document, { awaitsFiling: false, unfinishedRuleId: null });
}
