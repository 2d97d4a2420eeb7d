import { Alert, Grid, Stack, Text, Tooltip } from '@mantine/core';
import { type Icon, IconAlertTriangle, IconBulb, IconLock, IconQrcode } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatPercent } from '../../shared/display/format.ts';
import type { Schemas } from '../api.ts';
import { DocumentLink } from '../documents/document-link.tsx';
import type { KindName } from '../values/kinds.ts';
import { ValueInput } from '../values/value-input.tsx';
import { type InputsProps, TableInputs } from './table-inputs.tsx';
import type { FieldName } from './use-corrections.ts';
import type { Invoice } from './use-invoice.ts';

type Field = Schemas['InvoiceField'];

const SURE_FROM = 0.7;

/** `span` is in twelfths of the form's width. */
const FIELDS: { name: FieldName; label: string; kind: KindName; span: number }[] = [
  { name: 'seller', label: 'Seller', kind: 'text', span: 12 },
  { name: 'number', label: 'Invoice number', kind: 'text', span: 4 },
  { name: 'date', label: 'Date', kind: 'date', span: 4 },
  { name: 'dueDate', label: 'Due date', kind: 'date', span: 4 },
  { name: 'net', label: 'Net', kind: 'money', span: 4 },
  { name: 'tax', label: 'Tax', kind: 'money', span: 4 },
  { name: 'total', label: 'Total', kind: 'money', span: 4 },
  { name: 'currency', label: 'Currency', kind: 'currency', span: 4 },
  { name: 'iban', label: 'IBAN', kind: 'iban', span: 8 },
  { name: 'vatId', label: 'VAT ID', kind: 'text', span: 5 },
  { name: 'buyer', label: 'Buyer', kind: 'text', span: 7 },
  { name: 'amountDue', label: 'Amount due', kind: 'money', span: 4 },
  { name: 'orderNumber', label: 'Order number', kind: 'text', span: 4 },
  { name: 'customerNumber', label: 'Customer number', kind: 'text', span: 4 },
  { name: 'serviceStart', label: 'Service from', kind: 'date', span: 6 },
  { name: 'serviceEnd', label: 'Service until', kind: 'date', span: 6 },
];

const FAILED_CHECKS: Partial<Record<keyof Invoice['checks'], string>> = {
  lines: 'The line items do not add up.',
  iban: 'The check digits of the IBAN are wrong.',
  dates: 'The dates do not fit together.',
};

function doubtAbout({ locked, doubt, value, confidence }: Field): string | null {
  if (locked) return null;
  return (
    doubt ?? (value !== null && confidence < SURE_FROM ? `Only ${formatPercent(confidence)} sure.` : null)
  );
}

/** What the warnings at the top do not say already. */
function Doubts({ invoice }: { invoice: Invoice }): ReactNode {
  const { fields, checks } = invoice;
  const hasWarning = (wanted: string): boolean => invoice.warnings.some(({ code }) => code === wanted);
  const sameInvoiceAs = hasWarning('DUPLICATE') ? [] : invoice.sameInvoiceAs;
  const failed = Object.entries(FAILED_CHECKS).filter(
    ([name]) => checks[name as keyof typeof checks] === false,
  );
  const doubted = FIELDS.filter(({ name }) => doubtAbout(fields[name]));
  const byDoubt = Map.groupBy(doubted, ({ name }) => doubtAbout(fields[name]));
  const warnings = [
    ...failed.map(([, message]) => message),
    ...[...byDoubt].map(([doubt, group]) => `${group.map(({ label }) => label).join(', ')}: ${doubt}`),
    ...sameInvoiceAs.map(({ documentId, fileName }) => (
      <>
        The same seller and number as <DocumentLink id={documentId}>{fileName}</DocumentLink>.
      </>
    )),
  ];
  if (warnings.length === 0) return null;
  return (
    <Alert color="yellow" p="sm" icon={<IconAlertTriangle size={18} aria-hidden />}>
      <Stack gap={4}>
        {warnings.map((warning, index) => (
          <Text key={index} size="xs">
            {warning}
          </Text>
        ))}
      </Stack>
    </Alert>
  );
}

function sourceOf({ source, original }: Field): { label: string; icon: Icon } | undefined {
  if (source === 'person')
    return { label: `Corrected by a person. It was read as: ${original ?? 'nothing'}`, icon: IconLock };
  if (source === 'learned') return { label: "Learned from this sender's earlier documents.", icon: IconBulb };
  return source === 'qr' ? { label: 'Taken from the payment code.', icon: IconQrcode } : undefined;
}

function markOf(field: Field): ReactNode {
  const doubt = doubtAbout(field);
  const mark = doubt ? { label: doubt, icon: IconAlertTriangle } : sourceOf(field);
  if (!mark) return null;
  const { label, icon: MarkIcon } = mark;
  return (
    <Tooltip label={label}>
      <MarkIcon
        size={15}
        role="img"
        aria-label={label}
        color={doubt ? 'var(--mantine-color-yellow-text)' : undefined}
      />
    </Tooltip>
  );
}

const DOUBTFUL = {
  input: { borderColor: 'var(--mantine-color-yellow-7)', background: 'var(--mantine-color-yellow-light)' },
};

interface FieldInputsProps extends InputsProps {
  /** Puts the cursor in the first doubtful field, or else the first. */
  autoFocus?: boolean;
}

export function FieldInputs(props: FieldInputsProps): ReactNode {
  const { invoice, corrections, readOnly, onSelect, autoFocus } = props;
  const first = FIELDS.find(({ name }) => doubtAbout(invoice.fields[name])) ?? FIELDS[0];
  return (
    <Stack gap="sm">
      <Doubts invoice={invoice} />
      <Grid gap="xs">
        {FIELDS.map(({ name, label, span, kind }) => {
          const field = invoice.fields[name];
          const entry = corrections.entries[name];
          const isChanged = entry !== undefined;
          return (
            <Grid.Col key={name} span={{ base: span > 4 ? 12 : 6, xs: span }}>
              <ValueInput
                label={label}
                kind={kind}
                readOnly={readOnly}
                autoFocus={autoFocus && name === first?.name}
                entry={isChanged ? entry : field.value}
                onChange={(next) => corrections.setField(name, next)}
                onFocus={() => onSelect(field)}
                rightSection={!isChanged && markOf(field)}
                rightSectionWidth={26}
                styles={!isChanged && doubtAbout(field) ? DOUBTFUL : undefined}
              />
            </Grid.Col>
          );
        })}
      </Grid>
      <TableInputs table="taxes" {...props} />
      <TableInputs table="lines" {...props} />
    </Stack>
  );
}
