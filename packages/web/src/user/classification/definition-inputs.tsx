import {
  Button,
  Checkbox,
  Grid,
  Group,
  NativeSelect,
  Paper,
  Stack,
  TagsInput,
  Text,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import { queries, SELDOM } from '../api.ts';
import { useTypeChoices } from '../documents/vocabulary.ts';
import type { Definition } from '../fields/use-invoice.ts';
import { type Draft, keyFor, newDraft, toDraft } from './drafts.ts';

const MAX_FIELDS = 100;

const TYPES: { value: Definition['type']; label: string }[] = [
  { value: 'text', label: 'Text' },
  { value: 'money', label: 'Amount' },
  { value: 'number', label: 'Number' },
  { value: 'date', label: 'Date' },
  { value: 'boolean', label: 'Yes or no' },
  { value: 'choice', label: 'Choice' },
];

interface RowProps {
  draft: Draft;
  onChange(changes: Partial<Draft>): void;
  menu: ReactNode;
}

function Row({ draft, onChange, menu }: RowProps): ReactNode {
  const { name, key, type, labels, options, required, isStored } = draft;
  // The key follows the name until somebody gives it one of its own.
  const rename = (next: string): void =>
    onChange({ name: next, ...(!isStored && key === keyFor(name) && { key: keyFor(next) }) });
  return (
    <Paper role="group" aria-label={name || 'New field'} withBorder p="sm">
      <Grid gap="xs" align="flex-end">
        <Grid.Col span={{ base: 12, sm: 5 }}>
          <TextInput
            label="Field name"
            required
            maxLength={100}
            autoFocus={name === ''}
            value={name}
            onChange={({ target }) => rename(target.value)}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 6, sm: 3 }}>
          <NativeSelect
            label="Holds"
            data={TYPES}
            value={type}
            onChange={({ target }) => onChange({ type: target.value as Draft['type'] })}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 6, sm: 4 }}>
          <TextInput
            label="Key in the API"
            required
            maxLength={50}
            readOnly={isStored}
            variant={isStored ? 'filled' : 'default'}
            value={key}
            onChange={({ target }) => onChange({ key: target.value })}
          />
        </Grid.Col>
        {type === 'choice' && (
          <Grid.Col span={12}>
            <TagsInput
              label="Options"
              placeholder="Press Enter after each"
              splitChars={[]}
              value={options}
              onChange={(next) => onChange({ options: next })}
            />
          </Grid.Col>
        )}
        <Grid.Col span={{ base: 12, sm: 9 }}>
          <TagsInput
            label="Documents also call it"
            splitChars={[]}
            value={labels}
            onChange={(next) => onChange({ labels: next })}
          />
        </Grid.Col>
        <Grid.Col span={{ base: 12, sm: 3 }}>
          <Group justify="space-between" wrap="nowrap" mih={36}>
            <Checkbox
              label="Required"
              checked={required}
              onChange={({ target }) => onChange({ required: target.checked })}
            />
            {menu}
          </Group>
        </Grid.Col>
      </Grid>
    </Paper>
  );
}

/** Adds the fields of a ready-made set, as far as their keys are free. */
function SetSelect({ drafts, onChange }: DefinitionInputsProps): ReactNode {
  const sets = queries.useQuery('get', '/api/v1/field-sets', {}, SELDOM).data?.items ?? [];
  const choices = useTypeChoices().filter(({ value }) => sets.some(({ docType }) => docType === value));
  function add(chosen: string): void {
    const fields = sets.find(({ docType }) => docType === chosen)?.fields ?? [];
    const free = fields.filter(({ key }) => drafts.every((draft) => draft.key !== key));
    onChange([...drafts, ...free.map((field) => toDraft(field, false))]);
  }
  return (
    <NativeSelect
      aria-label="Add a ready-made set"
      data={[{ value: '', label: 'Add a ready-made set…' }, ...choices]}
      value=""
      onChange={({ target }) => add(target.value)}
    />
  );
}

interface DefinitionInputsProps {
  drafts: Draft[];
  onChange(drafts: Draft[]): void;
}

export function DefinitionInputs({ drafts, onChange }: DefinitionInputsProps): ReactNode {
  const swap = (from: number, to: number): void =>
    onChange(drafts.with(from, drafts[to]!).with(to, drafts[from]!));
  const actionsOf = (index: number) => [
    index > 0 && { label: 'Move up', run: () => swap(index, index - 1) },
    index < drafts.length - 1 && { label: 'Move down', run: () => swap(index, index + 1) },
    { label: 'Remove', danger: true, run: () => onChange(drafts.toSpliced(index, 1)) },
  ];
  return (
    <Stack gap="xs">
      <div>
        <Text fw={600}>Own fields</Text>
        <Text size="xs" c="dimmed">
          A value is looked for beside the field's name and the other words that you give it.
        </Text>
      </div>
      {drafts.map((draft, index) => (
        <Row
          key={draft.id}
          draft={draft}
          onChange={(changes) => onChange(drafts.with(index, { ...draft, ...changes }))}
          menu={<ActionMenu name={draft.name || 'the new field'} actions={actionsOf(index)} />}
        />
      ))}
      <Group gap="xs">
        <Button
          variant="default"
          disabled={drafts.length >= MAX_FIELDS}
          onClick={() => onChange([...drafts, newDraft()])}
        >
          Add a field
        </Button>
        <SetSelect drafts={drafts} onChange={onChange} />
      </Group>
    </Stack>
  );
}
