import type { Db, MailboxesTable, Tables, Tx } from '@dpq/db';
import type { Viewer } from '@dpq/documents';
import type { Keyring } from '@dpq/keys';
import { ApiError } from '@dpq/runtime';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Problem } from './problems.ts';
import type { MailboxesConfig } from './providers.ts';
import type { Settings } from './settings.ts';

type Row = Selectable<MailboxesTable>;
export type Mailbox = Omit<Row, 'settings' | 'problem'> & { settings: Settings; problem: Problem | null };

/** What talking to mail servers depends on. */
export interface MailDependencies {
  db: Db;
  keyring: Keyring;
  config: MailboxesConfig;
}

export function allMailboxes(tx: Tx): SelectQueryBuilder<Tables, 'mailboxes', Mailbox> {
  return tx.selectFrom('mailboxes').selectAll().$castTo<Mailbox>();
}

/** Nobody else sees or uses a mailbox, not even an admin. */
export function ownMailboxes(tx: Tx, viewer: Viewer): SelectQueryBuilder<Tables, 'mailboxes', Mailbox> {
  return allMailboxes(tx).where('ownerId', '=', viewer.id);
}

const noSuchMailbox = (): ApiError => new ApiError('NOT_FOUND', 'There is no such mailbox.');

export function getMailbox(tx: Tx, viewer: Viewer, id: string): Promise<Mailbox> {
  return ownMailboxes(tx, viewer).where('id', '=', id).executeTakeFirstOrThrow(noSuchMailbox);
}

export function lockMailbox(tx: Tx, viewer: Viewer, id: string): Promise<Mailbox> {
  return ownMailboxes(tx, viewer)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(noSuchMailbox);
}

type Identity = Pick<Mailbox, 'id' | 'tenantId'>;

/** Encrypts a value so that it opens only for this mailbox. */
export async function sealFor(keyring: Keyring, { id, tenantId }: Identity, value: unknown): Promise<Buffer> {
  return (await keyring.keyOf(tenantId)).seal(JSON.stringify(value), `mailbox:${id}`);
}

export async function openFor<Value>(
  keyring: Keyring,
  { id, tenantId }: Identity,
  sealed: Buffer,
): Promise<Value> {
  return JSON.parse((await keyring.keyOf(tenantId)).open(sealed, `mailbox:${id}`).toString()) as Value;
}
