import { identify, type MemberCaller } from '@dpq/accounts';
import { type Tx, withTenant } from '@dpq/db';
import { type Changes, readableDocuments, viewsOf } from '@dpq/documents';
import { eventStream, type ServerEvent } from '@dpq/http';
import { findNotifications } from '@dpq/notifications';
import type { Dependencies } from '../dependencies.ts';
import { notificationSchema } from '../notifications/operations.ts';
import { defineOperation } from '../operation.ts';
import { changesFor } from './changes-for.ts';

async function toEvents(
  tx: Tx,
  caller: MemberCaller,
  { documentIds, notificationIds }: Changes,
): Promise<ServerEvent[]> {
  const documents =
    documentIds.length === 0
      ? []
      : await readableDocuments(tx, caller).selectAll().where('id', 'in', documentIds).execute();
  const notifications = await findNotifications(tx, caller.id, notificationIds);
  return [
    ...(await viewsOf(tx, documents, caller)).map((data) => ({ event: 'document', data })),
    ...notifications.map((notification) => ({
      event: 'notification',
      data: notificationSchema.parse(notification),
    })),
  ];
}

async function* liveEvents(
  deps: Dependencies,
  member: MemberCaller,
  token: string,
  signal: AbortSignal,
): AsyncGenerator<ServerEvent> {
  for await (const changes of changesFor(deps.changeFeed, member, signal)) {
    if (changes === 'ready') {
      yield { event: 'ready', data: {} };
      continue;
    }
    // A stream outlives the check that opened it: signing out, being disabled and a new role count at once.
    const caller = await identify(deps.authority, token);
    if (!caller) return;
    yield* await withTenant(deps.db, caller.tenantId, (tx) => toEvents(tx, caller, changes));
  }
}

export const eventOperations = [
  defineOperation({
    id: 'streamEvents',
    method: 'GET',
    path: '/events',
    summary: 'Hear of notifications and document changes as they happen',
    description:
      'Server-sent events. `ready` comes first: load what you show then, and nothing later is missed. ' +
      '`document` carries a Document whose status, stage, progress or type has changed, and `notification` a Notification.',
    tag: 'Notifications',
    permission: 'member',
    produces: ['text/event-stream'],
    handler({ caller, deps, request, signal }) {
      const token = request.headers.authorization?.split(' ').at(-1) ?? '';
      return eventStream(liveEvents(deps, caller, token, signal));
    },
  }),
];
