import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { humanize } from '../../shared/display/format.ts';
import type { Invoice } from './use-invoice.ts';

const NAMES: Record<string, string> = { iban: 'IBAN', vatId: 'VAT ID', docType: 'Type', lines: 'Line items' };

/** Says why a document that had been approved waits for review again. */
export function ChangesSinceApproval({ invoice: { review, definitions } }: { invoice: Invoice }): ReactNode {
  if (!review || review.changedFields.length === 0) return null;
  const { changedFields, approvedValues } = review;
  return (
    <Alert color="orange" p="sm" title="Changed since it was approved">
      {changedFields.map((name) => (
        <Text key={name} size="xs" style={{ overflowWrap: 'anywhere' }}>
          <b>{definitions.find(({ key }) => key === name)?.name ?? NAMES[name] ?? humanize(name)}</b>
          {name in approvedValues && ` was ${approvedValues[name] ?? 'empty'}`}
        </Text>
      ))}
    </Alert>
  );
}
