import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { type ReactNode } from 'react';
import { formatMoney } from '../../shared/display/format.ts';
import { DocumentLink } from '../documents/document-link.tsx';
import type { Corrections } from './use-corrections.ts';
import { currencyOf, type Invoice } from './use-invoice.ts';
import { useWarnings, type Warning } from './use-warnings.ts';

const inGroups = (iban: string): string => iban.replace(/.{4}(?=.)/g, '$&\u00a0');

function linksTo({ documents }: Warning): ReactNode {
  const [first, second] = documents.map(({ documentId, title }) => (
    <DocumentLink key={documentId} id={documentId}>
      {title}
    </DocumentLink>
  ));
  return second ? (
    <Trans>
      {first} and {second}
    </Trans>
  ) : (
    first
  );
}

type Wording = (warning: Warning, currency: string | null) => ReactNode;

const newIban: Wording = (warning) => {
  const documents = linksTo(warning);
  const iban = warning.expected && inGroups(warning.expected);
  const evidence = iban ? (
    <Trans>
      The known account is {iban}, as on {documents}.
    </Trans>
  ) : (
    <Trans>Compare {documents}.</Trans>
  );
  return (
    <>
      <Trans>
        Nobody has approved this account for this sender. Confirm it with them, on a phone number that you
        already have, before you pay.
      </Trans>{' '}
      {documents && evidence}
    </>
  );
};

const duplicate: Wording = (warning) => {
  const documents = linksTo(warning);
  return warning.field ? (
    <Trans>It has the same sender and number as {documents}.</Trans>
  ) : (
    <Trans>It has the same bytes as {documents}.</Trans>
  );
};

const unusualAmount: Wording = (warning, currency) => {
  const documents = linksTo(warning);
  const usual = warning.expected && formatMoney(warning.expected, currency);
  return (
    <>
      {usual
        ? t`The total is far from this sender's usual one of ${usual}.`
        : t`The total is far from this sender's usual one.`}{' '}
      {documents && <Trans>Compare {documents}.</Trans>}
    </>
  );
};

const sumsDiffer: Wording = ({ field, expected }, currency) => {
  const sum = formatMoney(expected ?? '0', currency);
  return field === 'lines'
    ? t`The line items come to ${sum}, which is not the total.`
    : t`Net and tax come to ${sum}, which is not the total.`;
};

const WORDING: Record<Warning['code'], { title: string; text: Wording }> = {
  NEW_IBAN: { title: t`New IBAN`, text: newIban },
  DUPLICATE: { title: t`Duplicate`, text: duplicate },
  UNUSUAL_AMOUNT: { title: t`Unusual amount`, text: unusualAmount },
  STACK: {
    title: t`Several documents`,
    text: () => t`This file seems to hold more than this invoice. Split it before you approve.`,
  },
  SUMS_DIFFER: { title: t`The sums differ`, text: sumsDiffer },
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
    <Alert color="red" p="sm" aria-label={t`Warnings`} icon={<IconAlertTriangle size={18} aria-hidden />}>
      <Stack gap={6}>
        {warnings.map((warning) => {
          const { title, text } = WORDING[warning.code];
          return (
            <Text key={warning.code}>
              <b>{title}.</b> {text(warning, currency)}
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
