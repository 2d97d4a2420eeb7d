import type { Tables, Tx } from '@dpq/db';
import { type Document, sourcesOf, tagsByPerson } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { type Selectable, sql } from 'kysely';
import { readOpening } from '../opening.ts';
import { escapeTemplate } from '../template.ts';
import { type Features, featuresOf, OPENING_CHARACTERS } from './features.ts';

export const LABEL_KINDS = ['folder', 'tag', 'docType'] as const;

/** A folder, a tag or a type that can be learned. */
export type Label = Pick<Selectable<Tables['filingLabels']>, 'kind' | 'value'>;

const MAX_EXAMPLES = 3000;

/** A level that is the document's own year becomes `{year}`, so that next year's post goes to next year's folder. */
function folderTemplateOf({ folder, documentDate }: Document): string | undefined {
  return folder
    ?.split('/')
    .map((level) => (level === documentDate?.slice(0, 4) ? '{year}' : escapeTemplate(level)))
    .join('/');
}

/** What people have chosen for a document. A rule's work and a guess of DPQ's own teach nothing. */
export function labelsOf(document: Document): Label[] {
  const folder = sourcesOf(document).folder === 'person' && folderTemplateOf(document);
  const docType = document.docTypeLocked && document.docType;
  return [
    ...(folder ? [{ kind: 'folder', value: folder } as const] : []),
    ...tagsByPerson(document).map((value) => ({ kind: 'tag', value }) as const),
    ...(docType ? [{ kind: 'docType', value: docType } as const] : []),
  ];
}

/** Whether an example that lacks a label speaks against it. It does if a person has settled on something else. */
export function speaksAgainst(
  document: Document,
  { kind, value }: Label,
  foldersOfLabel: Set<string | null>,
): boolean {
  const sources = sourcesOf(document);
  if (kind === 'folder') return sources.folder === 'person';
  if (kind === 'tag') return !document.tags.includes(value);
  if (sources.docType === 'learned' || document.docType === value) return false;
  // People set a type only where it is wrong, so one that they have left counts too. But they often leave `other`.
  return sources.docType === 'person' || document.docType !== 'other' || !foldersOfLabel.has(document.folder);
}

/** The newest of each folder first, so that a busy folder does not crowd out a quiet one. */
export function findExamples(tx: Tx, tenantId: string, resetAt: Date | null): Promise<Document[]> {
  const chosenAt = sql<Date>`coalesce(filed_at, created_at)`;
  const ids = tx
    .selectFrom('documents')
    .select('id')
    .where('tenantId', '=', tenantId)
    .where(sql<boolean>`teaches_filing(documents)`)
    .where(chosenAt, '>', resetAt ?? new Date(0))
    .orderBy(sql`row_number() over (partition by folder order by ${chosenAt} desc)`)
    .orderBy(chosenAt, 'desc')
    .limit(MAX_EXAMPLES);
  return tx.selectFrom('documents').selectAll().where('id', 'in', ids).orderBy('id').execute();
}

export async function readFeatures(tx: Tx, keyring: Keyring, document: Document): Promise<Features> {
  return featuresOf({ ...document, text: await readOpening(tx, keyring, document, OPENING_CHARACTERS) });
}
