import type { Tenant } from '@dpq/accounts';
import { shareDocument } from '@dpq/custody';
import type { Tx } from '@dpq/db';
import {
  actorOf,
  auditDocument,
  type Document,
  editDocument,
  findViewer,
  may,
  type Viewer,
} from '@dpq/documents';
import { type FieldsChange, setFieldsByRule } from '@dpq/fields';
import type { Keyring } from '@dpq/keys';
import { isSelected, phraseTestOf } from './conditions.ts';
import { type Plan, planActions, retypes, type RuleContext } from './plan.ts';
import type { FilingRule } from './schema.ts';
import { listFilingRules } from './store.ts';

/** How the pipeline follows what rules do. */
export interface RuleHooks {
  /** Reads the fields of the document's new type, and gives its new row. */
  onRetyped(document: Document): Promise<Document>;
  onFieldsSet(document: Document, change: FieldsChange): Promise<Document>;
}

/** The rule's name goes into the event's note, which staff do not see. It stays there when the rule is gone. */
export async function auditRule(
  { tx, author }: RuleContext,
  rule: FilingRule,
  document: Document,
  { changes, omissions }: Pick<Plan, 'changes' | 'omissions'>,
): Promise<void> {
  if (changes.length + omissions.length === 0) return;
  await auditDocument(tx, document, {
    event: 'DOCUMENT_FILED_BY_RULE',
    actor: actorOf(author),
    facts: {
      ruleId: rule.id,
      fields: [...new Set(changes.map(({ target }) => target))],
      omissions: omissions.map(({ target, reason }) => `${target}:${reason}`),
    },
    note: { newValues: { ruleName: rule.name } },
  });
}

export async function carryOut(
  { tx, keyring, author }: RuleContext,
  plan: Plan,
  document: Document,
  onFieldsSet: RuleHooks['onFieldsSet'],
): Promise<Document> {
  for (const subjectId of plan.shareWith) await shareDocument(tx, author, document, subjectId);
  const edited = await editDocument(tx, keyring, document, plan.edit, { source: 'rule', viewer: author });
  if (Object.keys(plan.fields).length === 0) return edited;
  const change = await setFieldsByRule(tx, keyring, edited, plan.fields);
  return change ? onFieldsSet(edited, change) : edited;
}

/** A new type comes first, so that the other actions see the fields that it has. */
async function applyRule(
  context: RuleContext,
  rule: FilingRule,
  document: Document,
  hooks: RuleHooks,
): Promise<Document> {
  const { tx, keyring, author } = context;
  let plan = await planActions(context, rule.then, document);
  let present = document;
  if (retypes(plan)) {
    const retyping = plan.changes.filter(({ target }) => target === 'docType');
    const edit = { docType: plan.edit.docType };
    present = await hooks.onRetyped(
      await editDocument(tx, keyring, document, edit, { source: 'rule', viewer: author }),
    );
    plan = await planActions(context, rule.then, present);
    plan.changes.unshift(...retyping);
  }
  await auditRule(context, rule, present, plan);
  return carryOut(context, plan, present, hooks.onFieldsSet);
}

/**
 * Runs the tenant's rules on a locked document. Each runs once and sees what those before it have done, and nothing
 * that they do starts them again. `unwantedTags` are those that the matching rules take off.
 */
export async function applyRules(
  tx: Tx,
  keyring: Keyring,
  tenant: Tenant,
  document: Document,
  hooks: RuleHooks,
): Promise<{ document: Document; unwantedTags: string[] }> {
  const hasPhrases = phraseTestOf(tx, keyring, document);
  const authors = new Map<string, Viewer | undefined>();
  const result = { document, unwantedTags: [] as string[] };
  for (const rule of await listFilingRules(tx)) {
    if (!rule.enabled) continue;
    if (!authors.has(rule.authorId)) authors.set(rule.authorId, await findViewer(tx, tenant, rule.authorId));
    const author = authors.get(rule.authorId);
    // Most of the members' rules end here, before any text is searched.
    if (!author || !may(author, 'edit', result.document)) continue;
    if (!(await hasPhrases(rule.when)) || !(await isSelected(tx, author, rule.when, result.document)))
      continue;
    result.document = await applyRule({ tx, keyring, author }, rule, result.document, hooks);
    result.unwantedTags.push(...(rule.then.removeTags ?? []));
  }
  return result;
}

/** Takes the actions that a run on request has left until the fields of the new type are read. */
export async function finishRule(
  tx: Tx,
  keyring: Keyring,
  tenant: Tenant,
  document: Document,
  hooks: RuleHooks,
): Promise<Document> {
  const rule = (await listFilingRules(tx)).find(({ id }) => id === document.unfinishedRuleId);
  // A person has changed the type since, or the run was undone.
  if (!rule || document.docTypeLocked || document.ruleType !== rule.then.docType) return document;
  const author = await findViewer(tx, tenant, rule.authorId);
  if (!author || !(await isSelected(tx, author, {}, document))) return document;
  return applyRule({ tx, keyring, author }, rule, document, hooks);
}
