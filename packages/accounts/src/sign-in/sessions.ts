import { secondsFromNow, type Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { recordAccountEvent } from '../account-events.ts';
import { type Account, type Caller, ownedBy, transactionOf } from '../callers.ts';
import { hashPassword, passwordMatches, recipeOf } from '../credentials/passwords.ts';
import type { Authority } from './identify.ts';
import type { AccountName } from './realms.ts';
import { assertNotSuspended } from './suspension.ts';
import { spendAttemptOrRefuse, guessingAllowances, refundAttempt } from './throttle.ts';

export interface Session {
  token: string;
  expiresAt: Date;
  user: { id: string; role: string };
}

export async function openSession(
  tx: Tx,
  { tokens, sessionSeconds }: Authority,
  account: Account & { role: string },
): Promise<Session> {
  await assertNotSuspended(tx, account.tenantId);
  const session = await tx
    .insertInto('sessions')
    .values({ ...ownedBy(account), expiresAt: secondsFromNow(sessionSeconds) })
    .returning(['id', 'accountId', 'expiresAt'])
    .executeTakeFirstOrThrow();
  await recordAccountEvent(tx, 'SIGNED_IN', account, { facts: { sessionId: session.id } });
  return {
    token: tokens.sign(session),
    expiresAt: session.expiresAt,
    user: { id: account.id, role: account.role },
  };
}

export async function endSessions(tx: Tx, accountId: string, except?: string): Promise<void> {
  const all = tx.deleteFrom('sessions').where('accountId', '=', accountId);
  await (except ? all.where('id', '<>', except) : all).execute();
}

/** Trades a password for a session. An unknown account costs the same hash and gets the same answer. */
export async function signIn(
  authority: Authority,
  name: AccountName,
  password: string,
  address: string,
): Promise<Session> {
  const { db, realm } = authority;
  const allowances = guessingAllowances([realm.name, name.tenant, name.email], address);
  await spendAttemptOrRefuse(db, allowances);

  const account = await realm.byName(db, name);
  const recipe = account && (await transactionOf(db, account.tenantId, (tx) => recipeOf(tx, account.id)));
  const hash = await hashPassword(password, recipe);
  const session =
    account &&
    (await transactionOf(db, account.tenantId, async (tx) => {
      if (await passwordMatches(tx, account.id, hash)) return openSession(tx, authority, account);
      await recordAccountEvent(tx, 'SIGNED_IN', account, { outcome: 'denied' });
      return undefined;
    }));
  if (!session) throw new ApiError('INVALID_CREDENTIALS', 'No enabled account has these sign-in details.');

  await refundAttempt(db, allowances);
  return session;
}

export async function signOut(
  tx: Tx,
  caller: Caller,
  { everywhere }: { everywhere: boolean },
): Promise<void> {
  const { sessionId } = caller;
  if (everywhere) await endSessions(tx, caller.id);
  else if (sessionId) await tx.deleteFrom('sessions').where('id', '=', sessionId).execute();
  else
    throw new ApiError('BAD_REQUEST', 'This token is not a session. API keys are revoked under /api-keys.');
  await recordAccountEvent(tx, 'SIGNED_OUT', caller, { facts: { sessionId, everywhere } });
}
