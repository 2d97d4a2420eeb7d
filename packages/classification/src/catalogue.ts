import type { Tx } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import { BUILT_IN_TYPES, isReservedType } from './built-in-types.ts';
import type { Rule } from './rules.ts';

export interface DocumentType {
  key: string;
  name: string;
  folder: string | null;
  hasFields: boolean;
  builtIn: boolean;
}

const BUILT_IN: DocumentType[] = Object.entries(BUILT_IN_TYPES).map(([key, { name, folder, hasFields }]) => ({
  key,
  name,
  folder,
  hasFields,
  builtIn: true,
}));

/** The built-in types, then the tenant's own, which replace built-in ones with the same key. */
export async function listDocumentTypes(tx: Tx): Promise<DocumentType[]> {
  const own = await tx
    .selectFrom('documentTypes')
    .select(['key', 'name', 'folder', 'hasFields'])
    .orderBy('name')
    .execute();
  const builtIn = BUILT_IN.filter(({ key }) => own.every((type) => type.key !== key));
  return [...builtIn, ...own.map((type) => ({ ...type, builtIn: false }))];
}

export async function findDocumentType(tx: Tx, key: string): Promise<DocumentType | undefined> {
  const types = isReservedType(key) ? BUILT_IN : await listDocumentTypes(tx);
  return types.find((type) => type.key === key);
}

export async function assertKnownType(tx: Tx, key: string): Promise<void> {
  if (await findDocumentType(tx, key)) return;
  throw new ApiError('VALIDATION_FAILED', 'docType: there is no such type; GET /document-types lists them.');
}

/** The tenant's rules in the order in which they are tried. */
export function listRules(tx: Tx): Promise<(Rule & { position: number })[]> {
  return tx.selectFrom('classificationRules').selectAll().orderBy('position').orderBy('createdAt').execute();
}
