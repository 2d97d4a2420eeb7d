import type { Words } from '@dpq/accounts';
import { policyOf, type Tx } from '@dpq/db';
import { type Arrival, type Document, type Intake, receiveUpload, type Viewer } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { ApiError } from '@dpq/runtime';
import type { FetchMessageObject, ImapFlow } from 'imapflow';
import { envelopeOf, storeEnvelope } from '../envelope.ts';
import type { Mailbox } from '../mailbox.ts';
import { MailboxError } from '../problems.ts';
import type { Refusal } from '../refusals.ts';
import { download, putAway } from '../server/messages.ts';
import { attachmentsOf, hasWantedType, passesFilters } from './select.ts';

const MAX_ATTACHMENTS = 100;

/** What one check of a mailbox works with. */
export interface Check {
  mailbox: Mailbox;
  owner: Viewer;
  /** In the owner's language. */
  words: Words;
  client: ImapFlow;
  intake: Intake;
  keyring: Keyring;
  /** A transaction that commits only while the job holds its lease and the mailbox is as the check found it. */
  write<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>;
}

interface MailFile {
  /** Missing for the mail itself. */
  part?: string;
  fileName: string;
  size?: number | undefined;
  /** For the mail itself: what its attachments have become, if they were to be taken. */
  attachments?: Arrival[] | undefined;
}

/** Tells a mail without its UID, which changes when the server rebuilds the folder or somebody moves the mail. */
export function identityOf(message: FetchMessageObject): string {
  const { senderAddress, subject, date } = envelopeOf(message);
  return JSON.stringify([message.envelope?.messageId, senderAddress, subject, date]);
}

/** Lets a mail's document and those of its attachments lead to one another, and keeps an invoice from counting twice. */
async function link(tx: Tx, { id: mailId, tenantId }: Document, attachments: Arrival[]): Promise<void> {
  await tx.updateTable('documents').set({ attachmentsTaken: true }).where('id', '=', mailId).execute();
  for (const [position, { document, deduplicated }] of attachments.entries()) {
    await tx
      .insertInto('mailAttachments')
      .values({ tenantId, mailId, position, documentId: document.id, deduplicated })
      .execute();
  }
}

/** Gives the arrival, the reason why this file cannot come in, or nothing if there is nothing to take. */
async function takeFile(
  { mailbox, owner, client, intake, keyring, write }: Check,
  message: FetchMessageObject,
  { part, fileName, size, attachments }: MailFile,
): Promise<Arrival | Refusal | undefined> {
  const { name: sourceName, folder, tags, visibility, originManagerId } = mailbox.settings;
  const mail = envelopeOf(message);
  const deliveryId = `mail:${identityOf(message)}`;
  try {
    return await receiveUpload(intake, owner, {
      options: {
        folder,
        tags,
        presets: ['folder', 'tags'],
        visibility,
        originManagerId,
        priority: 'bulk',
        source: 'mailbox',
        sourceName,
        deliveryId,
      },
      size,
      open: async () => ({
        fileName: fileName.replace(/[/\\]/g, '∕'),
        bytes: download(client, message.uid, part),
      }),
      commit: (record) =>
        write(async (tx) => {
          const arrival = await record(tx);
          if (arrival.deduplicated) return arrival;
          await storeEnvelope(tx, keyring, arrival.document, mail);
          if (attachments) await link(tx, arrival.document, attachments);
          return arrival;
        }),
    });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code === 'QUEUE_FULL' || error.status >= 500) throw error;
    const { code } = error;
    if (code === 'ALREADY_DELIVERED' || code === 'EMPTY_FILE') return undefined;
    if (code === 'FILE_TOO_LARGE' || code === 'FILE_TYPE_NOT_ALLOWED')
      return { code, mail, fileName: part ? fileName : null };
    if (code === 'QUOTA_EXCEEDED') throw new MailboxError(code, error);
    // The rest are about the owner's rights or the mailbox's settings, and every mail would fare the same.
    throw new MailboxError('UPLOAD_REFUSED', error);
  }
}

/**
 * Takes in what the settings select of one mail, and gives what was refused. The mail is marked or moved only once
 * all of it has arrived. Each file has a receipt, so this can be repeated after a crash at any point.
 */
export async function takeMail(check: Check, message: FetchMessageObject): Promise<Refusal[]> {
  const { settings } = check.mailbox;
  const mail = envelopeOf(message);
  if (!passesFilters(mail, settings)) return [];
  const attachments = (message.bodyStructure ? attachmentsOf(message.bodyStructure, check.words) : []).filter(
    (attachment) => hasWantedType(attachment, settings.attachmentTypes),
  );
  const needsAttachment = settings.take === 'attachments' || settings.attachmentTypes.length > 0;
  if (needsAttachment && attachments.length === 0) return [];

  const refusals: Refusal[] = [];
  const arrivals: Arrival[] = [];
  const take = async (file: MailFile): Promise<void> => {
    const outcome = await takeFile(check, message, file);
    if (outcome && 'document' in outcome) arrivals.push(outcome);
    else if (outcome) refusals.push(outcome);
  };
  if (settings.take !== 'mail') {
    for (const attachment of attachments.slice(0, MAX_ATTACHMENTS)) await take(attachment);
    if (attachments.length > MAX_ATTACHMENTS)
      refusals.push({ code: 'TOO_MANY_ATTACHMENTS', mail, fileName: null });
  }
  if (settings.take !== 'attachments') {
    const taken = settings.take === 'both' ? arrivals : undefined;
    // File names are stored in the clear, and a subject is content.
    const name = (!policyOf(check.owner).encryptsContent && mail.subject) || `Mail ${message.uid}`;
    await take({ fileName: `${name}.eml`, size: message.size, attachments: taken });
  }
  if (refusals.length === 0) await putAway(check.client, message.uid, settings);
  return refusals;
}
