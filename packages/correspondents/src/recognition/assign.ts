import type { Tx } from '@dpq/db';
import { type Document, mayOverwrite, updateDocument } from '@dpq/documents';
import { holdCorrespondent, insertCorrespondent, lockDirectory, nameCorrespondent } from '../rows.ts';
import { type Evidence, keysToStore } from './evidence.ts';
import { findCorrespondents, type Match } from './find.ts';

/** Below this confidence, a name alone creates no correspondent. */
const MIN_CONFIDENCE = 0.4;
/** By this much a reading must be surer to replace a name, so that names do not change back and forth. */
const SURER_BY = 0.05;

/** What a person has said about the document's seller. */
export type Confirmation = 'corrected' | 'approved' | undefined;

async function byReading(tx: Tx, document: Document, evidence: Evidence): Promise<string | null> {
  const { name, confidence, vatId, iban, isMail } = evidence;
  let [match] = await findCorrespondents(tx, evidence);
  if (!match || !(await holdCorrespondent(tx, match.correspondent.id))) {
    if (name === null || (confidence < MIN_CONFIDENCE && !vatId && !iban)) return null;
    await lockDirectory(tx, document.tenantId);
    [match] = await findCorrespondents(tx, evidence);
    if (!match) return insertCorrespondent(tx, document.tenantId, { name, source: 'read', confidence });
  }
  const { id, nameConfidence } = match.correspondent;
  if (name !== null && !isMail && (match.byName || match.byVatId) && confidence > nameConfidence + SURER_BY) {
    await nameCorrespondent(tx, id, { name, source: 'read', confidence });
  }
  return id;
}

/** The document's correspondent, if it came from this document and has no other. */
async function ownCorrespondent(tx: Tx, { id, correspondentId }: Document): Promise<string | undefined> {
  if (correspondentId === null) return undefined;
  const own = await tx
    .selectFrom('correspondents')
    .select('id')
    .where('id', '=', correspondentId)
    .where('nameSource', '<>', 'person')
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('documents')
            .select('id')
            .where('correspondentId', '=', correspondentId)
            .where('id', '<>', id),
        ),
      ),
    )
    .executeTakeFirst();
  return own?.id;
}

/** Its identifiers are the document's, and no person has said that it has another name. */
const isMisnamed = ({ correspondent, byVatId, byIdentifier }: Match): boolean =>
  byVatId || (byIdentifier && correspondent.nameSource === 'read');

/** A corrected seller means that the document is from another correspondent, or that its own has a wrong name. */
async function byCorrection(tx: Tx, document: Document, evidence: Evidence, name: string): Promise<string> {
  await lockDirectory(tx, document.tenantId);
  const matches = await findCorrespondents(tx, evidence, document.id);
  const match = matches.find(({ byName }) => byName) ?? matches.find(isMisnamed);
  const id = match?.correspondent.id ?? (await ownCorrespondent(tx, document));
  if (!id) return insertCorrespondent(tx, document.tenantId, { name, source: 'learned' });
  await nameCorrespondent(tx, id, { name, source: 'learned' });
  return id;
}

async function storeKeys(
  tx: Tx,
  { id: documentId, tenantId }: Document,
  keys: string[],
  confirmed: boolean,
): Promise<void> {
  await tx.deleteFrom('senderKeys').where('documentId', '=', documentId).execute();
  if (keys.length === 0) return;
  await tx
    .insertInto('senderKeys')
    .values(keys.map((key) => ({ documentId, tenantId, key, confirmed })))
    .execute();
}

/** Gives a locked document its correspondent, unless a higher source has, and notes how to recognise that again. */
export async function assignCorrespondent(
  tx: Tx,
  document: Document,
  evidence: Evidence,
  confirmation: Confirmation,
): Promise<Document> {
  const correctedName = confirmation === 'corrected' ? evidence.name : null;
  const source = correctedName === null ? 'read' : 'learned';
  let assigned = document;
  if (mayOverwrite(source, document.correspondentSource)) {
    const correspondentId =
      correctedName === null
        ? await byReading(tx, document, evidence)
        : await byCorrection(tx, document, evidence, correctedName);
    const correspondentSource = correspondentId === null ? null : source;
    if (
      correspondentId !== document.correspondentId ||
      correspondentSource !== document.correspondentSource
    ) {
      assigned = await updateDocument(tx, document, { correspondentId, correspondentSource });
    }
  }
  const isConfirmed = confirmation !== undefined || assigned.correspondentSource === 'person';
  await storeKeys(tx, document, assigned.correspondentId === null ? [] : keysToStore(evidence), isConfirmed);
  return assigned;
}
