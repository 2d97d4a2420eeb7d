import { KEY_SCOPES } from '@dpq/accounts';
import { z } from 'zod';

export const emailSchema = z.email({ pattern: z.regexes.html5Email }).max(254).toLowerCase();

export const nameSchema = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .refine((name) => !/\p{Cc}/u.test(name), 'must be one line of text');

export const passwordSchema = z.string().min(12).max(256).describe('At least 12 characters.');

/** The fields with which one person makes an account for another. */
export const newAccountInput = {
  email: emailSchema,
  name: nameSchema,
  password: passwordSchema.optional().describe('Only under `dpq up`. Without it, an invitation is mailed.'),
};

export const sessionSchema = z
  .object({
    token: z.string().describe('Send it as `Authorization: Bearer <token>`.'),
    expiresAt: z.date(),
    user: z.object({ id: z.uuid(), role: z.string() }),
  })
  .meta({ id: 'Session' });

export const apiKeySchema = z
  .object({
    id: z.uuid(),
    accountId: z.uuid().describe('Whom the key acts as.'),
    name: z.string(),
    prefix: z.string().describe('The start of the key, to recognise it by.'),
    scopes: z.array(z.enum(KEY_SCOPES)).nullable().describe('Null if it may do all that its owner may.'),
    folder: z.string().nullable().describe('The folder that it is limited to.'),
    expiresAt: z.date().nullable(),
    lastUsedAt: z.date().nullable().describe('Accurate to a minute.'),
    createdAt: z.date(),
  })
  .meta({ id: 'ApiKey' });
