import { DatabaseSync } from 'node:sqlite';
import { CommandError, EXIT } from '../../exit.ts';
import type { ArchivedDocument } from '../manifest.ts';

/** The ids that a manifest has used so far. They are in a temporary database, which keeps memory flat. */
export class UniqueIds {
  readonly #db = new DatabaseSync('');
  readonly #sql = this.#db.createTagStore();

  constructor() {
    this.#db.exec('create table ids (kind text, id text, line integer, primary key (kind, id))');
  }

  /** Refuses a record with an id that is taken, since an import would make one document of the two. */
  add({ id, versions }: ArchivedDocument, line: number): void {
    this.#take('document', id, line);
    for (const version of versions) this.#take('version', version.id, line);
  }

  #take(kind: string, id: string, line: number): void {
    const first = this.#sql.get`select line from ids where kind = ${kind} and id = ${id}`;
    if (first)
      throw new CommandError(`The ${kind} id "${id}" is already used in line ${first.line}.`, EXIT.usage);
    this.#sql.run`insert into ids values (${kind}, ${id}, ${line})`;
  }
}
