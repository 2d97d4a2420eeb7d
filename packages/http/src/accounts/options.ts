import type { Authority, Caller } from '@dpq/accounts';
import type { z } from 'zod';
import { type Operation, operationDefiner } from '../operations/operation.ts';

/** How the two APIs differ in the operations on one's own account, which both have. */
export interface AccountOptions<Kind extends Caller = Caller> {
  /** The permission that everyone has who is signed in. */
  permission: 'reader' | 'self';
  /** The fields that name an account. */
  accountName: z.ZodObject<{ email: z.ZodType<string> }>;
  /** The fields that limit a key, if this API's keys can be limited. */
  keyLimits?: z.ZodObject;
  /** Whether the caller may see and revoke the keys of others. */
  isAdmin(caller: Kind): boolean;
}

export type AccountOperation = Operation<Caller, { authority: Authority }, AccountOptions['permission']>;

export const defineOperation = operationDefiner<
  Caller,
  { authority: Authority },
  AccountOptions['permission']
>();
