import type { Tx } from '@dpq/db';
import type { Document } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { cleanText } from '@dpq/runtime';
import type { FetchMessageObject } from 'imapflow';
import { z } from 'zod';

export const envelopeSchema = z
  .object({
    senderName: z.string().nullable(),
    senderAddress: z.string().nullable().describe('As the mail gives it. Nothing proves that it is true.'),
    subject: z.string().nullable(),
    date: z.iso.datetime().nullable().describe('When it was sent, or else received.'),
  })
  .meta({ id: 'MailEnvelope' });

export type Envelope = z.output<typeof envelopeSchema>;

const oneLine = (text = ''): string | null =>
  cleanText(text.replace(/\s+/g, ' ').trim().normalize('NFC'), 1000) || null;

function instantOf(date: Date | string | undefined): string | null {
  return z.iso.datetime().safeParse(date instanceof Date && date.toJSON()).data ?? null;
}

export function envelopeOf({ envelope, internalDate }: FetchMessageObject): Envelope {
  const [sender] = envelope?.from ?? [];
  return {
    senderName: oneLine(sender?.name),
    senderAddress: oneLine(sender?.address),
    subject: oneLine(envelope?.subject),
    date: instantOf(envelope?.date) ?? instantOf(internalDate),
  };
}

const cipherOf = (keyring: Keyring, { tenantId, originManagerId }: Document) =>
  keyring.contentCipher({ id: tenantId, originManagerId });

export async function storeEnvelope(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  envelope: Envelope,
): Promise<void> {
  const { id: documentId, tenantId } = document;
  const sealed = (await cipherOf(keyring, document)).seal(JSON.stringify(envelope), `envelope:${documentId}`);
  await tx.insertInto('documentEnvelopes').values({ documentId, tenantId, envelope: sealed }).execute();
}

/** The mail that a document came in, if it came from a mailbox. */
export async function findEnvelope(tx: Tx, keyring: Keyring, document: Document): Promise<Envelope | null> {
  const row = await tx
    .selectFrom('documentEnvelopes')
    .select('envelope')
    .where('documentId', '=', document.id)
    .executeTakeFirst();
  if (!row) return null;
  return JSON.parse(
    (await cipherOf(keyring, document)).open(row.envelope, `envelope:${document.id}`).toString(),
  ) as Envelope;
}
