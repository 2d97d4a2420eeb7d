import { Group, NativeSelect, NumberInput, Select } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { DialogForm } from '../../shared/forms/dialogs.tsx';
import { api, type Schemas } from '../api.ts';
import { FolderInput } from '../documents/metadata-form.tsx';
import { useTypeChoices } from '../documents/vocabulary.ts';
import { PhrasesInput } from '../rules/conditions.tsx';

export type Rule = Schemas['ClassificationRule'];

const PLACES = [
  { value: 'text', label: 'The text' },
  { value: 'fileName', label: 'The file name' },
];
const MATCHES = [
  { value: 'any', label: 'Any of the phrases' },
  { value: 'all', label: 'All of the phrases' },
];

const NEW_RULE: Omit<Rule, 'id' | 'position'> = {
  docType: '',
  phrases: [],
  excludedPhrases: [],
  match: 'any',
  searchIn: 'text',
  folder: null,
};

export function RuleForm({ rule }: { rule?: Rule }): ReactNode {
  const { id, ...values } = { id: '', ...NEW_RULE, ...rule };
  const form = useForm({ initialValues: { ...values, folder: values.folder ?? '' } });
  const body = { ...form.values, folder: form.values.folder || null };
  const save = (): Promise<unknown> =>
    rule
      ? api.PUT('/api/v1/classification-rules/{ruleId}', { params: { path: { ruleId: id } }, body })
      : api.POST('/api/v1/classification-rules', { body });
  return (
    <DialogForm label="Save rule" submit={save}>
      <Group grow>
        <NativeSelect label="Look in" data={PLACES} {...form.getInputProps('searchIn')} />
        <NativeSelect label="For" data={MATCHES} {...form.getInputProps('match')} />
      </Group>
      <PhrasesInput label="Phrases" {...form.getInputProps('phrases')} />
      <PhrasesInput label="Unless it has one of" {...form.getInputProps('excludedPhrases')} />
      <Select label="Then its type is" required data={useTypeChoices()} {...form.getInputProps('docType')} />
      <FolderInput label="Suggested folder" {...form.getInputProps('folder')} />
      {rule && (
        <NumberInput
          label="Position"
          description="Lower ones are tried first."
          required
          {...form.getInputProps('position')}
        />
      )}
    </DialogForm>
  );
}
