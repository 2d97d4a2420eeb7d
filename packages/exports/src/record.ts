import { type FieldName, type LineValues, lineValues, type Result } from '@dpq/invoices';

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

/** One invoice in an export. */
export interface ExportRecord extends ExportedValues {
  documentId: string;
  fileName: string;
  docType: string | null;
  confidence: number;
  source: string;
  corrected: boolean;
  reviewState: string | null;
  /** The invoice in the same export that this one repeats. */
  duplicateOf: string | null;
  lines: LineValues[];
}

/** The columns that every format has, in order. `lines` follows in the formats that can nest. */
export const FLAT_COLUMNS = [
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

/** Records in batches, each of which a format may hold in memory. */
export type RecordBatches = AsyncIterable<ExportRecord[]> | Iterable<ExportRecord[]>;

export function toRecord(
  document: { id: string; fileName: string; docType: string | null },
  result: Result,
  state: Pick<ExportRecord, 'reviewState' | 'duplicateOf'> = { reviewState: null, duplicateOf: null },
): ExportRecord {
  return {
    documentId: document.id,
    fileName: document.fileName,
    docType: document.docType,
    ...(Object.fromEntries(
      EXPORTED_FIELDS.map((name) => [name, result.fields[name].value]),
    ) as ExportedValues),
    confidence: result.confidence,
    source: result.source,
    ...state,
    corrected:
      result.linesCorrection !== null ||
      result.taxesCorrection !== null ||
      Object.values(result.fields).some((field) => field.locked),
    lines: result.lines.map(lineValues),
  };
}
