import { getTenant, wordsFor } from '@dpq/accounts';
import { now, type Tx, withTenant } from '@dpq/db';
import { findViewer, type Intake, type Viewer } from '@dpq/documents';
import { notify } from '@dpq/notifications';
import { defineHandler, type Handler, type JobContext } from '@dpq/queue';
import { ApiError } from '@dpq/runtime';
import { allMailboxes, type Mailbox, type MailDependencies } from '../mailbox.ts';
import { MailboxError, pausesMailbox, type Problem } from '../problems.ts';
import { forgetOldRefusals } from '../refusals.ts';
import { checkMailboxJob } from '../schedule.ts';
import { withConnection } from '../server/connect.ts';
import { storedLogin } from '../server/login.ts';
import { readFolder } from './read-folder.ts';
import type { Check } from './take-mail.ts';

/** Each try logs in anew, and providers throttle those who do that often. */
const WAIT_FOR_ROOM_MS: Record<string, number> = { QUEUE_FULL: 10_000, STORAGE_FULL: 60_000 };
const TELL_AFTER_MS = 24 * 3_600_000;

type Dependencies = MailDependencies & { intake: Intake };

/** The owner has changed or removed the mailbox during the check. */
class Outdated extends Error {}

const findMailbox = (tx: Tx, id: string): Promise<Mailbox | undefined> =>
  allMailboxes(tx).where('id', '=', id).forNoKeyUpdate().executeTakeFirst();

async function assertCurrent(tx: Tx, { id, revision }: Mailbox): Promise<void> {
  if ((await findMailbox(tx, id))?.revision !== revision) throw new Outdated();
}

/** True for the one check with which a problem has lasted a day. */
function hasLastedLong({ failingSince, checkedAt }: Mailbox): boolean {
  if (!failingSince || !checkedAt) return false;
  const tellAt = failingSince.getTime() + TELL_AFTER_MS;
  return checkedAt.getTime() < tellAt && tellAt <= Date.now();
}

async function endCheck(tx: Tx, mailbox: Mailbox, problem: Problem | null): Promise<void> {
  const { id, tenantId, ownerId: memberId, settings } = mailbox;
  const paused = problem !== null && pausesMailbox(problem);
  await tx
    .updateTable('mailboxes')
    .set({
      problem,
      paused,
      checking: false,
      checkedAt: now,
      failingSince: problem && (mailbox.failingSince ?? now),
    })
    .where('id', '=', id)
    .execute();
  await forgetOldRefusals(tx, mailbox);
  if (paused || (problem && hasLastedLong(mailbox))) {
    const kind = paused ? 'mailbox_paused' : 'mailbox_failing';
    await notify(tx, { tenantId, memberId, kind, subjectId: id, detail: settings.name });
  }
}

async function check(
  deps: Dependencies,
  context: JobContext,
  mailbox: Mailbox,
  owner: Viewer | undefined,
): Promise<void> {
  const { signal } = context;
  const write: Check['write'] = (work) =>
    context.checkpoint(async (tx) => {
      // A shutdown cuts the connection, and that must not be held against the mail.
      signal.throwIfAborted();
      await assertCurrent(tx, mailbox);
      return work(tx);
    });

  let problem: Problem | null = null;
  try {
    if (!owner) throw new MailboxError('UPLOAD_REFUSED');
    const words = await withTenant(deps.db, mailbox.tenantId, (tx) => wordsFor(tx, owner));
    const isDone = await withConnection(deps.config, await storedLogin(deps, mailbox), signal, (client) =>
      readFolder({ mailbox, owner, words, client, write, intake: deps.intake, keyring: deps.keyring }),
    );
    if (!isDone) {
      context.advance();
      return await context.snooze(0);
    }
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof MailboxError)) throw error;
    context.log.warn({ err: error.cause, problem: error.problem }, 'a mailbox could not be checked');
    problem = error.problem;
  }
  await context.complete(async (tx) => {
    await assertCurrent(tx, mailbox);
    await endCheck(tx, mailbox, problem);
    return { problem };
  });
}

export function checkMailboxHandler(deps: Dependencies): Handler {
  return defineHandler(checkMailboxJob, {
    // The next check comes by itself, so this one need not be tried for long.
    retry: { maxAttempts: 2, waitsSeconds: [60] },

    async onDead(tx, { payload }) {
      const mailbox = await findMailbox(tx, payload.mailboxId);
      if (mailbox && !mailbox.paused) await endCheck(tx, mailbox, 'INTERNAL');
    },

    async run(context) {
      const { job, payload } = context;
      const found = await withTenant(deps.db, job.tenantId, async (tx) => {
        const mailbox = await findMailbox(tx, payload.mailboxId);
        return (
          mailbox && {
            mailbox,
            owner: await findViewer(tx, await getTenant(tx, job.tenantId), mailbox.ownerId),
          }
        );
      });
      if (!found) return;
      const { mailbox, owner } = found;
      try {
        if (mailbox.paused) await context.complete((tx) => assertCurrent(tx, mailbox));
        else await check(deps, context, mailbox, owner);
      } catch (error) {
        const waitMs = error instanceof ApiError ? WAIT_FOR_ROOM_MS[error.code] : undefined;
        if (!(error instanceof Outdated) && waitMs === undefined) throw error;
        await context.snooze(waitMs ?? 0);
      }
    },
  });
}
