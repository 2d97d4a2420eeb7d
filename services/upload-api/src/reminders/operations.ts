import { pageInput, pageOf } from '@dpq/http';
import {
  changeReminder,
  createReminder,
  deleteReminder,
  listReminders,
  listUpcoming,
  MAX_REMINDERS,
  newReminderSchema,
  reminderChangesSchema,
  reminderSchema,
  upcomingReminderSchema,
} from '@dpq/reminders';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';

const COMMON = { tag: 'Reminders', permission: 'reader' } as const;
const reminderInput = z.strictObject({ reminderId: z.uuid() });
const documentId = z.uuid().optional().describe('Only those on this document.');

export const reminderOperations: Operation[] = [
  defineOperation({
    ...COMMON,
    id: 'listReminders',
    method: 'GET',
    path: '/reminders',
    summary: 'List the reminders that you have set or get, sent ones too',
    description: 'Admins also see every reminder on a type.',
    input: z.object({ documentId, scope: z.enum(['document', 'type']).optional(), ...pageInput }),
    output: pageOf(reminderSchema),
    handler: ({ caller, deps, input, transaction }) =>
      transaction((tx) => listReminders(tx, deps.keyring, caller, input)),
  }),

  defineOperation({
    ...COMMON,
    id: 'listUpcomingReminders',
    method: 'GET',
    path: '/reminders/upcoming',
    summary: 'List what is coming for you, the soonest first',
    description: 'A reminder on a type is listed once for each of its documents.',
    input: z.object({ documentId, ...pageInput }),
    output: pageOf(upcomingReminderSchema),
    handler: ({ caller, deps, input, transaction }) =>
      transaction((tx) => listUpcoming(tx, deps.keyring, caller, input)),
  }),

  defineOperation({
    ...COMMON,
    id: 'createReminder',
    method: 'POST',
    path: '/reminders',
    summary: 'Set a reminder on a document, or on a date field of a type',
    description: `Up to ${MAX_REMINDERS} of yours on one document, and as many on types. Only admins remind others of a whole type.`,
    input: newReminderSchema,
    output: reminderSchema,
    status: 201,
    errors: ['NOT_FOUND', 'FORBIDDEN', 'CONFLICT'],
    handler: ({ caller, deps, input, commit }) =>
      commit((tx) => createReminder(tx, deps.keyring, caller, input)),
  }),

  defineOperation({
    ...COMMON,
    id: 'changeReminder',
    method: 'PATCH',
    path: '/reminders/:reminderId',
    summary: 'Change a reminder',
    description: 'One that was sent comes again if its new time lies after that.',
    input: reminderInput.extend(reminderChangesSchema.shape),
    output: reminderSchema,
    errors: ['FORBIDDEN'],
    handler: ({ caller, deps, input: { reminderId, ...changes }, commit }) =>
      commit((tx) => changeReminder(tx, deps.keyring, caller, reminderId, changes)),
  }),

  defineOperation({
    ...COMMON,
    id: 'deleteReminder',
    method: 'DELETE',
    path: '/reminders/:reminderId',
    summary: 'Delete a reminder',
    input: reminderInput,
    errors: ['FORBIDDEN'],
    handler: ({ caller, input, commit }) => commit((tx) => deleteReminder(tx, caller, input.reminderId)),
  }),
];
