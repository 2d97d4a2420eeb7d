import { type Db, now, secondsFromNow, type Tx, withTenant } from '@dpq/db';
import { defineJob, enqueue } from '@dpq/queue';
import { sql } from 'kysely';
import { z } from 'zod';
import { allMailboxes, type Mailbox } from './mailbox.ts';

const PER_TICK = 2000;

/** The scheduler ticks once a minute. Without this margin, a check would be due just after its tick and miss it. */
const TICK_MARGIN_SECONDS = 30;

export const checkMailboxJob = defineJob({
  type: 'check_mailbox',
  lane: 'import',
  payload: z.object({ mailboxId: z.uuid() }),
});

/** Has a locked mailbox checked, unless a check is under way, and sets the time of the next. */
export async function startCheck(tx: Tx, { id, tenantId, ownerId, settings }: Mailbox): Promise<void> {
  await tx
    .updateTable('mailboxes')
    .set({ checking: true, nextCheckAt: secondsFromNow(settings.intervalMinutes * 60 - TICK_MARGIN_SECONDS) })
    .where('id', '=', id)
    .execute();
  await enqueue(tx, checkMailboxJob, {
    tenantId,
    createdBy: ownerId,
    subjectId: id,
    uniqueKey: id,
    payload: { mailboxId: id },
  });
}

export async function startDueChecks(db: Db): Promise<{ started: number }> {
  const { rows } = await sql<
    Pick<Mailbox, 'id' | 'tenantId'>
  >`select * from due_mailboxes(${PER_TICK})`.execute(db);
  let started = 0;
  for (const { id, tenantId } of rows) {
    await withTenant(db, tenantId, async (tx) => {
      const mailbox = await allMailboxes(tx)
        .where('id', '=', id)
        .where('paused', '=', false)
        .where('nextCheckAt', '<=', now)
        .forNoKeyUpdate()
        .skipLocked()
        .executeTakeFirst();
      if (!mailbox) return;
      await startCheck(tx, mailbox);
      started += 1;
    });
  }
  return { started };
}
