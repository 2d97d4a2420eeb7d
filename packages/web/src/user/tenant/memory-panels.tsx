import {
  ActionIcon,
  Button,
  Group,
  NumberInput,
  SimpleGrid,
  Switch,
  TagsInput,
  Text,
  TextInput,
} from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Facts } from '../../shared/display/facts.tsx';
import { plural } from '../../shared/display/format.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { confirmAction } from '../../shared/forms/dialogs.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import { api, queries, usePolicy } from '../api.ts';
import type { SettingsForm } from './settings-panels.tsx';

export function OwnPartyPanel({ form }: SettingsForm): ReactNode {
  return (
    <Panel
      title="You on your documents"
      description="So that you are not taken for the sender of your own post."
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <TagsInput label="Other names" splitChars={[]} {...form.getInputProps('ownNames')} />
        <TagsInput label="Mail domains" {...form.getInputProps('ownDomains')} />
        <TagsInput label="VAT IDs" {...form.getInputProps('ownVatIds')} />
        <TagsInput label="IBANs" {...form.getInputProps('ownIbans')} />
      </SimpleGrid>
    </Panel>
  );
}

function Limits({ form }: SettingsForm): ReactNode {
  const limits = form.values.autoApproveLimits;
  const setLimits = (next: typeof limits): void => form.setFieldValue('autoApproveLimits', next);
  const change = (index: number, changes: Partial<(typeof limits)[number]>): void =>
    setLimits(limits.with(index, { ...limits[index]!, ...changes }));
  return (
    <>
      {limits.map(({ amount, currency }, index) => (
        <Group key={index} gap="xs" align="flex-end" wrap="nowrap">
          <TextInput
            label="Totals below"
            required
            withAsterisk={false}
            inputMode="numeric"
            // `1.250` could be meant either way.
            pattern="\d+(\.\d\d)?"
            title="A number without separators, such as 1250"
            value={amount}
            onChange={({ target }) => change(index, { amount: target.value.trim() })}
          />
          <TextInput
            label="Currency"
            required
            withAsterisk={false}
            w={90}
            maxLength={3}
            value={currency}
            onChange={({ target }) => change(index, { currency: target.value.toUpperCase() })}
          />
          <ActionIcon
            variant="subtle"
            color="gray"
            size="lg"
            aria-label={`Remove the limit for ${currency}`}
            onClick={() => setLimits(limits.toSpliced(index, 1))}
          >
            <IconX size={16} />
          </ActionIcon>
        </Group>
      ))}
      <Group>
        <Button
          variant="default"
          size="xs"
          onClick={() => setLimits([...limits, { currency: limits.length === 0 ? 'EUR' : '', amount: '' }])}
        >
          Add a limit
        </Button>
        {limits.length === 0 && (
          <Text c="dimmed">Without a limit for its currency, no invoice is approved.</Text>
        )}
      </Group>
    </>
  );
}

export function AutoApprovalPanel({ form }: SettingsForm): ReactNode {
  const title = 'Automatic approval';
  if (!usePolicy().hasMemory)
    return <Panel title={title} description="In a custodial organization, only people approve." />;
  return (
    <Panel
      title={title}
      description="For invoices with a sender and an IBAN that a person has approved before, no warning, and every check passed."
    >
      <Switch
        label="Approve routine invoices automatically"
        {...form.getInputProps('autoApprove', { type: 'checkbox' })}
      />
      {form.values.autoApprove && (
        <>
          <Limits form={form} />
          <NumberInput
            label="Percent that still go to a person"
            min={0}
            max={100}
            maw={260}
            allowDecimal={false}
            value={Math.round(100 * form.values.autoApproveSampleRate)}
            onChange={(percent) => form.setFieldValue('autoApproveSampleRate', Number(percent) / 100)}
          />
        </>
      )}
    </Panel>
  );
}

function confirmReset(): void {
  confirmAction({
    title: 'Forget all that was learned?',
    text: 'Documents keep their values, and correspondents their names. New documents are read as if nobody had corrected any.',
    label: 'Forget',
    done: 'It is forgotten.',
    danger: true,
    submit: () => api.DELETE('/api/v1/memory'),
  });
}

export function LearningPanel(): ReactNode {
  const { hasMemory } = usePolicy();
  const query = queries.useQuery('get', '/api/v1/memory', {}, { enabled: hasMemory });
  if (!hasMemory) {
    return (
      <Panel
        title="Learning"
        description="A custodial organization learns nothing from its records, and keeps no correspondents."
      />
    );
  }
  const reset = (
    <Button variant="default" onClick={confirmReset}>
      Forget all
    </Button>
  );
  return (
    <Panel
      title="Learning"
      description="Each correspondent's page, and each type under Rules and types, shows what corrections and approvals have taught."
      actions={reset}
    >
      <Loaded query={query}>
        {({ lessons, correspondents, ownNames }) => (
          <Facts
            facts={{
              'Taught by': `${plural(lessons, 'document')} of ${plural(correspondents, 'correspondent')}`,
              'Your names': ownNames.join('; '),
            }}
          />
        )}
      </Loaded>
    </Panel>
  );
}
