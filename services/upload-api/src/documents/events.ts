import { keysetPage } from '@dpq/db';
import { getReadable } from '@dpq/documents';
import { pageInput, pageOf } from '@dpq/http';
import { sql } from 'kysely';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { documentInput } from './read.ts';

const timelineEventSchema = z
  .object({
    event: z.string(),
    actorType: z.enum(['member', 'staff', 'system']),
    actorId: z.uuid().nullable(),
    fromStatus: z.string().nullable(),
    toStatus: z.string().nullable(),
    outcome: z.enum(['success', 'failure', 'denied']),
    facts: z.record(z.string(), z.unknown()),
    ruleName: z.string().nullable().describe('For `DOCUMENT_FILED_BY_RULE`: what the rule was called then.'),
    createdAt: z.date(),
  })
  .meta({ id: 'TimelineEvent' });

export const listDocumentEvents = defineOperation({
  id: 'listDocumentEvents',
  method: 'GET',
  path: '/documents/:documentId/events',
  summary: "A document's timeline",
  tag: 'Documents',
  permission: 'member',
  input: documentInput.extend({ ...pageInput, order: z.enum(['asc', 'desc']).default('asc') }),
  output: pageOf(timelineEventSchema),
  handler: ({ caller, input, transaction }) =>
    transaction(async (tx) => {
      const { id } = await getReadable(tx, caller, input.documentId);
      const ruleName = sql<string | null>`case when event = 'DOCUMENT_FILED_BY_RULE' then
        (select new_values ->> 'ruleName' from activity_notes where event_id = activity_events.id) end`;
      const events = tx
        .selectFrom('activityEvents')
        .selectAll()
        .select(ruleName.as('ruleName'))
        .where('documentId', '=', id);
      return keysetPage(events, input, ['id'], input.order);
    }),
});
