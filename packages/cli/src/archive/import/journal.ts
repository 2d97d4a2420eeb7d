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
      create table if not exists imported (id text primary key, documentId text, digest text, isWhole integer);
      create table if not exists unanswered (id text, batchId text, primary key (id, batchId))`);
    this.#sql = this.#db.createTagStore();
  }

  get(id: string): Imported | undefined {
    return this.#sql.get`select * from imported where id = ${id}` as Imported | undefined;
  }

  set(id: string, { documentId, digest, isWhole }: Imported): void {
    this.#sql.run`replace into imported values (${id}, ${documentId}, ${digest}, ${isWhole})`;
  }

  /** Notes an upload before it is sent, since its reply can get lost. */
  beginUpload(id: string, batchId: string): void {
    this.#sql.run`insert or ignore into unanswered values (${id}, ${batchId})`;
  }

  /** Whether an upload that has not ended was sent in this batch, by this run or an earlier one. */
  hasSent(id: string, batchId: string | null): boolean {
    return this.#sql.get`select 1 from unanswered where id = ${id} and batchId = ${batchId}` !== undefined;
  }

  endUpload(id: string): void {
    this.#sql.run`delete from unanswered where id = ${id}`;
  }

  close(): void {
    this.#db.close();
  }
}
