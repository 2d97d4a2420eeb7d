import { Alert, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { formatMoney } from '../../shared/display/format.ts';
import { DocumentLink } from '../documents/document-link.tsx';
import type { Corrections } from './use-corrections.ts';
import { currencyOf, type Invoice } from './use-invoice.ts';
import { useWarnings, type Warning } from './use-warnings.ts';

const MAX_LINKS = 2;

const inGroups = (iban: string): string => iban.replace(/.{4}(?=.)/g, '$&\u00a0');

function linksTo({ documents }: Warning): ReactNode {
  return documents.slice(0, MAX_LINKS).map(({ documentId, fileName }, index) => (
    <Fragment key={documentId}>
      {index > 0 && ' and '}
      <DocumentLink id={documentId}>{fileName}</DocumentLink>
    </Fragment>
  ));
}

const WORDING: Record<
  Warning['code'],
  (warning: Warning, currency: string | null) => [title: string, text: ReactNode]
> = {
  NEW_IBAN: (warning) => [
    'New IBAN',
    <>
      Nobody has approved this account for this sender. Confirm it with them, on a phone number that you
      already have, before you pay.
      {warning.documents.length > 0 && (
        <>
          {' '}
          {linksTo(warning)} has {warning.expected ? inGroups(warning.expected) : 'the known one'}.
        </>
      )}
    </>,
  ],
  DUPLICATE: (warning) => [
    'Duplicate',
    <>
      It has the same {warning.field ? 'sender and number' : 'bytes'} as {linksTo(warning)}.
    </>,
  ],
  UNUSUAL_AMOUNT: (warning, currency) => [
    'Unusual amount',
    <>
      The total is far from this sender's usual one
      {warning.expected && ` of ${formatMoney(warning.expected, currency)}`}.
      {warning.documents.length > 0 && <> Compare {linksTo(warning)}.</>}
    </>,
  ],
  STACK: () => [
    'Several documents',
    'This file seems to hold more than this invoice. Split it before you approve.',
  ],
  SUMS_DIFFER: ({ field, expected }, currency) => [
    'The sums differ',
    `${field === 'lines' ? 'The line items' : 'Net and tax'} come to ${formatMoney(expected ?? '0', currency)}, which is not the total.`,
  ],
};

export function WarningList({
  warnings,
  currency,
}: {
  warnings: Warning[];
  currency: string | null;
}): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Alert color="red" p="sm" aria-label="Warnings" icon={<IconAlertTriangle size={18} aria-hidden />}>
      <Stack gap={6}>
        {warnings.map((warning) => {
          const [title, text] = WORDING[warning.code](warning, currency);
          return (
            <Text key={warning.code}>
              <b>{title}.</b> {text}
            </Text>
          );
        })}
      </Stack>
    </Alert>
  );
}

export function Warnings({
  invoice,
  corrections,
}: {
  invoice: Invoice;
  corrections: Corrections;
}): ReactNode {
  return <WarningList warnings={useWarnings(invoice, corrections)} currency={currencyOf(invoice)} />;
}
