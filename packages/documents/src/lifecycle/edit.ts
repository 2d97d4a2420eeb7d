import { hash } from 'node:crypto';
import { now, type Tx } from '@dpq/db';
import type { Keyring } from '@dpq/keys';
import { assertMayPlace } from '../access/folder-grants.ts';
import { actorOf, type Viewer } from '../access/permissions.ts';
import type { Document } from '../document.ts';
import { assertVisibilityAllowed } from '../metadata.ts';
import { setByPerson, sourcesOf, tagsByPerson } from '../sources.ts';
import { assertAllows } from './actions.ts';
import { requestEnrichment, requestLearning } from './enrichment.ts';
import { changesOf, changesToUndo, type DocumentEdit, type Filing, FILING_COLUMNS } from './filing.ts';
import { auditDocument, retitleDocument, updateDocument } from './move.ts';
import { versionsOf } from './versions.ts';

/** Who edits, and with whose rights. A rule has those of its author, and learning has nobody's. */
export type Editor =
  { source: 'person' | 'rule'; viewer: Viewer } | { source: 'learned'; viewer?: undefined };

/** It covers what people have set and nothing else, so that processing and filing fail no `If-Match`. */
export function etagOfDocument(document: Document): string {
  const sources = sourcesOf(document);
  const values = (['title', 'folder', 'visibility', 'docType'] as const).map(
    (name) => sources[name] === 'person' && document[name],
  );
  const editable = [values, tagsByPerson(document), document.removedTags, setByPerson(document)];
  const { externalId, metadata } = document;
  const callerData = externalId !== null || Object.keys(metadata).length > 0 ? [externalId, metadata] : [];
  return `"${hash('sha256', JSON.stringify([...editable, ...callerData]), 'base64url').slice(0, 22)}"`;
}

const { docType, documentDate, correspondent } = FILING_COLUMNS;
const OF_ONE_FILE: string[] = [...docType, ...documentDate, ...correspondent];

/**
 * Title, folder, tags and visibility belong to all versions. Date, correspondent and type describe one file, and
 * pass only to later versions, which are still being processed and have inherited the old values.
 */
async function writeFiling(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  editor: Editor,
  changesFor: (version: Document) => Partial<Filing>,
): Promise<Document> {
  let edited = document;
  for (const version of await versionsOf(tx, document)) {
    const isEarlier = version.version < document.version;
    const { title, ...changes }: Partial<Filing> = Object.fromEntries(
      Object.entries(changesFor(version)).filter(([name]) => !(isEarlier && OF_ONE_FILE.includes(name))),
    );
    await assertMayPlace(tx, editor.viewer, version, changes);
    const isChoice =
      editor.source === 'person' && ['folder', 'tags', 'docType'].some((name) => name in changes);
    if (title !== undefined) await retitleDocument(tx, keyring, version, title);
    const updated = await updateDocument(tx, version, { ...changes, filedAt: isChoice ? now : undefined });
    if (version.id === document.id) edited = updated;
  }
  return edited;
}

/** The type decides whether a document gets fields, and a correspondent that a person has chosen teaches. */
function followUp(tx: Tx, edited: Document, changes: Partial<Filing>): Promise<Document> | Document {
  if ('docType' in changes) return requestEnrichment(tx, edited, 'changed');
  const isOriginChanged =
    'correspondentId' in changes || ('dateSource' in changes && changes.dateSource !== 'person');
  return isOriginChanged ? requestLearning(tx, edited) : edited;
}

/**
 * The one way in which a locked document's title, folder, tags, visibility, type, date and correspondent are edited.
 * What a higher source has set stays. Rules and learning edit during enrichment, and write their own audit events.
 */
export async function editDocument(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  edit: DocumentEdit,
  editor: Editor,
): Promise<Document> {
  assertAllows(document, 'edit');
  assertVisibilityAllowed(edit.visibility, document);
  const fields = Object.entries(edit).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  if (fields.length === 0) return document;

  const changesFor = (version: Document): Partial<Filing> => changesOf(version, edit, editor.source);
  const edited = await writeFiling(tx, keyring, document, editor, changesFor);
  if (editor.source !== 'person') return edited;
  await auditDocument(tx, document, {
    event: 'DOCUMENT_UPDATED',
    actor: actorOf(editor.viewer),
    facts: { fields },
  });
  return followUp(tx, edited, changesFor(document));
}

/** Takes back an edit of a locked document, with the sources that its values had. Later edits stay. */
export async function undoEdit(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  { before, after }: { before: Filing; after: Filing },
  viewer: Viewer,
): Promise<Document> {
  assertAllows(document, 'edit');
  const changes = changesToUndo(document, before, after);
  // A correspondent vanishes with its last document. The sender is then read again.
  if (changes.correspondentId) {
    const found = await tx
      .selectFrom('correspondents')
      .select('id')
      .where('id', '=', changes.correspondentId)
      .forKeyShare()
      .executeTakeFirst();
    if (!found) Object.assign(changes, { correspondentId: null, correspondentSource: null });
  }
  const fields = Object.entries(FILING_COLUMNS).flatMap(([name, [column]]) =>
    column in changes ? [name] : [],
  );
  if (fields.length === 0) return document;

  const restored = await writeFiling(tx, keyring, document, { source: 'person', viewer }, () => changes);
  await auditDocument(tx, document, {
    event: 'DOCUMENT_UPDATED',
    actor: actorOf(viewer),
    facts: { fields, undo: true },
  });
  return followUp(tx, restored, changes);
}
