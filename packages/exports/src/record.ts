import {
  FIELD_NAMES,
  type FieldName,
  type LineValues,
  lineValues,
  mapFields,
  type Result,
} from '@dpq/invoices';

/** One invoice in an export. */
export interface ExportRecord extends Record<FieldName, string | null> {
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
  ...FIELD_NAMES,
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
    ...mapFields((name) => result.fields[name].value),
    confidence: result.confidence,
    source: result.source,
    corrected: result.linesCorrection !== null || Object.values(result.fields).some((field) => field.locked),
    ...state,
    lines: result.lines.map(lineValues),
  };
}
