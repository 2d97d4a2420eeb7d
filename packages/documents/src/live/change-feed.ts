import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '@dpq/db';
import type { Logger } from '@dpq/runtime';
import { sql } from 'kysely';

const POLL_MS = 400;

/** Ids only. Whether a document may be read is for the listener to check. */
export interface Changes {
  documentIds: string[];
  notificationIds: string[];
}

export interface Listener {
  member: { id: string; tenantId: string };
  /** Called after every poll, also one that found nothing. Nothing after the first call is missed. */
  hear(changes: Changes): void;
}

interface Poll {
  snapshot: string;
  documents: { id: string; tenantId: string }[];
  notifications: { id: string; memberId: string }[];
}

/**
 * Tells this process what any process has committed, with one query a tick however many listen, and none
 * while nobody does. NOTIFY would make the commits of all documents take turns, and fails behind PgBouncer.
 */
export class ChangeFeed {
  readonly #db: Db;
  readonly #log: Logger;
  readonly #listeners = new Set<Listener>();
  #isPolling = false;

  constructor(db: Db, log: Logger) {
    this.#db = db;
    this.#log = log;
  }

  /** Gives the function that ends the subscription. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    if (!this.#isPolling) void this.#poll();
    return () => this.#listeners.delete(listener);
  }

  async #poll(): Promise<void> {
    this.#isPolling = true;
    let snapshot: string | null = null;
    while (this.#listeners.size > 0) {
      try {
        snapshot = await this.#fetchChanges(snapshot);
      } catch (err) {
        // The snapshot is kept, so the next poll that succeeds makes up for this one.
        this.#log.warn({ err }, 'changes could not be read');
      }
      await sleep(POLL_MS);
    }
    this.#isPolling = false;
  }

  async #fetchChanges(since: string | null): Promise<string> {
    const listeners = [...this.#listeners];
    const tenantIds = [...new Set(listeners.map(({ member }) => member.tenantId))];
    const { rows } = await sql<Poll>`select * from changes_since(${tenantIds}, ${since})`.execute(this.#db);
    const { snapshot, documents, notifications } = rows[0]!;
    const ofTenant = Map.groupBy(documents, ({ tenantId }) => tenantId);
    const ofMember = Map.groupBy(notifications, ({ memberId }) => memberId);
    for (const listener of listeners) {
      listener.hear({
        documentIds: ofTenant.get(listener.member.tenantId)?.map(({ id }) => id) ?? [],
        notificationIds: ofMember.get(listener.member.id)?.map(({ id }) => id) ?? [],
      });
    }
    return snapshot;
  }
}
