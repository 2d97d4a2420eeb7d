import type { RemindersTable } from '@dpq/db';
import type { Cipher } from '@dpq/keys';
import { type AliasedRawBuilder, type Selectable, sql } from 'kysely';
import type { Reminder } from './schemas.ts';

export type ReminderRow = Selectable<RemindersTable>;

const contextOf = (id: string): string => `reminder:${id}`;

export const sealNote = (cipher: Cipher, id: string, note: string | null): Buffer | null =>
  note ? cipher.seal(note, contextOf(id)) : null;

export function toReminder(cipher: Cipher, row: ReminderRow): Reminder {
  const { id, authorId, seriesId, docType, day, field, recipientIds, toOwner, createdAt } = row;
  return {
    id,
    authorId,
    seriesId,
    docType,
    date: day,
    field,
    before: field === null ? null : { amount: row.leadAmount, unit: row.leadUnit },
    time: row.timeOfDay.slice(0, 5),
    note: row.note && cipher.open(row.note, contextOf(id)).toString(),
    recipientIds,
    toOwner,
    createdAt,
  };
}

interface Occurrence {
  reminderId: string;
  documentId: string;
  seriesId: string;
  fieldDate: string | null;
  dueAt: string;
}

/** A table of what is still to be sent by the local time `until`. */
export const unsent = (tenantId: string, until: string): AliasedRawBuilder<Occurrence, 'unsent'> =>
  sql<Occurrence>`unsent_reminders(${tenantId}, ${until})`.as('unsent');

export const dueOn = sql<string>`unsent.due_at::date`.as('dueOn');
