import type { FieldDefinition, FieldType } from '@dpq/invoices';

/** A field whose key is its name. */
export function field(name: string, type: FieldType, more: Partial<FieldDefinition> = {}): FieldDefinition {
  return { key: name, name, type, labels: [], options: [], required: false, ...more };
}
