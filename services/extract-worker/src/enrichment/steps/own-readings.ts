import type { FieldDefinition, Reading } from '@dpq/invoices';
import type { Enrichment } from './step.ts';

/** What the readers find for some own fields, by key. A field that is left out was not found. */
export async function readOwnFields(
  _enrichment: Enrichment,
  _definitions: FieldDefinition[],
): Promise<Record<string, Reading>> {
  return {};
}
