import { basename, dirname } from 'node:path/posix';
import { truncate } from '@dpq/runtime';
import { checked } from '../files.ts';
import type { ArchivedDocument, ArchivedFields, ArchivedVersion } from '../manifest.ts';
import type { Catalogue } from './catalogue.ts';
import { LONGEST_NAME, valueOf } from './custom-fields.ts';
import { type DocumentRow, documentRowSchema, noteRowSchema, valueRowSchema } from './rows.ts';
import { MODELS, type Row, type Tables } from './tables.ts';

const MAX_TAGS = 50;
const LONGEST_NOTE = 5000;
const DAY_MS = 86_400_000;

type Note = ArchivedDocument['notes'][number];

/**
 * Older exports give the date as a time in UTC, which can fall on the day before. The file's name begins with the
 * day as paperless-ngx showed it, unless it was exported in a format of the user's. Then this machine's zone decides.
 */
export function dayOf({ created, file }: Pick<DocumentRow, 'created' | 'file'>): string {
  if (!created.includes('T')) return created;
  const named = basename(file).slice(0, 10);
  const isNamed =
    /^\d{4}-\d\d-\d\d$/.test(named) &&
    Math.abs(Date.parse(named) - Date.parse(created.slice(0, 10))) <= DAY_MS;
  const time = new Date(created);
  return isNamed
    ? named
    : new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A storage path is a template. What it came to for a document is in the name under which that was stored. */
function folderOf({ filename }: DocumentRow, storagePath: string | undefined): string | null {
  if (!storagePath) return null;
  return filename?.includes('/') ? dirname(filename) : storagePath;
}

/** The number alone would be the same in every installation. */
const idOf = ({ pk, added }: DocumentRow): string => `paperless-${pk}-${Date.parse(added)}`;

const fileOf = (row: DocumentRow): ArchivedVersion => ({
  id: idOf(row),
  path: row.file,
  fileName: row.original_filename || basename(row.file),
  [row.checksum.length === 32 ? 'md5' : 'sha256']: row.checksum,
  setBy: {},
});

/** A long note becomes several. */
function* inPieces({ text, ...origin }: Note): Generator<Note> {
  for (let rest = text.trim(); rest;) {
    const piece = truncate(rest, LONGEST_NOTE);
    yield { text: piece, ...origin };
    rest = rest.slice(piece.length).trim();
  }
}

function customFieldsOf(tables: Tables, catalogue: Catalogue, document: DocumentRow) {
  const values: ArchivedFields['values'] = {};
  const currencies: Record<string, string> = {};
  const notes: Note[] = [];
  const omissions: string[] = [];
  for (const each of tables.all(MODELS.value, document.pk)) {
    const columns = checked(valueRowSchema, each, `Custom field value ${each.pk}`);
    const { row, definition } = catalogue.fields.get(columns.field) ?? {};
    if (!row || !definition) {
      omissions.push(`The custom field ${row?.name ?? columns.field}, since DPQ has no fields of its kind.`);
      continue;
    }
    const found = valueOf(row, definition, columns);
    if (!found) continue;
    if (found.text !== undefined) {
      notes.push({ text: `${row.name}: ${found.text}`, author: null, writtenAt: document.added });
      omissions.push(`The value of ${row.name} does not fit a field, and becomes a note.`);
      continue;
    }
    values[definition.key] = { value: found.value, corrected: true };
    if (found.currency) currencies[definition.key] = found.currency;
  }
  return { values, currencies, notes, omissions };
}

function notesOf(tables: Tables, documentPk: number): Note[] {
  return Array.from(tables.all(MODELS.note, documentPk), (each) => {
    const { note, created, user } = checked(noteRowSchema, each, `Note ${each.pk}`);
    return { text: note, author: tables.nameOf(MODELS.user, user) ?? null, writtenAt: created };
  });
}

/** A document of paperless-ngx as a record of DPQ's manifest, and what of it has no place there. */
export function recordOf(
  tables: Tables,
  catalogue: Catalogue,
  given: Row,
): { document: ArchivedDocument; omissions: string[] } {
  const row = checked(documentRowSchema, given, 'The record');
  const { values, currencies, notes, omissions } = customFieldsOf(tables, catalogue, row);
  const hasValues = Object.keys(values).length > 0;

  const names = row.tags.flatMap((pk) => tables.nameOf(MODELS.tag, pk) ?? []);
  const tags = [...new Set(names.map((name) => truncate(name.normalize('NFC'), LONGEST_NAME).trim()))];
  if (names.some((name) => name.length > LONGEST_NAME))
    omissions.push(`A tag is cut to ${LONGEST_NAME} characters.`);
  if (tags.length > MAX_TAGS) omissions.push(`Tags beyond ${MAX_TAGS}: ${tags.splice(MAX_TAGS).join(', ')}.`);

  const later = Array.from(tables.all(MODELS.document, row.pk), (each) =>
    checked(documentRowSchema, each, `Version ${each.pk}`),
  );
  const versions = [row, ...later.sort((a, b) => (a.version_index ?? 0) - (b.version_index ?? 0))].map(
    fileOf,
  );
  Object.assign(versions.at(-1)!, {
    docType: row.document_type || hasValues ? catalogue.types.get(row.document_type ?? null)?.key : undefined,
    documentDate: dayOf(row),
    correspondent: tables.nameOf(MODELS.correspondent, row.correspondent),
    setBy: { docType: 'person', documentDate: 'person', correspondent: 'person' },
    fields: hasValues ? { isInvoice: false, values } : undefined,
  } satisfies Partial<ArchivedVersion>);

  const storagePath = tables.nameOf(MODELS.storagePath, row.storage_path);
  const paperless = {
    id: row.pk,
    added: row.added,
    ...(row.archive_serial_number != null && { asn: row.archive_serial_number }),
    ...(row.owner && { owner: tables.nameOf(MODELS.user, row.owner) ?? row.owner }),
    ...(storagePath && { storagePath }),
    ...(Object.keys(currencies).length > 0 && { currencies }),
  };
  const document: ArchivedDocument = {
    id: idOf(row),
    title: row.title.trim() || undefined,
    folder: folderOf(row, storagePath),
    tags,
    // In paperless-ngx, a document with an owner is hidden from the other users.
    visibility: row.owner ? 'private' : undefined,
    externalId: null,
    metadata: { paperless },
    versions,
    notes: [...notesOf(tables, row.pk), ...notes].flatMap((note) => [...inPieces(note)]),
  };
  return { document, omissions };
}
