import type { MemberCaller } from '@dpq/accounts';
import { eventStream, type OperationContext, type ServerEvent } from '@dpq/http';
import type { Dependencies } from '../dependencies.ts';
import { defineOperation } from '../operation.ts';
import { listChanges } from './changes.ts';
import { Outbox } from './outbox.ts';
import { TenantStreams } from './tenant-streams.ts';

const OPEN_STREAMS = { name: 'event streams', perCaller: 50, perTenant: 2000 };

async function* liveEvents({
  deps,
  caller,
  signal,
  confirmCaller,
}: OperationContext<MemberCaller, Dependencies, unknown, void>): AsyncGenerator<ServerEvent> {
  const outbox = new Outbox(caller.id, caller.folderLimit);
  const leave = TenantStreams.join(deps, caller, outbox);
  try {
    for await (const event of outbox.events(signal)) {
      if (outbox.mustAuthenticate) {
        outbox.mustAuthenticate = false;
        if (!(await confirmCaller().catch(() => undefined))) return;
      }
      yield event;
    }
  } finally {
    leave();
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
      'It comes again when you may have lost access to something, or when changes come faster than they can be sent. ' +
      '`document` carries a Document whose status, stage, progress or type has changed, and `notification` a Notification.',
    tag: 'Notifications',
    permission: 'member',
    produces: ['text/event-stream'],
    errors: ['RATE_LIMITED'],
    handler(context) {
      context.countAsOpen(OPEN_STREAMS);
      return eventStream(liveEvents(context));
    },
  }),
  listChanges,
];
