import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '@dpq/local-system';
import { CommandError, EXIT } from '../exit.ts';
import { reasonOf } from '../failure.ts';

export interface JournalEntry {
  batchId?: string;
  /** Where a large file's upload goes on. */
  uploadUrl?: string;
  documentId?: string;
  deduplicated?: boolean;
}

function parseLine(line: string): [string, JournalEntry][] {
  try {
    return [JSON.parse(line) as [string, JournalEntry]];
  } catch {
    // The last line of a run that was killed can be cut short.
    return [];
  }
}

/** What an upload has done so far, so that the same command can go on after an interruption. */
export class Journal {
  readonly #path: string;
  readonly #entries: Map<string, JournalEntry>;

  /** `identity` is whatever makes two commands the same one. Only its hash is kept. */
  constructor(environment: Environment, identity: unknown) {
    const folder = join(environment.XDG_STATE_HOME || join(homedir(), '.local/state'), 'dpq/uploads');
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    } catch (error) {
      const reason = `The upload's journal cannot be kept: ${reasonOf(error)}`;
      throw new CommandError(`${reason}. Set XDG_STATE_HOME to a folder that you may write to.`, EXIT.usage);
    }
    this.#path = join(folder, createHash('sha256').update(JSON.stringify(identity)).digest('hex'));
    const lines = existsSync(this.#path) ? readFileSync(this.#path, 'utf8').split('\n') : [];
    this.#entries = new Map(lines.flatMap(parseLine));
  }

  get(subject: string): JournalEntry {
    return this.#entries.get(subject) ?? {};
  }

  set(subject: string, entry: JournalEntry): void {
    this.#entries.set(subject, entry);
    appendFileSync(this.#path, `\n${JSON.stringify([subject, entry])}`, { mode: 0o600 });
  }

  discard(): void {
    rmSync(this.#path, { force: true });
  }
}
