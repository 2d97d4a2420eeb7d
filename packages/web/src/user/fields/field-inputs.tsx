import { Alert, Grid, Stack, Text, TextInput, Tooltip } from '@mantine/core';
import { IconAlertTriangle, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatPercent } from '../../shared/display/format.ts';
import type { PageRegion, Schemas } from '../api.ts';
import { DocumentLink } from '../documents/document-link.tsx';
import { type InputsProps, LineInputs } from './line-inputs.tsx';
import type { Corrections, FieldName } from './use-corrections.ts';
import type { Invoice } from './use-invoice.ts';

type Field = Schemas['InvoiceField'];

const SURE_FROM = 0.7;
const DAY = 'YYYY-MM-DD';

/** `span` is in twelfths of the form's width. */
const FIELDS: { name: FieldName; label: string; span: number; placeholder?: string }[] = [
  { name: 'seller', label: 'Seller', span: 12 },
  { name: 'number', label: 'Invoice number', span: 4 },
  { name: 'date', label: 'Date', span: 4, placeholder: DAY },
  { name: 'dueDate', label: 'Due date', span: 4, placeholder: DAY },
  { name: 'net', label: 'Net', span: 4 },
  { name: 'tax', label: 'Tax', span: 4 },
  { name: 'total', label: 'Total', span: 4 },
  { name: 'currency', label: 'Currency', span: 4 },
  { name: 'iban', label: 'IBAN', span: 8 },
  { name: 'vatId', label: 'VAT ID', span: 5 },
  { name: 'buyer', label: 'Buyer', span: 7 },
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

function markOf(field: Field): ReactNode {
  const doubt = doubtAbout(field);
  if (!doubt && !field.locked) return null;
  const label = doubt ?? `Corrected by a person. It was read as: ${field.original ?? 'nothing'}`;
  const MarkIcon = doubt ? IconAlertTriangle : IconLock;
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
        {FIELDS.map(({ name, label, span, placeholder }) => {
          const field = invoice.fields[name];
          const isChanged = name in corrections.changes;
          return (
            <Grid.Col key={name} span={{ base: span > 4 ? 12 : 6, xs: span }}>
              <TextInput
                label={label}
                placeholder={readOnly ? undefined : placeholder}
                readOnly={readOnly}
                autoFocus={autoFocus && name === first?.name}
                value={(isChanged ? corrections.changes[name] : field.value) ?? ''}
                onChange={({ target }) => corrections.setField(name, target.value)}
                onFocus={() => onSelect(field)}
                rightSection={!isChanged && markOf(field)}
                rightSectionWidth={26}
                styles={!isChanged && doubtAbout(field) ? DOUBTFUL : undefined}
              />
            </Grid.Col>
          );
        })}
      </Grid>
      <LineInputs {...props} />
    </Stack>
  );
}
