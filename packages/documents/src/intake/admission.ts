import type { Tenant } from '@dpq/accounts';
import { secondsFromNow, type Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { sql } from 'kysely';
import type { ReadSettings } from '../processing-settings.ts';

/** An upload that has been idle this long stops counting, and needs admission again to go on. */
export const IDLE_UPLOAD_SECONDS = 15 * 60;

/** A place that lapses this soon is not relied on: it could lapse before the transaction commits. */
const MARGIN_SECONDS = 20;
const RETRY_AFTER_SECONDS = 5;

export interface Place {
  /** The id of the document that the upload is to become. */
  id: string;
  tenant: Tenant;
  bulk: boolean;
}

/** Refuses with QUEUE_FULL unless one more document may be pending. Take the place in the same transaction. */
export async function assertFreePlace(
  tx: Tx,
  readSettings: ReadSettings,
  { tenant, bulk }: Omit<Place, 'id'>,
): Promise<void> {
  const limit = tenant.maxQueued ?? (await readSettings(tx)).maxQueuedPerOrg;
  const { rows } = await sql<{
    free: boolean;
  }>`select has_free_place(${tenant.id}, ${limit}, ${bulk}) as free`.execute(tx);
  if (rows[0]?.free) return;
  throw new ApiError('QUEUE_FULL', 'Too many documents pending processing. Please wait.', {
    retryAfterSeconds: RETRY_AFTER_SECONDS,
  });
}

/** Takes a place in the tenant's queue for an upload that has none. */
export async function admit(
  tx: Tx,
  readSettings: ReadSettings,
  place: Place,
  seconds: number = IDLE_UPLOAD_SECONDS,
): Promise<void> {
  await assertFreePlace(tx, readSettings, place);
  const expiresAt = secondsFromNow(seconds);
  await tx
    .insertInto('admissions')
    .values({ id: place.id, tenantId: place.tenant.id, bulk: place.bulk, expiresAt })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ expiresAt }))
    .execute();
}

/** Extends the place of an upload that shows activity, or admits it again if the place has lapsed. */
export async function keepPlace(
  tx: Tx,
  readSettings: ReadSettings,
  place: Place,
  seconds: number = IDLE_UPLOAD_SECONDS,
): Promise<void> {
  const { numUpdatedRows } = await tx
    .updateTable('admissions')
    .set({ expiresAt: secondsFromNow(seconds) })
    .where('id', '=', place.id)
    .where('expiresAt', '>', secondsFromNow(MARGIN_SECONDS))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0n) return;
  await releasePlace(tx, place.id);
  await admit(tx, readSettings, place, seconds);
}

/** Hands an upload's place to the document that this transaction makes PROCESSING. */
export async function handOverPlace(tx: Tx, readSettings: ReadSettings, place: Place): Promise<void> {
  const held = await tx
    .deleteFrom('admissions')
    .where('id', '=', place.id)
    .returning((row) => row('expiresAt', '>', secondsFromNow(MARGIN_SECONDS)).as('inForce'))
    .executeTakeFirst();
  if (!held?.inForce) await assertFreePlace(tx, readSettings, place);
}

export async function releasePlace(tx: Tx, id: string): Promise<void> {
  await tx.deleteFrom('admissions').where('id', '=', id).execute();
}
