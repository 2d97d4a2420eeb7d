import { findDocumentType } from '@dpq/classification';
import { findSubject } from '@dpq/custody';
import type { Tx } from '@dpq/db';
import {
  type Document,
  type DocumentEdit,
  MAX_TAGS,
  may,
  mayMove,
  maySetVisibility,
  metadataSchema,
  sourceOfTag,
  sourcesOf,
  type Viewer,
} from '@dpq/documents';
import { allFields, type DocumentFields, findFields, toStoredValue, unfilledFields } from '@dpq/fields';
import type { Keyring } from '@dpq/keys';
import { cleanText } from '@dpq/runtime';
import { z } from 'zod';
import { fillFolder, fillTemplate, placeholdersOf, valuesOfDate } from '../template.ts';
import { type Actions, templatesOf } from './schema.ts';

const target = z
  .string()
  .describe(
    '`folder`, `tags`, `title`, `docType`, `correspondent`, `visibility`, `shareWith` or `field.<key>`.',
  );

export const changeSchema = z
  .object({ target, from: z.string().nullable(), to: z.string().nullable() })
  .describe(
    'Each tag, member and group is a change of its own. Correspondents, members and groups are named.',
  )
  .meta({ id: 'RuleChange' });

export const omissionSchema = z
  .object({ target, reason: z.enum(['SET_BY_PERSON', 'NO_RIGHT', 'NO_VALUE', 'UNFIT_VALUE', 'GONE']) })
  .meta({ id: 'RuleOmission' });

type Reason = z.output<typeof omissionSchema>['reason'];

/** What a rule's actions come to on one document. A preview shows it, and a run carries it out. */
export interface Plan {
  edit: DocumentEdit;
  fields: NonNullable<Actions['fields']>;
  shareWith: string[];
  changes: z.output<typeof changeSchema>[];
  omissions: z.output<typeof omissionSchema>[];
}

export interface RuleContext {
  tx: Tx;
  keyring: Keyring;
  author: Viewer;
}

/** Each step adds to the plan, and to the values from which later steps fill their templates. */
interface Planning extends RuleContext {
  document: Document;
  then: Actions;
  plan: Plan;
  values: Map<string, string>;
}

function change({ plan }: Planning, target: string, from: string | null, to: string | null): void {
  if (from !== to) plan.changes.push({ target, from, to });
}

function omit({ plan }: Planning, target: string, reason: Reason): void {
  if (!plan.omissions.some((other) => other.target === target && other.reason === reason))
    plan.omissions.push({ target, reason });
}

/** Whether a person has settled a value. That is worth a mention only if the rule wants another. */
function isSettled(planning: Planning, name: keyof ReturnType<typeof sourcesOf>, isSame: boolean): boolean {
  if (sourcesOf(planning.document)[name] !== 'person') return false;
  if (!isSame) omit(planning, name, 'SET_BY_PERSON');
  return true;
}

async function planType(planning: Planning): Promise<void> {
  const { tx, document, then, plan, values } = planning;
  if (then.docType && !isSettled(planning, 'docType', then.docType === document.docType)) {
    if (await findDocumentType(tx, then.docType)) {
      plan.edit.docType = then.docType;
      change(planning, 'docType', document.docType, then.docType);
    } else omit(planning, 'docType', 'GONE');
  }
  const key = plan.edit.docType ?? document.docType;
  if (key && uses(then, 'type')) values.set('type', (await findDocumentType(tx, key))?.name ?? key);
}

const uses = (then: Actions, prefix: string): boolean =>
  templatesOf(then)
    .flatMap(placeholdersOf)
    .some((name) => name.startsWith(prefix));

export const needsFields = (then: Actions): boolean => then.fields !== undefined || uses(then, 'field.');

async function planCorrespondent(planning: Planning): Promise<void> {
  const { tx, document, then, plan, values } = planning;
  if (!then.correspondentId && !uses(then, 'correspondent')) return;
  async function nameOf(id: string | null): Promise<string | null> {
    const query = tx.selectFrom('correspondents').select('name').where('id', '=', id);
    return (await query.executeTakeFirst())?.name ?? null;
  }
  const present = await nameOf(document.correspondentId);
  if (present) values.set('correspondent', present);
  const id = then.correspondentId;
  if (!id || isSettled(planning, 'correspondent', id === document.correspondentId)) return;
  const name = await nameOf(id);
  if (!name) return omit(planning, 'correspondent', 'GONE');
  plan.edit.correspondentId = id;
  values.set('correspondent', name);
  if (id !== document.correspondentId)
    plan.changes.push({ target: 'correspondent', from: present, to: name });
}

function planField(
  planning: Planning,
  fields: DocumentFields,
  key: string,
  given: string | number | boolean,
): void {
  const { plan, values } = planning;
  const name = `field.${key}`;
  const present = new Map(Object.entries(allFields(fields.result))).get(key);
  // The rule may be meant for several types, of which this one has no such field.
  if (!present) return;
  const filled = typeof given === 'string' ? fillTemplate(given, values) : given;
  if (filled === undefined) return omit(planning, name, 'NO_VALUE');
  const value = toStoredValue(fields, key, filled);
  if (value === undefined) return omit(planning, name, 'UNFIT_VALUE');
  if (present.locked) return value === present.value ? undefined : omit(planning, name, 'SET_BY_PERSON');
  plan.fields[key] = filled;
  values.set(name, value);
  change(planning, name, present.value, value);
}

