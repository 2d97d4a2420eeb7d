import { allFields, type FieldsResult } from '@dpq/fields';
import { type FieldName, type FieldType, type LineValues, lineValues } from '@dpq/invoices';
import type { ChosenColumn } from './columns.ts';

/** Programs read exports by their columns, so a new field of invoices does not become one by itself. */
export const EXPORTED_FIELDS = [
  'number',
  'date',
  'dueDate',
  'seller',
  'buyer',
  'vatId',
  'iban',
  'currency',
  'net',
  'tax',
  'total',
] as const satisfies FieldName[];

type ExportedValues = Record<(typeof EXPORTED_FIELDS)[number], string | null>;

/** One document in an export. */
export interface ExportRecord extends ExportedValues {
  documentId: string;
  fileName: string;
  docType: string | null;
  /** Both are null for a document without fields, which only a ZIP holds. */
  confidence: number | null;
  source: string | null;
  corrected: boolean;
  reviewState: string | null;
  /** The invoice in the same export that this one repeats. */
  duplicateOf: string | null;
  lines: LineValues[];
  /** The values of the layout's chosen columns, if it has any. */
  chosen?: Record<string, string | string[] | null> | undefined;
  /** The values of the layout's further fields, if it has any. */
  field?: Record<string, string | null>;
}

/** Which columns a file has. */
export interface Layout {
  /** False where all documents are of one type that has only its own fields. */
  hasInvoiceColumns: boolean;
  chosen?: ChosenColumn[];
  csvStyle?: 'comma' | 'semicolon';
  /** They come last, as `field.<key>`, so that none can take the name or the place of a usual column. */
  fields: { key: string; type: FieldType }[];
}

const FLAT_COLUMNS = [
  'documentId',
  'fileName',
  'docType',
  ...EXPORTED_FIELDS,
  'confidence',
  'source',
  'corrected',
  'reviewState',
  'duplicateOf',
] as const satisfies (keyof ExportRecord)[];

type FlatColumn = (typeof FLAT_COLUMNS)[number];

/** The columns that every format has, in order. An invoice's `lines` follow in the formats that can nest. */
export function flatColumnsOf({ hasInvoiceColumns }: Layout): FlatColumn[] {
  const ofInvoices: FlatColumn[] = [...EXPORTED_FIELDS];
  return FLAT_COLUMNS.filter((name) => hasInvoiceColumns || !ofInvoices.includes(name));
}

/** A value that is about to be discarded can still have the type that its field had before. */
function valueIn(result: FieldsResult, { key, type }: Layout['fields'][number]): string | null {
  const fits = type === 'text' || type === (result.ownTypes[key] ?? type);
  return (fits && allFields(result)[key]?.value) || null;
}

const isCorrected = (result: FieldsResult): boolean =>
  result.linesCorrection !== null ||
  result.taxesCorrection !== null ||
  Object.values(allFields(result)).some((field) => field.locked);

/** Records in batches, each of which a format may hold in memory. */
export type RecordBatches = AsyncIterable<ExportRecord[]> | Iterable<ExportRecord[]>;

export function toRecord(
  document: { id: string; fileName: string; docType: string | null },
  result: FieldsResult | undefined,
  { fields }: Layout,
  state: Pick<ExportRecord, 'reviewState' | 'duplicateOf'> = { reviewState: null, duplicateOf: null },
): ExportRecord {
  return {
    documentId: document.id,
    fileName: document.fileName,
    docType: document.docType,
    ...(Object.fromEntries(
      EXPORTED_FIELDS.map((name) => [name, result?.fields[name].value ?? null]),
    ) as ExportedValues),
    confidence: result?.confidence ?? null,
    source: result?.source ?? null,
    ...state,
    corrected: result !== undefined && isCorrected(result),
    lines: result?.lines.map(lineValues) ?? [],
    ...(fields.length > 0 && {
      field: Object.fromEntries(fields.map((field) => [field.key, result ? valueIn(result, field) : null])),
    }),
  };
}
