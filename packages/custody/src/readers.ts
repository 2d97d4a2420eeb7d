import type { AuditEventName } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import type { Document } from '@dpq/documents';
import { sql } from 'kysely';

export interface Reader {
  memberId: string;
  name: string;
  heldGrant: boolean;
  reads: number;
  firstReadAt: Date | null;
  lastReadAt: Date | null;
}

const ACCESS_EVENTS: AuditEventName[] = [
  'DOCUMENT_VIEWED',
  'DOCUMENT_DOWNLOADED',
  'DOCUMENT_FIELDS_VIEWED',
  'DOCUMENT_FIELDS_CORRECTED',
];

/** Everybody who has read a version of a document, or held a grant and so may have seen it in a list. */
export async function listReaders(tx: Tx, { seriesId }: Document): Promise<Reader[]> {
  const { rows } = await sql<Reader>`
    select members.id as member_id, members.name, bool_or(read_at is null) as held_grant,
      count(read_at)::integer as reads, min(read_at) as first_read_at, max(read_at) as last_read_at
    from (
      select actor_id as member_id, created_at as read_at from activity_events
      where document_id in (select id from documents where series_id = ${seriesId})
        and actor_type = 'member' and event = any (${ACCESS_EVENTS})
      union all
      select coalesce(g.member_id, m.member_id), null
      from grants g left join group_members m on m.group_id = g.group_id where g.series_id = ${seriesId}
    ) contacts
    join members on members.id = contacts.member_id
    group by members.id
    order by last_read_at desc nulls last, members.name
  `.execute(tx);
  return rows;
}
