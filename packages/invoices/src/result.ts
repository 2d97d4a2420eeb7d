import { type Checks, runChecks } from './checks.ts';
import {
  type FieldName,
  type Invoice,
  type InvoiceLine,
  type LineValues,
  mapFields,
  NOWHERE,
  type Reading,
  type Source,
} from './invoice.ts';

export interface Correction<Value> {
  value: Value;
  /** What had been read when the field was first corrected. */
  original: Value;
  by: string;
  at: string;
}

export type Corrections = Partial<Record<FieldName, Correction<string | null>>> & {
  lines?: Correction<LineValues[]>;
};

/** What is stored for a document. Corrections lie beside the reading, so a new reading cannot touch them. */
export interface StoredInvoice {
  read: Invoice;
  corrections: Corrections;
}

export interface Field extends Omit<Reading, 'source'> {
  source: Source | 'person' | null;
  original: string | null;
  locked: boolean;
  correctedBy: string | null;
  correctedAt: string | null;
}

/** An invoice as people see it: the reading under its corrections. */
export interface Result {
  source: Source;
  /** That of the weakest key field. */
  confidence: number;
  fields: Record<FieldName, Field>;
  lines: (Omit<InvoiceLine, 'source'> & { source: Source | 'person' })[];
  linesCorrection: { original: LineValues[]; correctedBy: string; correctedAt: string } | null;
  checks: Checks;
}

/** An invoice cannot be booked without these. */
const KEY_FIELDS = ['number', 'date', 'currency', 'total'] as const;

function toField(reading: Reading, correction: Corrections[FieldName]): Field {
  if (!correction)
    return { ...reading, original: reading.value, locked: false, correctedBy: null, correctedAt: null };
  const { value, original, by, at } = correction;
  return {
    ...reading,
    value,
    original,
    confidence: 1,
    source: 'person',
    doubt: null,
    locked: true,
    correctedBy: by,
    correctedAt: at,
  };
}

export function toResult({ read, corrections }: StoredInvoice): Result {
  const fields = mapFields((name) => toField(read.fields[name], corrections[name]));
  const corrected = corrections.lines;
  const lines =
    corrected?.value.map((line) => ({ ...line, ...NOWHERE, confidence: 1, source: 'person' as const })) ??
    read.lines;
  // A doubt about any field, such as an IBAN with a wrong checksum, is a reason to look at the invoice.
  const weighed = [
    ...KEY_FIELDS.map((name) => fields[name]),
    ...Object.values(fields).filter((field) => field.doubt),
  ];
  return {
    source: read.source,
    confidence: Math.min(...weighed.map((field) => field.confidence)),
    fields,
    lines,
    linesCorrection: corrected
      ? { original: corrected.original, correctedBy: corrected.by, correctedAt: corrected.at }
      : null,
    checks: runChecks({ fields, lines }),
  };
}

export function lineValues({ description, quantity, unitPrice, amount }: LineValues): LineValues {
  return { description, quantity, unitPrice, amount };
}
