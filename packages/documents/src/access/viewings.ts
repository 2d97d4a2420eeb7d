import { recordEvent } from '@dpq/audit';
import { type AuditFacts, policyOf, secondsFromNow, type Tx } from '@dpq/db';
import { sql } from 'kysely';
import type { Document } from '../document.ts';
import { actorOf, type Viewer } from './permissions.ts';

/** Showing a document takes many requests. Those of one member within this time are one visit. */
const VISIT_MINUTES = 30;

type Subject = Pick<Document, 'id' | 'originManagerId'>;

interface Viewing {
  event?: 'DOCUMENT_VIEWED' | 'DOCUMENT_FIELDS_VIEWED';
  facts?: AuditFacts;
}

async function isRecorded(
  tx: Tx,
  viewer: Viewer,
  document: Subject,
  { event, facts }: Required<Viewing>,
): Promise<boolean> {
  const earlier = await tx
    .selectFrom('activityEvents')
    .select('id')
    .where('documentId', '=', document.id)
    .where('actorId', '=', viewer.id)
    .where('event', '=', event)
    .where('createdAt', '>', secondsFromNow(-60 * VISIT_MINUTES))
    // Whoever opens a search hit or an exported invoice sees more than before, and that is recorded too.
    .where(
      sql<boolean>`(facts ->> 'part' is not distinct from 'snippet') = ${facts.part === 'snippet'} and not facts ? 'exportId'`,
    )
    .limit(1)
    .executeTakeFirst();
  return earlier !== undefined;
}

/** Records that a member was shown a document or its fields, once for each visit. */
export async function auditViewing(
  tx: Tx,
  viewer: Viewer,
  document: Subject,
  { event = 'DOCUMENT_VIEWED', facts = {} }: Viewing = {},
): Promise<void> {
  if (await isRecorded(tx, viewer, document, { event, facts })) return;
  // A page asks for its parts at once. They take turns here, so that only the first is recorded.
  await sql`select pg_advisory_xact_lock(hashtext('dpq.viewing'), hashtext(${viewer.id}))`.execute(tx);
  if (await isRecorded(tx, viewer, document, { event, facts })) return;
  const { id: documentId, originManagerId } = document;
  await recordEvent(tx, {
    event,
    actor: actorOf(viewer),
    tenantId: viewer.tenantId,
    documentId,
    originManagerId,
    facts,
  });
}

/**
 * Records that a member looked up a document's metadata, where the policy asks for that. Following its processing
 * is no viewing: neither a wait nor anything that its uploader asks, who learns nothing of the content by it.
 */
export async function auditLookUp(
  tx: Tx,
  viewer: Viewer,
  document: Document,
  isWaiting: boolean,
): Promise<void> {
  if (policyOf(document).auditsViews && !isWaiting && viewer.id !== document.uploaderId)
    await auditViewing(tx, viewer, document);
}
