import type { LineValues } from '@dpq/invoices';
import Big from 'big.js';
import { ByteWriter, ParquetWriter } from 'hyparquet-writer';
import { type ExportRecord, FLAT_COLUMNS, type RecordBatches } from './record.ts';

type SchemaElement = ConstructorParameters<typeof ParquetWriter>[0]['schema'][number];

interface ColumnType {
  element: Omit<SchemaElement, 'name'>;
  encode(value: string): unknown;
}

const SCALE = 8;

const TEXT: ColumnType = {
  element: { type: 'BYTE_ARRAY', converted_type: 'UTF8' },
  encode: (value) => value,
};
const DATE: ColumnType = {
  element: { type: 'INT32', converted_type: 'DATE' },
  encode: (value) => new Date(value),
};
const DOUBLE: ColumnType = { element: { type: 'DOUBLE' }, encode: Number };
const BOOLEAN: ColumnType = { element: { type: 'BOOLEAN' }, encode: (value) => value === 'true' };
const DECIMAL: ColumnType = {
  element: {
    type: 'FIXED_LEN_BYTE_ARRAY',
    type_length: 10,
    converted_type: 'DECIMAL',
    precision: 23,
    scale: SCALE,
  },
  // Scaled here, because the writer would take a number through floating point.
  encode: (value) => BigInt(new Big(value).times(10 ** SCALE).toFixed(0)),
};

const TYPES: Partial<Record<keyof ExportRecord | keyof LineValues, ColumnType>> = {
  date: DATE,
  dueDate: DATE,
  net: DECIMAL,
  tax: DECIMAL,
  total: DECIMAL,
  confidence: DOUBLE,
  corrected: BOOLEAN,
  quantity: DECIMAL,
  unitPrice: DECIMAL,
  amount: DECIMAL,
};

const LINE_COLUMNS = ['description', 'quantity', 'unitPrice', 'amount'] as const;

const typeOf = (name: keyof typeof TYPES): ColumnType => TYPES[name] ?? TEXT;

const leaf = (name: keyof typeof TYPES): SchemaElement => ({
  name,
  repetition_type: 'OPTIONAL',
  ...typeOf(name).element,
});

const SCHEMA: SchemaElement[] = [
  { name: 'invoice', num_children: FLAT_COLUMNS.length + 1 },
  ...FLAT_COLUMNS.map(leaf),
  { name: 'lines', repetition_type: 'OPTIONAL', converted_type: 'LIST', num_children: 1 },
  { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
  { name: 'element', repetition_type: 'OPTIONAL', num_children: LINE_COLUMNS.length },
  ...LINE_COLUMNS.map(leaf),
];

function encode(name: keyof typeof TYPES, value: string | number | boolean | null): unknown {
  return value === null ? null : typeOf(name).encode(String(value));
}

const encodeLine = (line: LineValues): object =>
  Object.fromEntries(LINE_COLUMNS.map((name) => [name, encode(name, line[name])]));

/** A Parquet file with one row group for each batch. Only the footer grows with the number of rows. */
export async function* toParquet(batches: RecordBatches): AsyncGenerator<Uint8Array> {
  const writer = new ByteWriter();
  const parquet = new ParquetWriter({ writer, schema: SCHEMA, createdBy: 'DPQ' });
  const drain = (): Uint8Array => {
    const bytes = new Uint8Array(writer.buffer.slice(0, writer.index));
    writer.index = 0;
    return bytes;
  };
  for await (const records of batches) {
    const columnData = [
      ...FLAT_COLUMNS.map((name) => ({ name, data: records.map((record) => encode(name, record[name])) })),
      { name: 'lines', data: records.map((record) => record.lines.map(encodeLine)) },
    ];
    await parquet.write({ columnData, rowGroupSize: records.length });
    yield drain();
  }
  await parquet.finish();
  yield drain();
}
