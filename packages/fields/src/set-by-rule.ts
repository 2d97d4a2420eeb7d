import { SYSTEM } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { auditDocument, type Document } from '@dpq/documents';
import { isInvoiceField, normalizeField, parseValue, INVOICE_FIELD_TYPES } from '@dpq/invoices';
import type { Keyring } from '@dpq/keys';
import type { FieldsChange } from './record.ts';
import { type DocumentFields, findFields, saveFields, unfilledFields } from './storage.ts';

type Given = string | number | boolean;

/** Undefined if the document has no such field, or if this is no value of its type. */
export function toStoredValue(
  { definitions, result }: DocumentFields,
  key: string,
  text: Given,
): string | undefined {
  if (!isInvoiceField(key)) {
    const definition = definitions.find((each) => each.key === key);
    return definition && parseValue(definition, text).value;
  }
  const { value } = parseValue({ type: INVOICE_FIELD_TYPES[key] }, text);
  return (result.isInvoice && normalizeField(key, value ?? null)) || undefined;
}

/**
 * Sets values of a locked document with the source `rule`, which stands above what was read and below a person.
 * A field that the document lacks, and a text that is no value of its type, are passed over. If something has
 * changed, the result says what, and the caller hands that to `enterReview`.
 */
export async function setFieldsByRule(
  tx: Tx,
  keyring: Keyring,
  document: Document,
  values: Record<string, Given>,
): Promise<FieldsChange | undefined> {
  const found = await findFields(tx, keyring, document);
  const fields = found ?? (await unfilledFields(tx, document));
  if (!fields) return undefined;
  const { stored } = fields;
  const changes = Object.entries(values).flatMap(([key, text]) => {
    const value = toStoredValue(fields, key, text);
    return value === undefined || value === stored.ruled?.[key] ? [] : [[key, value] as const];
  });
  if (changes.length === 0) return undefined;

  const ruled = { ...stored.ruled, ...Object.fromEntries(changes) };
  const { result } = await saveFields(tx, keyring, document, { ...stored, ruled }, fields);
  const facts = { source: 'rule', fields: changes.map(([key]) => key) };
  await auditDocument(tx, document, { event: 'DOCUMENT_FIELDS_EXTRACTED', actor: SYSTEM, facts });
  return { result, isDuplicate: false, earlier: found?.result };
}
