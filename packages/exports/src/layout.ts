import { findDocumentType } from '@dpq/classification';
import type { Tx } from '@dpq/db';
import { definitionsByType } from '@dpq/fields';
import { type FieldType, INVOICE_FIELD_TYPES, isInvoiceField } from '@dpq/invoices';
import type { Layout } from './record.ts';

export interface Selection extends Layout {
  /** The types whose documents are exported beside the invoices, because they have one of the fields. */
  docTypes: string[];
  /** The keys that no such type has. */
  unknown: string[];
}

/** What an export with these fields holds. `docType` is that of its filter. */
export async function selectionOf(tx: Tx, keys: string[], docType: string | undefined): Promise<Selection> {
  const definitions = [...(await definitionsByType(tx))]
    .filter(([key]) => key === (docType ?? key))
    .flatMap(([owner, own]) =>
      own.filter(({ key }) => keys.includes(key)).map((each) => ({ ...each, owner })),
    );
  const typesOf = (key: string): FieldType[] =>
    isInvoiceField(key)
      ? [INVOICE_FIELD_TYPES[key]]
      : [...new Set(definitions.filter((each) => each.key === key).map(({ type }) => type))];
  const type = docType && definitions.length > 0 ? await findDocumentType(tx, docType) : undefined;
  return {
    hasInvoiceColumns: type?.hasFields ?? true,
    // Where types of document use one key differently, only text can hold all its values.
    fields: keys.map((key) => ({ key, type: typesOf(key).length === 1 ? typesOf(key)[0]! : 'text' })),
    docTypes: [...new Set(definitions.map(({ owner }) => owner))],
    unknown: keys.filter((key) => typesOf(key).length === 0),
  };
}
