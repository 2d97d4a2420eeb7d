import { daySchema } from '@dpq/documents';
import { z } from 'zod';

const MAX_RECIPIENTS = 50;

const leadSchema = z
  .strictObject({ amount: z.int().min(0).max(999), unit: z.enum(['days', 'weeks', 'months', 'years']) })
  .meta({ id: 'LeadTime' });

const field = z.string().min(1).max(100).describe('The key of a date field, such as `dueDate`.');
const time = z.iso.time({ precision: -1, error: 'must be a time of day such as 08:00' });
const recipientIds = z.array(z.uuid()).max(MAX_RECIPIENTS);
const toOwner = z.boolean().describe("The document's owner is reminded too.");

/** What can be changed later. A reminder has either `date`, or `field` with `before`. */
export const reminderChangesSchema = z
  .strictObject({
    date: daySchema,
    field,
    before: leadSchema.describe('On the day itself by default.'),
    time: time.describe("In the tenant's time zone. 08:00 by default."),
    note: z.string().trim().max(500).nullable(),
    recipientIds: recipientIds.describe('Members. Yourself by default.'),
    toOwner,
  })
  .partial();

export const newReminderSchema = reminderChangesSchema.extend({
  documentId: z.uuid().optional().describe('The reminder follows this document to its later versions.'),
  docType: z.string().max(100).optional().describe('Instead of `documentId`: every document of this type.'),
});

export type ReminderChanges = z.output<typeof reminderChangesSchema>;
export type NewReminder = z.output<typeof newReminderSchema>;

export const reminderSchema = z
  .object({
    id: z.uuid(),
    authorId: z.uuid(),
    seriesId: z.uuid().nullable(),
    docType: z.string().nullable(),
    date: z.iso.date().nullable(),
    field: field.nullable(),
    before: leadSchema.nullable(),
    time,
    note: z.string().nullable(),
    recipientIds,
    toOwner,
    createdAt: z.date(),
  })
  .meta({ id: 'Reminder' });

export type Reminder = z.output<typeof reminderSchema>;

export const upcomingReminderSchema = z
  .object({
    reminder: reminderSchema,
    document: z.object({ id: z.uuid(), title: z.string(), docType: z.string().nullable() }),
    dueOn: z.iso.date().describe("The day on which it is sent, at the reminder's `time`."),
    fieldDate: z.iso.date().nullable().describe('The value of the field that it is about.'),
  })
  .meta({ id: 'UpcomingReminder' });

export type UpcomingReminder = z.output<typeof upcomingReminderSchema>;
