import { setTimeout as sleep } from 'node:timers/promises';
import type { MemberCaller } from '@dpq/accounts';
import { withTenant } from '@dpq/db';
import { type Changes, FEED_PAUSE_MS, isWithin, viewsForMembers } from '@dpq/documents';
import { findNotifications } from '@dpq/notifications';
import type { Dependencies } from '../dependencies.ts';
import { notificationSchema } from '../notifications/operations.ts';
import type { Outbox } from './outbox.ts';

/** Streams times documents. It bounds the time that one tenant's streams take from the process's other requests. */
const EVENTS_PER_ROUND = 1000;
/** When the changes would take more rounds than this, the clients are told to reload instead. */
const MAX_ROUNDS_BEHIND = 25;
/** A round writes to this many streams at a time, so that other requests are served in between. */
const STREAMS_PER_STEP = 10;
const STEP_PAUSE_MS = 4;

const open = new Map<string, TenantStreams>();

function take(ids: Set<string>, count: number): string[] {
  const taken = ids.values().take(count).toArray();
  for (const id of taken) ids.delete(id);
  return taken;
}

/** Fills the outboxes of all of one tenant's streams, with one transaction a round however many they are. */
export class TenantStreams {
  readonly #deps: Dependencies;
  readonly #tenant: Pick<MemberCaller, 'tenantId' | 'policy'>;
  readonly #outboxes = new Set<Outbox>();
  readonly #documentIds = new Set<string>();
  readonly #notificationIds = new Set<string>();
  readonly #unsubscribe: () => void;
  #isReady = false;
  #isSending = false;
  /** Whether the next round tells every stream to reload. */
  #mustReload = false;

  /** Gives the function that takes the outbox out again. */
  static join(deps: Dependencies, member: MemberCaller, outbox: Outbox): () => void {
    const streams = open.get(member.tenantId) ?? new TenantStreams(deps, member);
    open.set(member.tenantId, streams);
    streams.#outboxes.add(outbox);
    if (streams.#isReady) outbox.reload();
    return () => {
      streams.#outboxes.delete(outbox);
      if (streams.#outboxes.size > 0) return;
      streams.#unsubscribe();
      open.delete(member.tenantId);
    };
  }

  private constructor(deps: Dependencies, { tenantId, policy }: MemberCaller) {
    this.#deps = deps;
    this.#tenant = { tenantId, policy };
    this.#unsubscribe = deps.changeFeed.subscribe({
      tenantId,
      onChanges: (changes) => this.#receive(changes),
    });
  }

  #receive({ documents, notifications, accessOfMembers, accessToSeries }: Changes): void {
    for (const outbox of this.#outboxes) {
      const isAffected = accessOfMembers.has(outbox.memberId);
      if (isAffected) outbox.mustAuthenticate = true;
      if (isAffected || !this.#isReady) outbox.reload();
    }
    if (accessToSeries.size > 0) this.#mustReload = true;
    this.#isReady = true;
    for (const { id, changed } of documents.values()) if (changed) this.#documentIds.add(id);
    for (const { id } of notifications) this.#notificationIds.add(id);
    if (!this.#isSending) void this.#sendAll();
  }

  async #sendAll(): Promise<void> {
    this.#isSending = true;
    while (
      this.#outboxes.size > 0 &&
      (this.#mustReload || this.#documentIds.size + this.#notificationIds.size > 0)
    ) {
      const pause = sleep(FEED_PAUSE_MS);
      await this.#sendRound().catch((err: unknown) => {
        this.#deps.log.warn({ err }, 'changes could not be sent to event streams');
        this.#mustReload = true;
      });
      await pause;
    }
    this.#isSending = false;
  }

  async #sendRound(): Promise<void> {
    const perRound = Math.ceil(EVENTS_PER_ROUND / this.#outboxes.size);
    const isBehind = this.#documentIds.size > perRound * MAX_ROUNDS_BEHIND;
    if (isBehind) this.#documentIds.clear();
    const reloads = isBehind || this.#mustReload;
    this.#mustReload = false;
    const documentIds = take(this.#documentIds, perRound);
    const notificationIds = take(this.#notificationIds, EVENTS_PER_ROUND);
    const outboxes = [...this.#outboxes];
    const memberIds = [...new Set(outboxes.map(({ memberId }) => memberId))];

    const { views, notifications } = await withTenant(this.#deps.db, this.#tenant.tenantId, async (tx) => ({
      views: await viewsForMembers(tx, this.#tenant, memberIds, documentIds),
      notifications: await findNotifications(tx, memberIds, notificationIds),
    }));
    const notificationsOf = Map.groupBy(notifications, ({ memberId }) => memberId);
    for (const [index, outbox] of outboxes.entries()) {
      if (index > 0 && index % STREAMS_PER_STEP === 0) await sleep(STEP_PAUSE_MS);
      if (reloads) outbox.reload();
      const { folderLimit } = outbox;
      for (const document of views.get(outbox.memberId) ?? [])
        if (!folderLimit || isWithin(document.folder, folderLimit)) outbox.add('document', document);
      // Notifications are about the whole account.
      if (folderLimit) continue;
      for (const notification of notificationsOf.get(outbox.memberId) ?? [])
        outbox.add('notification', notificationSchema.parse(notification));
    }
  }
}
