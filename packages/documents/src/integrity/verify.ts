import { SYSTEM } from '@dpq/audit';
import { type Damage, now, type Tx, withTenant } from '@dpq/db';
import { examineObject } from '../content/checked-bytes.ts';
import { setDamage } from '../content/damage.ts';
import type { DerivedFile } from '../content/derived-files.ts';
import { lockUnlessVerifiedSince, type OriginalStore } from '../content/original.ts';
import type { Document } from '../document.ts';
import { recordWholeOriginal } from './repair.ts';

type StoredFile = Pick<DerivedFile, 'kind' | 'name' | 'key' | 'sha256'>;

/** The searchable PDF of a locked original is of the kind `decrypted` too, but has a name. */
function isMadeOnRequest({ kind, name }: StoredFile): boolean {
  return kind === 'decrypted' ? name !== '' : kind !== 'elements';
}

/** Leaves out the small files that are kept in the database. */
function storedFilesOf(tx: Tx, document: Document): Promise<StoredFile[]> {
  return tx
    .selectFrom('derivedFiles')
    .select(['kind', 'name', 'key', 'sha256'])
    .where('documentId', '=', document.id)
    .where('content', 'is', null)
    .execute();
}

/** Forgets the damaged files that are made again when asked for, and says whether the document still needs another. */
async function dropDamagedFiles(tx: Tx, document: Document, files: StoredFile[]): Promise<boolean> {
  if (files.length === 0) return false;
  for (const { key } of files.filter(isMadeOnRequest)) {
    await tx
      .deleteFrom('derivedFiles')
      .where('documentId', '=', document.id)
      .where('key', '=', key)
      .execute();
  }
  const run = await tx
    .selectFrom('extractions')
    .select('resultKey')
    .where('id', '=', document.extractionId)
    .executeTakeFirst();
  return files.some(({ key }) => key === run?.resultKey || key === document.decryptedKey);
}

/** Compares all stored files of a document with their hashes, and sets or clears its mark. */
export async function verifyDocument(
  { db, store }: OriginalStore,
  document: Document,
  signal?: AbortSignal,
): Promise<Damage | null> {
  const ofOriginal = await examineObject(store, document.storageKey!, document, signal);
  const damagedFiles: StoredFile[] = [];
  for (const file of await withTenant(db, document.tenantId, (tx) => storedFilesOf(tx, document))) {
    if (await examineObject(store, file.key, file, signal)) damagedFiles.push(file);
  }

  return withTenant(db, document.tenantId, async (tx) => {
    const locked = await lockUnlessVerifiedSince(tx, document);
    if (!locked) return null;
    const ofDerived = (await dropDamagedFiles(tx, locked, damagedFiles)) ? 'derived' : null;
    if (ofOriginal) {
      await tx.updateTable('documents').set({ verifiedAt: now }).where('id', '=', document.id).execute();
      await setDamage(tx, locked, ofOriginal);
    } else {
      await recordWholeOriginal(tx, locked, SYSTEM, ofDerived);
    }
    return ofOriginal ?? ofDerived;
  });
}
