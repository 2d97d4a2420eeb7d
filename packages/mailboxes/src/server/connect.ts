import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import { addressGuard } from '@dpq/notifications';
import type { ImapFlow, MailboxObject } from 'imapflow';
import { MailboxError, type Problem } from '../problems.ts';
import type { MailboxesConfig } from '../providers.ts';
import type { Login } from './login.ts';

const PORTS = { tls: 993, starttls: 143 };
const CONNECT_MS = 15_000;
const SILENCE_MS = 60_000;
/** Mail is fetched in pieces, so only a faulty server sends an answer of this size. */
const MAX_ANSWER_BYTES = 16 * 2 ** 20;
/** With these a server says that the refusal is not about the password (RFC 5530). */
const PASSING_REFUSALS = ['UNAVAILABLE', 'INUSE', 'LIMIT', 'SERVERBUG'];

interface ImapError {
  code?: string;
  serverResponseCode?: string;
  authenticationFailed?: boolean;
  tlsFailed?: boolean;
}

const isPassing = ({ serverResponseCode = '' }: ImapError): boolean =>
  PASSING_REFUSALS.includes(serverResponseCode);

function connectProblem(error: ImapError): Problem {
  const { code = '', authenticationFailed, tlsFailed } = error;
  if (authenticationFailed) return isPassing(error) ? 'SERVER_FAILED' : 'LOGIN_REFUSED';
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) return 'CERTIFICATE_UNTRUSTED';
  return tlsFailed || /^ERR_(SSL|TLS)_|^EPROTO$/.test(code) ? 'TLS_FAILED' : 'UNREACHABLE';
}

/** The socket connects to the very address that was checked, so a second DNS answer changes nothing. */
async function allowedAddress(config: MailboxesConfig, host: string): Promise<string> {
  const found = await lookup(host, { all: true, order: 'ipv4first' }).catch((cause: unknown) => {
    throw new MailboxError('HOST_UNKNOWN', cause);
  });
  const address = found.map((entry) => entry.address).find(addressGuard(config.DPQ_MAILBOX_ALLOWED_NETWORKS));
  if (!address) throw new MailboxError('ADDRESS_REFUSED');
  return address;
}

/** Logs in, always over verified TLS, and runs `work`. An abort cuts the connection. */
export async function withConnection<Result>(
  config: MailboxesConfig,
  { host, port, security, certificate, credentials }: Login,
  signal: AbortSignal,
  work: (client: ImapFlow) => Promise<Result>,
): Promise<Result> {
  // Most processes never open a mailbox, and the library is slow to load.
  const { ImapFlow } = await import('imapflow');
  const servername = isIP(host) ? undefined : domainToASCII(host);
  const client = new ImapFlow({
    host: await allowedAddress(config, servername ?? host),
    port: port ?? PORTS[security],
    ...(servername && { servername }),
    ...(security === 'tls' ? { secure: true } : { secure: false, doSTARTTLS: true }),
    tls: certificate ? { ca: certificate, allowPartialTrustChain: true } : {},
    auth: credentials,
    logger: false,
    disableAutoIdle: true,
    disableCompression: true,
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
    maxLineLength: MAX_ANSWER_BYTES,
    maxLiteralSize: MAX_ANSWER_BYTES,
    maxResponseSize: 2 * MAX_ANSWER_BYTES,
  });
  // The command that is under way fails too, and is where the error is dealt with.
  client.on('error', () => undefined);
  const close = (): void => client.close();
  signal.throwIfAborted();
  signal.addEventListener('abort', close);
  try {
    await client.connect().catch((cause: ImapError) => {
      throw new MailboxError(connectProblem(cause), cause);
    });
    const result = await work(client);
    await client.logout().catch(() => undefined);
    return result;
  } finally {
    signal.removeEventListener('abort', close);
    close();
  }
}

/** For a promise's `catch`: what goes wrong on the connection is the mailbox's problem. */
export function serverFailed(cause: unknown): never {
  throw new MailboxError('SERVER_FAILED', cause);
}

export function openFolder(client: ImapFlow, path: string, readOnly: boolean): Promise<MailboxObject> {
  return client.mailboxOpen(path, { readOnly }).catch((cause: ImapError & { mailboxMissing?: boolean }) => {
    const isMissing = cause.mailboxMissing || cause.serverResponseCode === 'NONEXISTENT';
    throw new MailboxError(isMissing ? 'FOLDER_MISSING' : 'SERVER_FAILED', cause);
  });
}
