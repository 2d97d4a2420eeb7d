import { ok } from '@dpq/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { statusOf } from '../../shared/api/connection.ts';
import { about, api, type Schemas } from '../api.ts';

export type Invoice = Schemas['Invoice'];

export type Field = Schemas['InvoiceField'];
export type Definition = Schemas['FieldDefinition'];

export const fieldOf = (invoice: Invoice | null, key: string): Field | undefined => invoice?.fields[key];

/** The currency of an invoice. Own fields have none. */
export const currencyOf = (invoice: Invoice | null): string | null =>
  fieldOf(invoice, 'currency')?.value ?? null;

/** A document's fields, or null if it has none. */
export function useInvoice(documentId: string, enabled = true): UseQueryResult<Invoice | null> {
  return useQuery({
    queryKey: ['invoice', { documentId }],
    enabled,
    queryFn: () =>
      ok(api.GET('/api/v1/documents/{documentId}/fields', about(documentId))).catch((error: unknown) => {
        if (statusOf(error) === 404 || statusOf(error) === 409) return null;
        throw error;
      }),
  });
}
