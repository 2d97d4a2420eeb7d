import { refreshTokens, type Tokens } from '@dpq/connectors';
import { withTenant } from '@dpq/db';
import { ProcessingError } from '@dpq/runtime';
import { type Mailbox, type MailDependencies, openFor, sealFor } from '../mailbox.ts';
import { MailboxError } from '../problems.ts';
import { type MailProvider, mailProvider } from '../providers.ts';
import type { Account } from '../settings.ts';

const EXPIRY_MARGIN_MS = 120_000;

/** All that one connection needs. */
export type Login = Pick<
  Extract<Account, { auth: 'password' }>,
  'host' | 'port' | 'security' | 'certificate'
> & {
  credentials: { user: string; pass: string } | { user: string; accessToken: string };
};

export function passwordLogin(account: Extract<Account, { auth: 'password' }>, password: string): Login {
  return { ...account, credentials: { user: account.username, pass: password } };
}

/** Neither provider ends a refresh token when it is used, so two processes may refresh at once. */
async function accessToken(
  { db, keyring }: MailDependencies,
  mailbox: Mailbox,
  { oauth }: MailProvider,
): Promise<string> {
  const stored = await openFor<Tokens>(keyring, mailbox, mailbox.secret!);
  if (stored.expiresAt - EXPIRY_MARGIN_MS > Date.now()) return stored.access;
  const renewed = await refreshTokens(oauth, stored).catch((cause: unknown) => {
    const isRevoked = cause instanceof ProcessingError && cause.code === 'RECONNECT_REQUIRED';
    throw new MailboxError(isRevoked ? 'SIGN_IN_NEEDED' : 'SERVER_FAILED', cause);
  });
  const secret = await sealFor(keyring, mailbox, renewed);
  await withTenant(db, mailbox.tenantId, (tx) =>
    tx
      .updateTable('mailboxes')
      .set({ secret })
      .where('id', '=', mailbox.id)
      .where('secret', '=', mailbox.secret)
      .execute(),
  );
  return renewed.access;
}

export async function storedLogin(deps: MailDependencies, mailbox: Mailbox): Promise<Login> {
  const { account } = mailbox.settings;
  if (!mailbox.secret) throw new MailboxError('SIGN_IN_NEEDED');
  if (account.auth === 'password')
    return passwordLogin(account, await openFor(deps.keyring, mailbox, mailbox.secret));

  const provider = mailProvider(deps.config, account.auth);
  if (!provider) throw new MailboxError('NOT_CONFIGURED');
  const { hostname, port } = new URL(provider.imapUrl);
  return {
    host: hostname,
    port: Number(port) || undefined,
    security: 'tls',
    credentials: { user: account.username, accessToken: await accessToken(deps, mailbox, provider) },
  };
}
