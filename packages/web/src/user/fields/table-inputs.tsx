import { Button, CloseButton, Table } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PageRegion } from '../api.ts';
import type { KindName } from '../values/kinds.ts';
import { ValueInput } from '../values/value-input.tsx';
import type { Corrections, Row, TableName } from './use-corrections.ts';
import type { Invoice } from './use-invoice.ts';

interface TableShape {
  title: string;
  /** What one row is called. */
  noun: string;
  columns: { name: string; title: string; kind: KindName; width?: number }[];
}

const TABLES: Record<TableName, TableShape> = {
  lines: {
    title: 'Line items',
    noun: 'line item',
    columns: [
      { name: 'description', title: 'Line item', kind: 'text' },
      { name: 'quantity', title: 'Qty', kind: 'number', width: 48 },
      { name: 'unitPrice', title: 'Price', kind: 'money', width: 78 },
      { name: 'amount', title: 'Amount', kind: 'money', width: 82 },
    ],
  },
  taxes: {
    title: 'Tax by rate',
    noun: 'tax rate',
    columns: [
      { name: 'rate', title: 'Rate in %', kind: 'number' },
      { name: 'net', title: 'Charged on', kind: 'money' },
      { name: 'amount', title: 'Tax at rate', kind: 'money' },
    ],
  },
};

export interface InputsProps {
  invoice: Invoice;
  corrections: Corrections;
  readOnly: boolean;
  onSelect(region: PageRegion): void;
}

export function TableInputs({
  table,
  invoice,
  corrections,
  readOnly,
  onSelect,
}: InputsProps & { table: TableName }): ReactNode {
  const { title, noun, columns } = TABLES[table];
  const rowOf = (values: object): Row =>
    Object.fromEntries(columns.map(({ name }) => [name, (values as Row)[name] ?? null]));
  const rows = corrections.entries[table] ?? invoice[table].map(rowOf);
  const setRows = (next: Row[]): void => corrections.setRows(table, next);
  // Once lines have been added or removed, a position no longer tells where one stands on the page.
  const isPlaced = table === 'lines' && rows.length === invoice.lines.length;
  const regionOf = (index: number): PageRegion =>
    (isPlaced && invoice.lines[index]) || { page: null, box: null };
  const alignmentOf = (kind: KindName) => (kind === 'text' ? undefined : 'right');

  const body = rows.map((row, index) => (
    <Table.Tr key={index} style={{ verticalAlign: 'top' }}>
      {columns.map(({ name, title, kind }) => (
        <Table.Td key={name}>
          <ValueInput
            kind={kind}
            label={`${title} ${index + 1}`}
            unlabelled
            size="xs"
            styles={{ input: { paddingInline: 6, textAlign: alignmentOf(kind) } }}
            readOnly={readOnly}
            entry={row[name] ?? null}
            onChange={(entry) => setRows(rows.with(index, { ...row, [name]: entry }))}
            onFocus={() => onSelect(regionOf(index))}
          />
        </Table.Td>
      ))}
      {!readOnly && (
        <Table.Td w={26}>
          <CloseButton
            size="sm"
            display="flex"
            mt={4}
            aria-label={`Remove ${noun} ${index + 1}`}
            onClick={() => setRows(rows.toSpliced(index, 1))}
          />
        </Table.Td>
      )}
    </Table.Tr>
  ));
  return (
    <div>
      {rows.length > 0 && (
        <Table aria-label={title} withRowBorders={false} horizontalSpacing={2} verticalSpacing={2}>
          <Table.Thead>
            <Table.Tr>
              {columns.map(({ title, width, kind }) => (
                <Table.Th key={title} w={width} ta={alignmentOf(kind)}>
                  {title}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>{body}</Table.Tbody>
        </Table>
      )}
      {!readOnly && (
        <Button
          variant="subtle"
          size="compact-xs"
          mt={4}
          leftSection={<IconPlus size={14} />}
          onClick={() => setRows([...rows, rowOf({})])}
        >
          Add a {noun}
        </Button>
      )}
    </div>
  );
}
