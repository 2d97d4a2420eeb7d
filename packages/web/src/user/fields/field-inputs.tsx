import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Grid, NativeSelect, Stack, Text, Tooltip } from '@mantine/core';
import {
  type Icon,
  IconAlertTriangle,
  IconBulb,
  IconFilter,
  IconLock,
  IconQrcode,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DocumentLink } from '../documents/document-link.tsx';
import { ValueInput } from '../values/value-input.tsx';
import { doubtAbout } from './doubts.ts';
import classes from './field-inputs.module.css';
import { type FormField, formFieldsOf, showInSlot } from './form-layout.ts';
import { type InputsProps, TableInputs } from './table-inputs.tsx';
import type { Invoice } from './use-invoice.ts';

const FAILED_CHECKS: Partial<Record<keyof Invoice['checks'], string>> = {
  lines: t`The line items do not add up.`,
  iban: t`The check digits of the IBAN are wrong.`,
  dates: t`The dates do not fit together.`,
};

/** What the warnings at the top do not say already. */
function Doubts({ invoice }: { invoice: Invoice }): ReactNode {
  const { checks } = invoice;
  const hasWarning = (wanted: string): boolean => invoice.warnings.some(({ code }) => code === wanted);
  const sameInvoiceAs = hasWarning('DUPLICATE') ? [] : invoice.sameInvoiceAs;
  const failed = Object.entries(FAILED_CHECKS).filter(
    ([name]) => checks[name as keyof typeof checks] === false,
  );
  const doubted = formFieldsOf(invoice).filter(doubtAbout);
  const byDoubt = Map.groupBy(doubted, doubtAbout);
  const warnings = [
    ...failed.map(([, message]) => message),
    ...[...byDoubt].map(([doubt, group]) => `${group.map(({ label }) => label).join(', ')}: ${doubt}`),
    ...sameInvoiceAs.map(({ documentId, title }) => (
      <Trans key={documentId}>
        The same seller and number as <DocumentLink id={documentId}>{title}</DocumentLink>.
      </Trans>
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

function sourceOf(formField: FormField): { label: string; icon: Icon } | undefined {
  const { source, original } = formField.field;
  if (source === 'person') {
    const read = original && showInSlot(formField, original);
    const label = read
      ? t`Corrected by a person. It was read as: ${read}`
      : t`Entered by a person. Nothing was read.`;
    return { label, icon: IconLock };
  }
  if (source === 'learned') return { label: t`Learned from earlier documents.`, icon: IconBulb };
  if (source === 'rule') return { label: t`Set by a rule.`, icon: IconFilter };
  return source === 'qr' ? { label: t`Taken from the payment code.`, icon: IconQrcode } : undefined;
}

function markOf(formField: FormField): ReactNode {
  const doubt = doubtAbout(formField);
  const mark = doubt ? { label: doubt, icon: IconAlertTriangle } : sourceOf(formField);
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

function FieldInput({
  formField,
  corrections,
  readOnly,
  onSelect,
  autoFocus,
}: FieldInputsProps & { formField: FormField }): ReactNode {
  const { key, label, kind, choices, field } = formField;
  const entered = corrections.entries.fields[key];
  const isChanged = entered !== undefined;
  const entry = isChanged ? entered : field.value;
  const mark = isChanged ? null : markOf(formField);
  const shared = {
    label,
    autoFocus,
    onFocus: () => onSelect(field),
    rightSection: mark ?? undefined,
    rightSectionWidth: 26,
    styles: !isChanged && doubtAbout(formField) ? DOUBTFUL : undefined,
  };
  if (!choices) {
    return (
      <ValueInput
        {...shared}
        kind={kind}
        readOnly={readOnly}
        entry={entry}
        onChange={(next) => corrections.setField(key, next)}
      />
    );
  }
  // A value stays when its option is removed.
  const isListed = field.value === null || choices.some(({ value }) => value === field.value);
  return (
    <NativeSelect
      {...shared}
      data={['', ...choices, ...(isListed ? [] : [field.value!])]}
      disabled={readOnly}
      value={(entry as string | null) ?? ''}
      onChange={({ target }) => corrections.setField(key, target.value || null)}
    />
  );
}

export function FieldInputs(props: FieldInputsProps): ReactNode {
  const { invoice, autoFocus = false } = props;
  const formFields = formFieldsOf(invoice);
  const first = formFields.find(doubtAbout) ?? formFields[0];
  return (
    <Stack gap="sm" className={classes.fields}>
      <Doubts invoice={invoice} />
      <Grid gap="xs">
        {formFields.map((formField) => (
          <Grid.Col key={formField.key} span={{ base: formField.span > 4 ? 12 : 6, xs: formField.span }}>
            <FieldInput {...props} formField={formField} autoFocus={autoFocus && formField === first} />
          </Grid.Col>
        ))}
      </Grid>
      {invoice.isInvoice && <TableInputs table="taxes" {...props} />}
      {invoice.isInvoice && <TableInputs table="lines" {...props} />}
    </Stack>
  );
}
