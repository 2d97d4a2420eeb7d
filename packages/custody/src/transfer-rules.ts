import type { Member } from '@dpq/accounts';

/** How old the account of a manager must be to confirm a transfer of records that are older than it. */
export const MIN_ACCOUNT_AGE_DAYS = 30;

export function isActiveManager({ role, disabled }: Pick<Member, 'role' | 'disabled'>): boolean {
  return role === 'manager' && !disabled;
}

/**
 * From when a manager can confirm what an admin proposes. An admin can invite a manager at an address of
 * their own, so an account that is younger than the records has to be known to its colleagues for a while.
 */
export function confirmsFrom(accountCreatedAt: Date, firstRecordAt: Date | null): Date {
  if (!firstRecordAt || accountCreatedAt < firstRecordAt) return accountCreatedAt;
  return new Date(accountCreatedAt.getTime() + MIN_ACCOUNT_AGE_DAYS * 86_400_000);
}
