import { type FieldType, INVOICE_FIELD_TYPES, isInvoiceField } from '@dpq/invoices';
import { csvRows } from '@dpq/runtime';
import { type ExportRecord, flatColumnsOf, type Layout, type RecordBatches } from './record.ts';

export type Cell = string | number | boolean | null;

/** A column of a format that cannot nest. */
export interface TableColumn {
  name: string;
  type: FieldType;
  valueOf(record: ExportRecord): Cell;
}

function typeOf(name: string): FieldType {
  if (isInvoiceField(name)) return INVOICE_FIELD_TYPES[name];
  return name === 'confidence' ? 'number' : name === 'corrected' ? 'boolean' : 'text';
}

export function chosenCell({ chosen }: ExportRecord, name: string): string | null {
  const value = chosen?.[name] ?? null;
  return Array.isArray(value) ? value.join(', ') || null : value;
}

export function tableColumnsOf(layout: Layout): TableColumn[] {
  return [
    ...flatColumnsOf(layout).map((name): TableColumn => ({
      name,
      type: typeOf(name),
      valueOf: (record) => record[name],
    })),
    ...(layout.chosen ?? []).map(({ name, type }): TableColumn => ({
      name,
      type,
      valueOf: (record) => chosenCell(record, name),
    })),
    ...layout.fields.map(({ key, type }): TableColumn => ({
      name: `field.${key}`,
      type,
      valueOf: ({ field }) => field?.[key] ?? null,
    })),
  ];
}

export const isNumeric = ({ type }: TableColumn): boolean => type === 'money' || type === 'number';

export async function* toCsv(
  batches: RecordBatches,
  columns: TableColumn[],
  style: Layout['csvStyle'],
): AsyncGenerator<Uint8Array> {
  const semicolons = style === 'semicolon';
  const cellOf = (record: ExportRecord, column: TableColumn): Cell => {
    const value = column.valueOf(record);
    return semicolons && value !== null && isNumeric(column) ? String(value).replace('.', ',') : value;
  };
  yield Buffer.from(csvRows([columns.map(({ name }) => name)], { bom: true, semicolons }));
  for await (const records of batches) {
    const rows = records.map((record) => columns.map((column) => cellOf(record, column)));
    yield Buffer.from(csvRows(rows, { semicolons }));
  }
}
