import { findDocumentType } from '@dpq/classification';
import type { Tx } from '@dpq/db';
import { definitionsOf } from '@dpq/fields';

const INVOICE_DATES = {
  dueDate: 'Due date',
  date: 'Invoice date',
  serviceStart: 'Start of service',
  serviceEnd: 'End of service',
};

/** The names of a type's date fields, by their keys. */
export async function dateFieldsOf(tx: Tx, docType: string | null): Promise<Map<string, string>> {
  const own = (await definitionsOf(tx, docType)).filter(({ type }) => type === 'date');
  const isInvoice = docType !== null && (await findDocumentType(tx, docType))?.hasFields;
  return new Map([
    ...own.map(({ key, name }) => [key, name] as const),
    ...Object.entries(isInvoice ? INVOICE_DATES : {}),
  ]);
}
