const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const DOCUMENT_OBJECT = new RegExp(`^${UUID}/(${UUID})/[^/]+$`);
/** The kinds of object that a lost attempt can leave behind. They are kept only if a row names them. */
const RECORDED_KIND = /\/(original|decrypted|elements|excerpt)-[^/]+$/;

/** Gives nothing for a key that is not laid out as a document's. Those are never touched. */
export function documentIdOf(key: string): string | undefined {
  return DOCUMENT_OBJECT.exec(key)?.[1];
}

/** `recordedKeys` are those that the document's rows name; there are none if the document is gone. */
export function isOrphan(key: string, recordedKeys: readonly (string | null)[] | undefined): boolean {
  if (!documentIdOf(key)) return false;
  return recordedKeys === undefined || (RECORDED_KIND.test(key) && !recordedKeys.includes(key));
}
