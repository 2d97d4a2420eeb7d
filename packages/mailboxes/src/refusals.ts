import { keysetPage, type ListPage, type PageRequest, secondsFromNow, type Tx } from '@dpq/db';
import type { Keyring } from '@dpq/keys';
import { z } from 'zod';
import { envelopeSchema } from './envelope.ts';
import { type Mailbox, openFor, sealFor } from './mailbox.ts';

const KEPT_SECONDS = 90 * 86_400;

export const refusalSchema = z
  .object({
    id: z.uuid(),
    code: z.enum(['FILE_TOO_LARGE', 'FILE_TYPE_NOT_ALLOWED', 'TOO_MANY_ATTACHMENTS', 'UNREADABLE']),
    mail: envelopeSchema.nullable().describe('Null if the server could not even describe the mail.'),
    fileName: z.string().nullable().describe('Null if it is about the mail as a whole.'),
    createdAt: z.date(),
  })
  .meta({ id: 'MailRefusal' });

type StoredRefusal = z.output<typeof refusalSchema>;
export type Refusal = Pick<StoredRefusal, 'code' | 'mail' | 'fileName'>;

/** Replaces what is noted about one mail. Says whether it is refused now and was not before. */
export async function noteRefusals(
  tx: Tx,
  keyring: Keyring,
  mailbox: Mailbox,
  mailId: string,
  refusals: Refusal[],
): Promise<boolean> {
  const { id: mailboxId, tenantId } = mailbox;
  const mailDigest = (await keyring.keyOf(tenantId)).hash(mailId);
  const { numDeletedRows } = await tx
    .deleteFrom('mailboxRefusals')
    .where('mailboxId', '=', mailboxId)
    .where('mailDigest', '=', mailDigest)
    .executeTakeFirstOrThrow();
  for (const { code, ...details } of refusals) {
    await tx
      .insertInto('mailboxRefusals')
      .values({ tenantId, mailboxId, mailDigest, code, details: await sealFor(keyring, mailbox, details) })
      .execute();
  }
  return refusals.length > 0 && numDeletedRows === 0n;
}

export async function forgetOldRefusals(tx: Tx, { id }: Mailbox): Promise<void> {
  await tx
    .deleteFrom('mailboxRefusals')
    .where('mailboxId', '=', id)
    .where('createdAt', '<', secondsFromNow(-KEPT_SECONDS))
    .execute();
}

export async function listRefusals(
  tx: Tx,
  keyring: Keyring,
  mailbox: Mailbox,
  request: PageRequest,
): Promise<ListPage<StoredRefusal>> {
  const rows = tx.selectFrom('mailboxRefusals').selectAll().where('mailboxId', '=', mailbox.id);
  const page = await keysetPage(rows, request, ['createdAt', 'id']);
  const items = page.items.map(async (row) =>
    refusalSchema.parse({ ...row, ...(await openFor<object>(keyring, mailbox, row.details)) }),
  );
  return { ...page, items: await Promise.all(items) };
}
