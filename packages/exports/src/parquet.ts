import type { FieldType, LineValues } from '@dpq/invoices';
import Big from 'big.js';
import { ByteWriter, ParquetWriter } from 'hyparquet-writer';
import { type ExportRecord, flatColumnsOf, type Layout, type RecordBatches } from './record.ts';
import { chosenCell } from './table.ts';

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

const FIELD_COLUMNS: Record<FieldType, ColumnType> = {
  text: TEXT,
  choice: TEXT,
  date: DATE,
  boolean: BOOLEAN,
  money: DECIMAL,
  number: DECIMAL,
};

const LINE_COLUMNS = ['description', 'quantity', 'unitPrice', 'amount'] as const;

const typeOf = (name: keyof typeof TYPES): ColumnType => TYPES[name] ?? TEXT;

const leaf = (name: string, { element }: ColumnType): SchemaElement => ({
  name,
  repetition_type: 'OPTIONAL',
  ...element,
});

const LINES: SchemaElement[] = [
  { name: 'lines', repetition_type: 'OPTIONAL', converted_type: 'LIST', num_children: 1 },
  { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
  { name: 'element', repetition_type: 'OPTIONAL', num_children: LINE_COLUMNS.length },
  ...LINE_COLUMNS.map((name) => leaf(name, typeOf(name))),
];

function encode(type: ColumnType, value: string | number | boolean | null): unknown {
  return value === null ? null : type.encode(String(value));
}

const encodeLine = (line: LineValues): object =>
  Object.fromEntries(LINE_COLUMNS.map((name) => [name, encode(typeOf(name), line[name])]));

/** A column at the top of the schema, with the elements below it. */
interface Column {
  schema: SchemaElement[];
  valueOf(record: ExportRecord): unknown;
}

function fieldColumn({ fields }: Layout): Column {
  const leaves = fields.map(({ key, type }) => leaf(key, FIELD_COLUMNS[type]));
  return {
    schema: [{ name: 'field', repetition_type: 'OPTIONAL', num_children: fields.length }, ...leaves],
    valueOf: ({ field }) =>
      Object.fromEntries(
        fields.map(({ key, type }) => [key, encode(FIELD_COLUMNS[type], field?.[key] ?? null)]),
      ),
  };
}

function columnsOf(layout: Layout): Column[] {
  const columns = flatColumnsOf(layout).map((name): Column => ({
    schema: [leaf(name, typeOf(name))],
    valueOf: (record) => encode(typeOf(name), record[name]),
  }));
  if (layout.hasInvoiceColumns)
    columns.push({ schema: LINES, valueOf: ({ lines }) => lines.map(encodeLine) });
  for (const { name, type } of layout.chosen ?? []) {
    const column = FIELD_COLUMNS[type];
    columns.push({
      schema: [leaf(name, column)],
      valueOf: (record) => encode(column, chosenCell(record, name)),
    });
  }
  if (layout.fields.length > 0) columns.push(fieldColumn(layout));
  return columns;
}

/** A Parquet file with one row group for each batch. Only the footer grows with the number of rows. */
export async function* toParquet(batches: RecordBatches, layout: Layout): AsyncGenerator<Uint8Array> {
  const columns = columnsOf(layout);
  const schema = [
    { name: 'invoice', num_children: columns.length },
    ...columns.flatMap((column) => column.schema),
  ];
  const writer = new ByteWriter();
  const parquet = new ParquetWriter({ writer, schema, createdBy: 'DPQ' });
  const drain = (): Uint8Array => {
    const bytes = new Uint8Array(writer.buffer.slice(0, writer.index));
    writer.index = 0;
    return bytes;
  };
  for await (const records of batches) {
    const columnData = columns.map((column) => ({
      name: column.schema[0]!.name,
      data: records.map(column.valueOf),
    }));
    await parquet.write({ columnData, rowGroupSize: records.length });
    yield drain();
  }
  await parquet.finish();
  yield drain();
}
