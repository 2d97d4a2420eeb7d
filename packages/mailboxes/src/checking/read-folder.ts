import type { MailboxesTable, Tx } from '@dpq/db';
import { notify } from '@dpq/notifications';
import type { FetchMessageObject } from 'imapflow';
import type { Updateable } from 'kysely';
import { envelopeOf } from '../envelope.ts';
import { MailboxError } from '../problems.ts';
import { noteRefusals, type Refusal } from '../refusals.ts';
import { openFolder } from '../server/connect.ts';
import { describeMessage, highestUid, uidsAfter } from '../server/messages.ts';
import { type Check, identityOf, takeMail } from './take-mail.ts';

/** After this long the job gives its slot back, and its deadline starts anew. */
const BATCH_MS = 30_000;
/** A mail at which this many checks break off is passed over, so that it does not hold up those behind it. */
const TRIES_PER_MAIL = 3;

type Position = Pick<Updateable<MailboxesTable>, 'uidValidity' | 'lastUid' | 'backlogUid' | 'tries'>;

async function savePosition(tx: Tx, { mailbox }: Check, position: Position): Promise<void> {
  await tx.updateTable('mailboxes').set(position).where('id', '=', mailbox.id).execute();
  Object.assign(mailbox, position);
}

/** Under another UIDVALIDITY the old UIDs mean nothing, and the folder is gone through from its start. */
async function enterFolder(check: Check): Promise<void> {
  const { client, mailbox } = check;
  const folder = await openFolder(
    client,
    mailbox.settings.mailFolder,
    mailbox.settings.afterwards === 'leave',
  );
  const uidValidity = Number(folder.uidValidity);
  if (uidValidity === mailbox.uidValidity) return;
  const backlogUid = await highestUid(client);
  await check.write((tx) => savePosition(tx, check, { uidValidity, backlogUid, lastUid: 0, tries: 0 }));
}

/** Only mail that was there at the first look can be too old. What somebody moves in later is meant to be taken. */
function isTooOld({ mailbox }: Check, { uid, internalDate }: FetchMessageObject): boolean {
  const { since } = mailbox.settings;
  return since !== null && uid <= mailbox.backlogUid && new Date(internalDate ?? since) < new Date(since);
}

/** Deals with one mail and moves the position past it. Says whether it has been refused for the first time. */
async function readMail(check: Check, uid: number): Promise<boolean> {
  const { mailbox } = check;
  let message: FetchMessageObject | undefined;
  let refusals: Refusal[] = [];
  try {
    message = await describeMessage(check.client, uid);
    if (message && !isTooOld(check, message)) refusals = await takeMail(check, message);
  } catch (error) {
    if (!(error instanceof MailboxError) || error.problem !== 'SERVER_FAILED') throw error;
    if (mailbox.tries + 1 < TRIES_PER_MAIL) {
      await check.write((tx) => savePosition(tx, check, { tries: mailbox.tries + 1 }));
      throw error;
    }
    refusals = [{ code: 'UNREADABLE', mail: message ? envelopeOf(message) : null, fileName: null }];
  }
  const mailId = message ? identityOf(message) : `${mailbox.uidValidity}:${uid}`;
  return check.write(async (tx) => {
    await savePosition(tx, check, { lastUid: uid, tries: 0 });
    return noteRefusals(tx, check.keyring, mailbox, mailId, refusals);
  });
}

/** Goes through the new mail for a while, and says whether it has reached the end. */
export async function readFolder(check: Check): Promise<boolean> {
  const { client, mailbox } = check;
  const endsAt = performance.now() + BATCH_MS;
  await enterFolder(check);
  let hasTold = false;
  for (const uid of await uidsAfter(client, mailbox, mailbox.settings.since)) {
    if ((await readMail(check, uid)) && !hasTold) {
      hasTold = true;
      const { id: subjectId, tenantId, ownerId: memberId, settings } = mailbox;
      await check.write((tx) =>
        notify(tx, { tenantId, memberId, kind: 'mail_refused', subjectId, detail: settings.name }),
      );
    }
    if (performance.now() > endsAt || !client.usable) return false;
  }
  return true;
}
