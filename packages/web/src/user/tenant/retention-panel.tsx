import { Button, Group, NativeSelect, NumberInput, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { plural } from '../../shared/display/format.ts';
import { DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import { api, queries, type Schemas, usePolicy } from '../api.ts';

type Period = Schemas['RetentionPeriod'];

const PATH = '/api/v1/tenant/retention';
const KINDS = [
  { value: 'period', label: 'For a period, then erased' },
  { value: 'indefinite', label: 'Indefinitely' },
];
const UNTIL_DELETED = { value: 'none', label: 'Until somebody deletes them' };

function describePeriod({ kind, years, days }: Period): string {
  if (kind === 'none') return 'New documents are kept until somebody deletes them.';
  if (kind === 'indefinite') return 'New documents are kept indefinitely.';
  const parts = [years > 0 && plural(years, 'year'), days > 0 && plural(days, 'day')];
  return `New documents are kept for ${parts.filter(Boolean).join(' and ')}, and then erased.`;
}

function PeriodForm({ period }: { period: Period }): ReactNode {
  const form = useForm({ initialValues: period });
  const { kind, years, days } = form.values;
  const body = kind === 'period' ? { kind, years: Number(years), days: Number(days) } : { kind };
  return (
    <DialogForm
      label="Save"
      disabled={body.years === 0 && body.days === 0}
      submit={() => api.PUT(PATH, { body })}
    >
      <NativeSelect
        label="Documents are kept"
        data={usePolicy().minRetentionYears > 0 ? KINDS : [UNTIL_DELETED, ...KINDS]}
        {...form.getInputProps('kind')}
      />
      {kind === 'period' && (
        <Group grow>
          <NumberInput label="Years" min={0} allowDecimal={false} {...form.getInputProps('years')} />
          <NumberInput label="Days" min={0} allowDecimal={false} {...form.getInputProps('days')} />
        </Group>
      )}
      <Text>A longer time also extends the documents that have a date already. That cannot be undone.</Text>
    </DialogForm>
  );
}

export function RetentionPanel(): ReactNode {
  const { data: period } = queries.useQuery('get', PATH);
  const change = period && (
    <Button variant="default" onClick={() => openDialog('Retention', <PeriodForm period={period} />)}>
      Change
    </Button>
  );
  return <Panel title="Retention" description={period && describePeriod(period)} actions={change} />;
}
