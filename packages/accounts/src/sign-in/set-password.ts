import { now, type Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { recordAccountEvent } from '../account-events.ts';
import { type Account, type Caller, transactionOf } from '../callers.ts';
import {
  hashPassword,
  type PasswordHash,
  passwordMatches,
  recipeOf,
  storePassword,
} from '../credentials/passwords.ts';
import { digestOf } from '../credentials/secrets.ts';
import type { Authority } from '../sign-in/identify.ts';
import { endSessions, openSession, type Session } from '../sign-in/sessions.ts';
import { spendAttemptOrRefuse, guessingAllowances, refundAttempt } from '../sign-in/throttle.ts';
import { findAccount, voidLinks } from './links.ts';

/** A new password ends the sessions and voids the links that were there before. */
async function replacePassword(
  tx: Tx,
  account: Account,
  hash: PasswordHash,
  keptSessionId?: string,
): Promise<void> {
  await voidLinks(tx, account.id);
  await storePassword(tx, account, hash);
  await endSessions(tx, account.id, keptSessionId);
  await recordAccountEvent(tx, 'PASSWORD_SET', account);
}

export async function changePassword(
  { db }: Authority,
  caller: Caller,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
  address: string,
): Promise<void> {
  const allowances = guessingAllowances([caller.id], address);
  await spendAttemptOrRefuse(db, allowances);
  const recipe = await transactionOf(db, caller.tenantId, (tx) => recipeOf(tx, caller.id));
  const current = await hashPassword(currentPassword, recipe);
  // Not 401, which clients take to mean that their session has ended.
  if (!(await passwordMatches(db, caller.id, current)))
    throw new ApiError('FORBIDDEN', 'The current password is wrong.');

  const hash = await hashPassword(newPassword);
  await transactionOf(db, caller.tenantId, (tx) => replacePassword(tx, caller, hash, caller.sessionId));
  await refundAttempt(db, allowances);
}

function invalidLink(): ApiError {
  return new ApiError(
    'INVALID_TOKEN',
    'This link is unknown, used or expired. Ask for a password reset to get a new one.',
  );
}

/** Sets a password through a mailed link, once, and signs its owner in. */
export async function redeemLink(authority: Authority, token: string, password: string): Promise<Session> {
  const { db, realm } = authority;
  const digest = digestOf(token);
  const tenantId = await realm.tenantOfLink(db, digest);
  const link = await transactionOf(db, tenantId, (tx) =>
    tx
      .selectFrom('accountLinks')
      .select('accountId')
      .where('digest', '=', digest)
      .where('expiresAt', '>', now)
      .executeTakeFirst(),
  );
  if (!link) throw invalidLink();

  const hash = await hashPassword(password);
  return transactionOf(db, tenantId, async (tx) => {
    // All of the account's links go in one statement, so of two that are used at once, one wins.
    const wasUnused = (await voidLinks(tx, link.accountId)).some((voided) => voided.equals(digest));
    const account = await findAccount(tx, link.accountId, tenantId);
    if (!wasUnused || !account) throw invalidLink();
    await replacePassword(tx, account, hash);
    return openSession(tx, authority, account);
  });
}
