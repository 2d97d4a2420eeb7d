import { createReadStream } from 'node:fs';
import { opendir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { JSONParser } from '@streamparser/json';
import type { z } from 'zod';
import { CommandError, EXIT } from '../../exit.ts';
import { reasonOf } from '../../failure.ts';
import { checked, fileInside } from '../files.ts';
import { rowSchema } from './rows.ts';

export type Row = Record<string, unknown> & { pk: number };

export const MODELS = {
  document: 'documents.document',
  note: 'documents.note',
  value: 'documents.customfieldinstance',
  customField: 'documents.customfield',
  tag: 'documents.tag',
  correspondent: 'documents.correspondent',
  type: 'documents.documenttype',
  storagePath: 'documents.storagepath',
  user: 'auth.user',
} as const;

type Model = (typeof MODELS)[keyof typeof MODELS];

const rowOf = ({ json }: Record<string, unknown>): Row => JSON.parse(json as string) as Row;

/**
 * The rows of an export. A manifest holds the text of every document and can be larger than memory, and its rows
 * refer to each other in any order, so they are streamed into a temporary database.
 */
export class Tables {
  /** How many rows there are of each model that an import does not use. */
  readonly unused = new Map<string, number>();
  readonly #db = new DatabaseSync('');
  readonly #sql = this.#db.createTagStore();

  private constructor() {
    this.#db.exec(`
      create table rows (model text, pk integer, parent integer, deleted integer, json text, primary key (model, pk));
      create index rows_of_parent on rows (model, parent, pk)`);
  }

  static async load(root: string): Promise<Tables> {
    const tables = new Tables();
    await tables.#read(root, 'manifest.json');
    // With --split-manifest, each document is in a manifest of its own instead. Others are left from an earlier export.
    if (tables.#sql.get`select 1 from rows where model = ${MODELS.document}`) return tables;
    for await (const entry of await opendir(root, { recursive: true })) {
      // macOS adds a `._` file for each file on a drive that cannot hold its attributes.
      if (entry.isFile() && entry.name.endsWith('-manifest.json') && !entry.name.startsWith('._'))
        await tables.#read(root, relative(root, join(entry.parentPath, entry.name)));
    }
    return tables;
  }

  async #read(root: string, name: string): Promise<void> {
    const parser = new JSONParser({ paths: ['$.*'], keepStack: false, stringBufferSize: 64 * 1024 });
    parser.onValue = ({ value }) => this.#add(checked(rowSchema, value, 'A row'));
    try {
      for await (const chunk of createReadStream(await fileInside(root, name))) parser.write(chunk as Buffer);
      if (!parser.isEnded) throw new Error('It breaks off before its end.');
    } catch (error) {
      throw new CommandError(`${name} is no manifest of paperless-ngx. ${reasonOf(error)}`, EXIT.usage);
    }
  }

  #add({ model, pk, fields, __exported_file_name__: file }: z.output<typeof rowSchema>): void {
    if (!Object.values<string>(MODELS).includes(model))
      return void this.unused.set(model, (this.unused.get(model) ?? 0) + 1);
    const { content, ...kept } = fields;
    // Of a user only the name is kept, so that no password hash reaches the temporary file.
    const name = [fields.first_name, fields.last_name].join(' ').trim() || fields.username;
    const json = JSON.stringify(model === MODELS.user ? { pk, name } : { ...kept, pk, file });
    const parent = Number(fields.document ?? fields.root_document) || null;
    // Exporting again into a folder leaves the manifest of a renamed document behind. The later one counts.
    this.#sql.run`
      insert into rows values (${model}, ${pk ?? null}, ${parent}, ${Number(Boolean(fields.deleted_at))}, ${json})
      on conflict do update set json = excluded.json, deleted = excluded.deleted
      where coalesce(excluded.json ->> 'modified' >= json ->> 'modified', true)`;
  }

  /** The rows of a model that are not in the trash: those that belong to a document, or else to none. */
  *all(model: Model, documentPk: number | null = null): Generator<Row> {
    for (let after = -1; ;) {
      const next = this.#sql.get`
        select pk, json from rows where model = ${model} and parent is ${documentPk} and pk > ${after} and not deleted
        order by pk limit 1`;
      if (!next) return;
      after = next.pk as number;
      yield rowOf(next);
    }
  }

  nameOf(model: Model, pk: number | null | undefined): string | undefined {
    const found = this.#sql
      .get`select json ->> 'name' as name from rows where model = ${model} and pk = ${pk ?? null}`;
    return found?.name?.toString().trim() || undefined;
  }

  countDocuments(inTrash: boolean): number {
    const { count } = this.#sql.get`
      select count(*) as count from rows
      where model = ${MODELS.document} and parent is null and deleted = ${Number(inTrash)}`!;
    return count as number;
  }

  /** Which custom fields occur on the documents of each type. */
  fieldsInUse(): { type: number | null; field: number }[] {
    return this.#sql.all`
      select distinct document.json ->> 'document_type' as type, value.json ->> 'field' as field
      from rows value join rows document on document.model = ${MODELS.document} and document.pk = value.parent
      where value.model = ${MODELS.value} and not value.deleted and not document.deleted
      order by field` as { type: number | null; field: number }[];
  }
}
