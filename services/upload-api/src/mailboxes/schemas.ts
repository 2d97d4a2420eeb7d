import { type Mailbox, passwordSchema, PROBLEM_CODES, settingsSchema } from '@dpq/mailboxes';
import { z } from 'zod';

export const mailboxInput = z.object({ mailboxId: z.uuid() });
export const problemSchema = z.enum(PROBLEM_CODES).meta({ id: 'MailboxProblem' });

export const changesSchema = settingsSchema
  .extend({
    password: passwordSchema.describe('It is stored encrypted, and never shown again.'),
    paused: z.boolean(),
  })
  .partial();

export const mailboxSchema = settingsSchema
  .extend({
    id: z.uuid(),
    folder: z.string().nullable(),
    tags: z.array(z.string()),
    paused: z.boolean().describe('By its owner, or by `problem`.'),
    problem: problemSchema.nullable().describe('Why the last check failed.'),
    checking: z.boolean(),
    checkedAt: z.date().nullable(),
    createdAt: z.date(),
  })
  .meta({ id: 'Mailbox' });

/** The secrets are not in the schema, and so stay behind. */
export function viewOf(mailbox: Mailbox): z.input<typeof mailboxSchema> {
  const { folder = null, tags = [] } = mailbox.settings;
  return { ...mailbox, ...mailbox.settings, folder, tags };
}
