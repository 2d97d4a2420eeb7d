import { getTenant } from '@dpq/accounts';
import { SYSTEM } from '@dpq/audit';
import { now, secondsFromNow, type Tx } from '@dpq/db';
import type { Job } from '@dpq/queue';
import type { Failure } from '@dpq/runtime';
import { type Document, isClean, isInProgress } from '../document.ts';
import { AT_REST, auditDocument, moveDocument } from '../lifecycle/move.ts';
import { hasNewerActiveVersion } from '../lifecycle/versions.ts';
import { lockDocument } from '../lock.ts';
import { announce } from './announce.ts';
import { failForGood } from './attempts.ts';
import { consentedRun } from './consent.ts';
import { type RunRequest, startRun } from './runs.ts';
import { extractionSettings } from './settings.ts';

const INFECTED_MESSAGE = 'This file was rejected because it contains malware.';

/** Gives nothing if the reading has to wait for a trigger or for consent. */
async function runAfterScan(tx: Tx, { tenantId, requestedRun }: Document): Promise<RunRequest | undefined> {
  const tenant = await getTenant(tx, tenantId);
  if (requestedRun) {
    const { memberId, engine, consent } = requestedRun;
    const values = await consentedRun(tx, tenant, engine, consent ? memberId : undefined);
    return values && { actor: { type: 'member', id: memberId }, values };
  }
  if (!extractionSettings(tenant).autoExtract) return undefined;
  const values = await consentedRun(tx, tenant, extractionSettings(tenant).extractionEngine);
  return values && { actor: SYSTEM, values };
}

/** Stores a clean verdict on a locked PROCESSING document and sends it on its way. */
export async function recordCleanScan(
  tx: Tx,
  document: Document,
  engine: string,
  decryptedKey?: string,
): Promise<Document> {
  const changes = {
    scanVerdict: 'clean',
    scanEngine: engine,
    scannedAt: now,
    quarantineUntil: null,
    decryptedKey,
  } as const;
  await auditDocument(tx, document, { event: 'DOCUMENT_SCANNED', actor: SYSTEM, facts: { engine } });

  const atRest = { actor: SYSTEM, changes: { ...changes, ...AT_REST, completedAt: now } };
  if (await hasNewerActiveVersion(tx, document)) {
    return moveDocument(tx, document, 'SUPERSEDED', { event: 'DOCUMENT_SUPERSEDED', ...atRest });
  }
  const request = await runAfterScan(tx, document);
  if (request) return (await startRun(tx, document, { ...request, changes })).document;

  const stored = await moveDocument(tx, document, 'STORED', { event: 'DOCUMENT_STORED', ...atRest });
  await announce(tx, stored, 'stored');
  return stored;
}

/** Puts a locked PROCESSING document into quarantine. */
export async function recordInfection(
  tx: Tx,
  document: Document,
  finding: { signature: string; engine: string; quarantineDays: number },
): Promise<Document> {
  const { signature, engine, quarantineDays } = finding;
  const infected = await moveDocument(tx, document, 'INFECTED', {
    event: 'MALWARE_DETECTED',
    actor: SYSTEM,
    outcome: 'failure',
    facts: { signature, engine },
    changes: {
      ...AT_REST,
      scanVerdict: 'infected',
      scanSignature: signature,
      scanEngine: engine,
      scannedAt: now,
      quarantineUntil: secondsFromNow(quarantineDays * 86_400),
      errorType: 'INFECTED',
      errorCode: 'INFECTED',
      errorMessage: INFECTED_MESSAGE,
    },
  });
  await announce(tx, infected, 'infected', INFECTED_MESSAGE);
  return infected;
}

/** The `onDead` of a scan. A permanent failure there means that the file could not be scanned in full. */
export async function recordScanFailure(
  tx: Tx,
  job: Job<{ documentId: string }>,
  failure: Failure,
): Promise<void> {
  const document = await lockDocument(tx, job.payload.documentId);
  if (!document || !isInProgress(document)) return;
  // A wrong password must not lock a record's readers out of bytes that have passed the scan.
  const keepsVerdict = document.retained && isClean(document);
  const verdict =
    failure.type === 'PERMANENT' && !keepsVerdict
      ? ({ scanVerdict: 'incomplete', scannedAt: now } as const)
      : {};
  await failForGood(tx, document, failure, job.attempts, verdict);
}
