import type { Tenant } from '@dpq/accounts';
import { now, secondsFromNow, type Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { sql } from 'kysely';
import type { Document } from '../document.ts';
import type { ReadSettings } from '../processing-settings.ts';

/** An upload that has been idle this long loses its slot even if nobody needs it, and needs admission again to go on. */
export const IDLE_UPLOAD_SECONDS = 15 * 60;

/** A slot that lapses this soon is not relied on: it could lapse before the transaction commits. */
const MARGIN_SECONDS = 20;
const RETRY_AFTER_SECONDS = 5;

export interface AdmissionSlot {
  /** The id of the document that the upload is to become. */
  id: string;
  tenant: Tenant;
  bulk: boolean;
  uploaderId?: string;
}

export function slotOf(
  { id, priority, uploaderId }: Pick<Document, 'id' | 'priority' | 'uploaderId'>,
  tenant: Tenant,
): AdmissionSlot {
  return { id, tenant, uploaderId, bulk: priority === 'bulk' };
}

async function limitOf(tx: Tx, readSettings: ReadSettings, tenant: Tenant): Promise<number> {
  return tenant.maxQueued ?? (await readSettings(tx)).maxQueuedPerOrg;
}

export async function countAdmissionSlots(
  tx: Tx,
  readSettings: ReadSettings,
  tenant: Tenant,
): Promise<{ limit: number; taken: number; uploading: number }> {
  const { rows } = await sql<{ taken: number; uploading: number }>`
    select count(*) as taken, count(*) filter (where uploading) as uploading from taken_admission_slots(${tenant.id})
  `.execute(tx);
  return { limit: await limitOf(tx, readSettings, tenant), ...rows[0]! };
}

/** Refuses with QUEUE_FULL unless one more document may be pending. Take the slot in the same transaction. */
export async function assertFreeSlot(
  tx: Tx,
  readSettings: ReadSettings,
  { tenant, bulk, uploaderId }: Omit<AdmissionSlot, 'id'>,
): Promise<void> {
  const limit = await limitOf(tx, readSettings, tenant);
  const { rows } = await sql<{
    free: boolean;
  }>`select has_free_place(${tenant.id}, ${limit}, ${bulk}, ${uploaderId ?? null}) as free`.execute(tx);
  if (rows[0]?.free) return;
  throw new ApiError('QUEUE_FULL', 'Too many documents pending processing. Please wait.', {
    retryAfterSeconds: RETRY_AFTER_SECONDS,
  });
}

/** Takes an admission slot for an upload that has none. */
export async function admit(
  tx: Tx,
  readSettings: ReadSettings,
  slot: AdmissionSlot,
  seconds: number = IDLE_UPLOAD_SECONDS,
): Promise<void> {
  await assertFreeSlot(tx, readSettings, slot);
  const expiresAt = secondsFromNow(seconds);
  await tx
    .insertInto('admissions')
    .values({
      id: slot.id,
      tenantId: slot.tenant.id,
      bulk: slot.bulk,
      uploaderId: slot.uploaderId,
      expiresAt,
    })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ expiresAt, activeAt: now }))
    .execute();
}

/** Extends the slot of an upload that shows activity, or admits it again if the slot has lapsed. */
export async function renewSlot(
  tx: Tx,
  readSettings: ReadSettings,
  slot: AdmissionSlot,
  seconds: number = IDLE_UPLOAD_SECONDS,
): Promise<void> {
  const { numUpdatedRows } = await tx
    .updateTable('admissions')
    .set({ expiresAt: secondsFromNow(seconds), activeAt: now })
    .where('id', '=', slot.id)
    .where('expiresAt', '>', secondsFromNow(MARGIN_SECONDS))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0n) return;
  await releaseSlot(tx, slot.id);
  await admit(tx, readSettings, slot, seconds);
}

/** Hands an upload's slot to the document that this transaction makes PROCESSING. */
export async function handOverSlot(tx: Tx, readSettings: ReadSettings, slot: AdmissionSlot): Promise<void> {
  const held = await tx
    .deleteFrom('admissions')
    .where('id', '=', slot.id)
    .returning((row) => row('expiresAt', '>', secondsFromNow(MARGIN_SECONDS)).as('inForce'))
    .executeTakeFirst();
  if (!held?.inForce) await assertFreeSlot(tx, readSettings, slot);
}

export async function releaseSlot(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('admissions').where('id', '=', id).execute();
}