/** What the fields of another type will hold is not known before they are read, so the plan shows their templates. */
function planUnreadFields(planning: Planning): void {
  const { then, values } = planning;
  for (const name of templatesOf(then).flatMap(placeholdersOf)) {
    if (name.startsWith('field.')) values.set(name, `{${name}}`);
  }
  for (const [key, given] of Object.entries(then.fields ?? {}))
    change(planning, `field.${key}`, null, String(given));
}

async function planFields(planning: Planning): Promise<void> {
  const { tx, keyring, document, then, plan, values } = planning;
  if (!needsFields(then)) return;
  if (retypes(plan)) return planUnreadFields(planning);
  const fields = (await findFields(tx, keyring, document)) ?? (await unfilledFields(tx, document));
  if (!fields) return;
  for (const [key, { value }] of Object.entries(allFields(fields.result))) {
    if (value !== null) values.set(`field.${key}`, value);
  }
  for (const [key, given] of Object.entries(then.fields ?? {})) planField(planning, fields, key, given);
}

export const retypes = ({ changes }: Plan): boolean => changes.some(({ target }) => target === 'docType');

async function planFolder(planning: Planning): Promise<void> {
  const { tx, author, document, then, plan, values } = planning;
  if (!then.folder) return;
  const { folder, isComplete } = fillFolder(then.folder, values);
  if (isSettled(planning, 'folder', folder === document.folder)) return;
  if (!isComplete) omit(planning, 'folder', 'NO_VALUE');
  if (folder === null) return;
  if (!metadataSchema.safeParse({ folder }).success) return omit(planning, 'folder', 'UNFIT_VALUE');
  if (!(await mayMove(tx, author, document, folder))) return omit(planning, 'folder', 'NO_RIGHT');
  plan.edit.folder = folder;
  change(planning, 'folder', document.folder, folder);
}

/** A value from a document can span lines, and be longer than a title or a tag may be. */
function fillLine(template: string, values: Planning['values'], max: number): string | undefined {
  const filled = fillTemplate(template, values)?.replace(/\s+/g, ' ').normalize('NFC');
  return (filled && cleanText(filled, max).trim()) || undefined;
}

function planTitle(planning: Planning): void {
  const { document, then, plan, values } = planning;
  if (!then.title) return;
  const title = fillLine(then.title, values, 500);
  if (isSettled(planning, 'title', title === document.title)) return;
  if (title === undefined) return omit(planning, 'title', 'NO_VALUE');
  plan.edit.title = title;
  change(planning, 'title', document.title, title);
}

function planTags(planning: Planning): void {
  const { document, then, plan, values } = planning;
  const tags = new Set(document.tags);
  const isPersons = (tag: string): boolean => sourceOfTag(document, tag) === 'person';
  const wanted = (then.addTags ?? []).map((template) => fillLine(template, values, 100));
  for (const tag of (then.removeTags ?? []).filter((tag) => tags.has(tag) && !wanted.includes(tag))) {
    if (isPersons(tag)) omit(planning, 'tags', 'SET_BY_PERSON');
    else {
      tags.delete(tag);
      (plan.edit.removeTags ??= []).push(tag);
      change(planning, 'tags', tag, null);
    }
  }
  for (const tag of wanted) {
    if (tag === undefined) omit(planning, 'tags', 'NO_VALUE');
    else if (tags.has(tag)) (plan.edit.addTags ??= []).push(tag);
    else if (isPersons(tag)) omit(planning, 'tags', 'SET_BY_PERSON');
    else if (tags.size >= MAX_TAGS) omit(planning, 'tags', 'UNFIT_VALUE');
    else {
      tags.add(tag);
      (plan.edit.addTags ??= []).push(tag);
      change(planning, 'tags', null, tag);
    }
  }
}

function planVisibility(planning: Planning): void {
  const { author, document, then, plan } = planning;
  const { visibility } = then;
  if (!visibility || visibility === document.visibility || isSettled(planning, 'visibility', false)) return;
  if (!maySetVisibility(author, document)) return omit(planning, 'visibility', 'NO_RIGHT');
  plan.edit.visibility = visibility;
  change(planning, 'visibility', document.visibility, visibility);
}

async function planShares(planning: Planning): Promise<void> {
  const { tx, author, document, then, plan } = planning;
  for (const id of new Set(then.shareWith).difference(new Set([document.ownerId]))) {
    const grants = await tx
      .selectFrom('grants')
      .select('revokedAt')
      .where('seriesId', '=', document.seriesId)
      .where('subjectId', '=', id)
      .execute();
    if (grants.some(({ revokedAt }) => revokedAt === null)) continue;
    const subject = await findSubject(tx, id);
    if (!subject) omit(planning, 'shareWith', 'GONE');
    else if (grants.length > 0) omit(planning, 'shareWith', 'SET_BY_PERSON');
    else if (!may(author, 'manageAccess', document)) omit(planning, 'shareWith', 'NO_RIGHT');
    else {
      plan.shareWith.push(id);
      change(planning, 'shareWith', null, subject.name);
    }
  }
}

const STEPS: ((planning: Planning) => Promise<void> | void)[] = [
  planType,
  planCorrespondent,
  planFields,
  planFolder,
  planTitle,
  planTags,
  planVisibility,
  planShares,
];

/** Works out what a rule would do, and writes nothing. An action that cannot be taken does not stop the others. */
export async function planActions(context: RuleContext, then: Actions, document: Document): Promise<Plan> {
  const plan: Plan = { edit: {}, fields: {}, shareWith: [], changes: [], omissions: [] };
  const values = new Map(valuesOfDate(document.documentDate));
  values.set('fileName', document.fileName.replace(/(?<=.)\.\w{1,10}$/, ''));
  for (const step of STEPS) await step({ ...context, document, then, plan, values });
  return plan;
}
