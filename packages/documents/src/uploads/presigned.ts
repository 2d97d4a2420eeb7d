import type { Tx } from '@dpq/db';
import type { PresignedPut } from '@dpq/storage';
import { IDLE_UPLOAD_SECONDS } from '../intake/admission.ts';
import type { Intake } from '../intake/arrival.ts';
import { keepAlive, lockPending, stagedKeys, type UploadSession } from './session.ts';

export interface UploadTicket extends PresignedPut {
  id: string;
  documentId: string;
  expiresAt: Date;
}

/** A URL for the bytes of a two-phase upload. It lasts as long as the upload's admission slot can. */
export async function issueTicket(intake: Intake, session: UploadSession): Promise<UploadTicket> {
  const { id, size } = session;
  const put = await intake.store.presignPut(stagedKeys(session)[0]!, {
    size,
    expiresInSeconds: IDLE_UPLOAD_SECONDS,
  });
  return { id, documentId: id, ...put, expiresAt: new Date(Date.now() + IDLE_UPLOAD_SECONDS * 1000) };
}

export async function renewTicket(tx: Tx, intake: Intake, session: UploadSession): Promise<UploadTicket> {
  await keepAlive(tx, intake, await lockPending(tx, session));
  return issueTicket(intake, session);
}
