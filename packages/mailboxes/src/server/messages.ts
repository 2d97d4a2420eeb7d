import type { FetchMessageObject, ImapFlow } from 'imapflow';
import { MailboxError } from '../problems.ts';
import type { Settings } from '../settings.ts';
import { serverFailed } from './connect.ts';

const BY_UID = { uid: true };
const PIECE_BYTES = 2 ** 20;
const DAY_MS = 86_400_000;

/** The highest UID in the open folder, or 0. */
export async function highestUid(client: ImapFlow): Promise<number> {
  if (client.mailbox && client.mailbox.exists === 0) return 0;
  const last = await client.fetchOne('*', BY_UID).catch(serverFailed);
  return last ? last.uid : serverFailed(undefined);
}

/** The UIDs after `lastUid`, in order. Of the backlog, the server leaves out what is clearly older than `since`. */
export async function uidsAfter(
  client: ImapFlow,
  { lastUid, backlogUid }: { lastUid: number; backlogUid: number },
  since: string | null,
): Promise<number[]> {
  // The server counts days in its own time zone, so it is asked for one more.
  const recent = since &&
    lastUid < backlogUid && {
      or: [{ since: new Date(Date.parse(since) - DAY_MS) }, { uid: `${backlogUid + 1}:*` }],
    };
  const uids = await client
    .search({ uid: `${lastUid + 1}:*`, deleted: false, ...(recent || {}) }, BY_UID)
    .catch(serverFailed);
  if (!uids) return serverFailed(undefined);
  // A range that ends in `*` always holds the last mail, however high it starts.
  return uids.filter((uid) => uid > lastUid).sort((a, b) => a - b);
}

/** Nothing, if the mail has gone meanwhile. */
export async function describeMessage(
  client: ImapFlow,
  uid: number,
): Promise<FetchMessageObject | undefined> {
  const query = { envelope: true, bodyStructure: true, internalDate: true, size: true };
  const message = await client.fetchOne(String(uid), query, BY_UID).catch(serverFailed);
  // The library also answers with nothing when the connection has ended.
  return message || (client.usable ? undefined : serverFailed(undefined));
}

/** The bytes of one part without their transfer encoding, or of the whole mail. Fetching does not mark it as read. */
export async function* download(
  client: ImapFlow,
  uid: number,
  part: string | undefined,
): AsyncGenerator<Uint8Array> {
  try {
    const { content } = await client.download(String(uid), part, {
      ...BY_UID,
      chunkSize: PIECE_BYTES,
      decodeText: false,
    });
    if (!content) throw new Error('The server sent no content.');
    yield* content;
  } catch (cause) {
    serverFailed(cause);
  }
}

async function change(client: ImapFlow, uid: string, { afterwards, moveTo }: Settings): Promise<unknown> {
  if (afterwards === 'leave') return true;
  if (afterwards !== 'move')
    return client.messageFlagsAdd(uid, [afterwards === 'flag' ? '\\Flagged' : '\\Seen'], BY_UID);
  if (await client.messageMove(uid, moveTo!, BY_UID)) return true;
  await client.mailboxCreate(moveTo!);
  return client.messageMove(uid, moveTo!, BY_UID);
}

/** Marks or moves a mail that has been taken in. */
export async function putAway(client: ImapFlow, uid: number, settings: Settings): Promise<void> {
  if (await change(client, String(uid), settings).catch(() => false)) return;
  // A mail that somebody else has moved meanwhile needs nothing more.
  if (await describeMessage(client, uid)) throw new MailboxError('CHANGE_REFUSED');
}
