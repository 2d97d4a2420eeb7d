import { SYSTEM } from '@dpq/audit';
import { now, secondsFromNow } from '@dpq/db';
import {
  ARCHIVE_GRACE_DAYS,
  discardPendingUpload,
  type DocumentQuery,
  IS_DELETABLE,
  PENDING_UPLOAD_HOURS,
  purgeDocument,
} from '@dpq/documents';
import { sql } from 'kysely';
import { IS_INFECTED } from './conditions.ts';
import { eachDocument, type Sweep } from './each-document.ts';
import { deleteInfected } from './quarantine.ts';

const pastRetention = (documents: DocumentQuery): DocumentQuery =>
  documents.where('scheduledDeletionAt', '<=', now).where('legalHold', '=', false);

/** Removes the documents whose retention has run out. The job that deletes their objects commits with each. */
export const purgeExpiredRecords: Sweep = (deps, signal) =>
  eachDocument(deps, signal, pastRetention, (tx, document) =>
    purgeDocument(tx, document, {
      event: 'DOCUMENT_HARD_DELETED',
      actor: SYSTEM,
      facts: { cause: 'retention', until: document.scheduledDeletionAt!.toISOString() },
    }),
  );

const pastGrace = (documents: DocumentQuery): DocumentQuery =>
  documents
    .where('status', '=', 'ARCHIVED')
    .where('archivedAt', '<', secondsFromNow(-ARCHIVE_GRACE_DAYS * 86_400))
    .where(IS_DELETABLE);

export const purgeOldArchived: Sweep = (deps, signal) =>
  eachDocument(deps, signal, pastGrace, (tx, document) =>
    purgeDocument(tx, document, {
      event: 'DOCUMENT_HARD_DELETED',
      actor: SYSTEM,
      facts: { archiveReason: document.archiveReason },
    }),
  );

const pastQuarantine = (documents: DocumentQuery): DocumentQuery =>
  documents.where(IS_INFECTED).where('quarantineUntil', '<', now).where(IS_DELETABLE);

export const purgeOldInfected: Sweep = (deps, signal) =>
  eachDocument(deps, signal, pastQuarantine, (tx, document) => deleteInfected(tx, document, SYSTEM));

const longAgo = secondsFromNow(-PENDING_UPLOAD_HOURS * 3600);

/** Every request of an upload extends its admission slot, so the slot's expiry shows when it was last active. */
const abandoned = (documents: DocumentQuery): DocumentQuery =>
  documents
    .where('status', '=', 'PENDING_UPLOAD')
    .where('updatedAt', '<', longAgo)
    .where('id', 'not in', (query) =>
      query.selectFrom('admissions').select('id').where('expiresAt', '>', longAgo),
    )
    // A part of a stack gets its bytes from a job, which may wait that long for a slot.
    .where('id', 'not in', (query) =>
      query
        .selectFrom('jobs')
        .select(sql<string>`(payload ->> 'documentId')::uuid`.as('id'))
        .where('type', '=', 'cut_part')
        .where('finishedAt', 'is', null),
    );

/** Removes uploads that were begun and left, with their bytes, and the admission slots of requests that crashed. */
export const discardAbandonedUploads: Sweep = async (deps, signal) => {
  const report = await eachDocument(deps, signal, abandoned, (tx, document) =>
    discardPendingUpload(tx, document, SYSTEM, 'expired'),
  );
  await deps.db.deleteFrom('admissions').where('expiresAt', '<', longAgo).execute();
  return report;
};
