import { Button, CloseButton, Table, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PageRegion } from '../api.ts';
import type { Corrections, Line } from './use-corrections.ts';
import type { Invoice } from './use-invoice.ts';

const COLUMNS: { name: keyof Line; title: string; width?: number }[] = [
  { name: 'description', title: 'Line item' },
  { name: 'quantity', title: 'Qty', width: 48 },
  { name: 'unitPrice', title: 'Price', width: 74 },
  { name: 'amount', title: 'Amount', width: 78 },
];

const BLANK: Line = { description: null, quantity: null, unitPrice: null, amount: null };

export interface InputsProps {
  invoice: Invoice;
  corrections: Corrections;
  readOnly: boolean;
  onSelect(region: PageRegion): void;
}

export function LineInputs({ invoice, corrections, readOnly, onSelect }: InputsProps): ReactNode {
  const read = invoice.lines.map(({ description, quantity, unitPrice, amount }) => ({
    description,
    quantity,
    unitPrice,
    amount,
  }));
  const lines = corrections.changes.lines ?? read;
  // Once lines have been added or removed, a position no longer tells where one stands on the page.
  const placeOf = (index: number): Parameters<typeof onSelect>[0] =>
    (lines.length === read.length && invoice.lines[index]) || { page: null, box: null };

  const rows = lines.map((line, index) => (
    <Table.Tr key={index}>
      {COLUMNS.map(({ name, title, width }) => (
        <Table.Td key={name}>
          <TextInput
            aria-label={`${title} ${index + 1}`}
            size="xs"
            styles={{ input: { paddingInline: 6, textAlign: width ? 'right' : undefined } }}
            readOnly={readOnly}
            value={line[name] ?? ''}
            onChange={({ target }) =>
              corrections.setLines(lines.with(index, { ...line, [name]: target.value || null }))
            }
            onFocus={() => onSelect(placeOf(index))}
          />
        </Table.Td>
      ))}
      {!readOnly && (
        <Table.Td w={26}>
          <CloseButton
            size="sm"
            display="flex"
            aria-label={`Remove line ${index + 1}`}
            onClick={() => corrections.setLines(lines.toSpliced(index, 1))}
          />
        </Table.Td>
      )}
    </Table.Tr>
  ));
  return (
    <div>
      {lines.length > 0 && (
        <Table aria-label="Line items" withRowBorders={false} horizontalSpacing={2} verticalSpacing={2}>
          <Table.Thead>
            <Table.Tr>
              {COLUMNS.map(({ title, width }) => (
                <Table.Th key={title} w={width} ta={width ? 'right' : undefined}>
                  {title}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>{rows}</Table.Tbody>
        </Table>
      )}
      {!readOnly && (
        <Button
          variant="subtle"
          size="compact-xs"
          mt={4}
          leftSection={<IconPlus size={14} />}
          onClick={() => corrections.setLines([...lines, BLANK])}
        >
          Add a line item
        </Button>
      )}
    </div>
  );
}
