import { hash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync, type SQLTagStore } from 'node:sqlite';
import type { Environment } from '@dpq/local-system';

export interface Imported {
  documentId: string;
  /** Of the record that it was made from. Null while that is under way. */
  digest: string | null;
  /** 0 if something was lost, which a repeat tries again. */
  isWhole: number;
}

/**
 * Which document each record has become for one member. It spares a repeat the uploads, and tells a record that has
 * changed from a document that was edited since. Nothing doubles without it: the server's receipts see to that.
 */
export class ImportJournal {
  readonly #db: DatabaseSync;
  readonly #sql: SQLTagStore;

  constructor(environment: Environment, memberId: string, dryRun: boolean) {
    const folder = join(environment.XDG_STATE_HOME || join(homedir(), '.local/state'), 'dpq/imports');
    const path = join(folder, `${hash('sha256', memberId).slice(0, 32)}.sqlite`);
    if (!dryRun) mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.#db = new DatabaseSync(dryRun && !existsSync(path) ? '' : path, { timeout: 10_000 });
    this.#db.exec(`
      pragma synchronous = off;
      create table if not exists imported (id text primary key, documentId text, digest text, isWhole integer)`);
    this.#sql = this.#db.createTagStore();
  }

  get(id: string): Imported | undefined {
    return this.#sql.get`select * from imported where id = ${id}` as Imported | undefined;
  }

  set(id: string, { documentId, digest, isWhole }: Imported): void {
    this.#sql.run`replace into imported values (${id}, ${documentId}, ${digest}, ${isWhole})`;
  }

  close(): void {
    this.#db.close();
  }
}
