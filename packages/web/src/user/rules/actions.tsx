import { CloseButton, Group, Select, Stack, TextInput } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { FilterChip } from '../../shared/lists/filter-bar.tsx';
import { FolderInput, VISIBILITIES } from '../documents/metadata-form.tsx';
import { INVOICE_SLOTS, slotOf } from '../fields/form-layout.ts';
import { useDefinitions } from '../fields/use-definitions.ts';
import { FolderAudience } from '../sharing/folder-audience.tsx';
import { SubjectName, SubjectSelect } from '../sharing/subjects.tsx';
import { choicePart, correspondentPart, tagsPart, textPart, typePart } from './common-parts.tsx';
import { type Catalogue, definePart, type PartProps } from './parts.tsx';

function FolderTemplate(props: PartProps<string>): ReactNode {
  const levels = props.value.split('/');
  const firstOpen = levels.findIndex((level) => level.includes('{'));
  return (
    <Stack gap="xs">
      <FolderInput {...props} />
      <FolderAudience folder={levels.slice(0, firstOpen < 0 ? undefined : firstOpen).join('/')} />
    </Stack>
  );
}

/** The names of all fields, by their keys. */
export function useFieldNames(): Map<string, string> {
  const slots = [...useDefinitions().map(slotOf), ...INVOICE_SLOTS];
  return new Map(slots.map(({ key, label }) => [key, label]));
}

type FieldValues = Record<string, string | number | boolean>;

function FieldValuesInput({ label, value, onChange }: PartProps<FieldValues>): ReactNode {
  const names = useFieldNames();
  const unset = [...names].filter(([key]) => !(key in value));
  const without = (key: string): FieldValues =>
    Object.fromEntries(Object.entries(value).filter(([other]) => other !== key));
  return (
    <Stack gap="xs">
      <Select
        label={label}
        placeholder="Add a field"
        searchable
        data={unset.map(([key, name]) => ({ value: key, label: name }))}
        value={null}
        onChange={(key) => key && onChange({ ...value, [key]: '' })}
      />
      {Object.entries(value).map(([key, text]) => (
        <TextInput
          key={key}
          label={names.get(key) ?? key}
          value={String(text)}
          onChange={({ target }) => onChange({ ...value, [key]: target.value })}
          rightSection={
            <CloseButton aria-label={`Leave ${key} alone`} onClick={() => onChange(without(key))} />
          }
        />
      ))}
    </Stack>
  );
}

function SubjectsInput({ label, value, onChange }: PartProps<string[]>): ReactNode {
  return (
    <Stack gap="xs">
      <SubjectSelect
        key={value.length}
        label={label}
        placeholder="Add a member or a group"
        value={null}
        onChange={(id) => id && onChange([...new Set([...value, id])])}
      />
      <Group gap="xs">
        {value.map((id) => (
          <FilterChip key={id} onRemove={() => onChange(value.filter((other) => other !== id))}>
            <SubjectName id={id} />
          </FilterChip>
        ))}
      </Group>
    </Stack>
  );
}

export const ACTIONS: Catalogue = {
  folder: definePart<string>({ label: 'Move to', initial: '', Input: FolderTemplate }),
  addTags: tagsPart('Add the tags'),
  removeTags: tagsPart('Take off the tags'),
  title: textPart('Set the title to', { placeholder: '{correspondent} {date}' }),
  docType: typePart('Set the type to'),
  correspondentId: correspondentPart('Set the correspondent to'),
  fields: definePart<FieldValues>({
    label: 'Set the fields',
    initial: {},
    needs: 'hasMemory',
    Input: FieldValuesInput,
    show: (values) =>
      Object.entries(values)
        .map(([key, value]) => `${key} to ${value}`)
        .join(', '),
  }),
  shareWith: definePart<string[]>({
    label: 'Share with',
    initial: [],
    needs: 'allowsWideSharing',
    Input: SubjectsInput,
    show: (ids) =>
      ids.map((id, index) => (
        <Fragment key={id}>
          {index > 0 && ', '}
          <SubjectName id={id} />
        </Fragment>
      )),
  }),
  visibility: {
    ...choicePart(
      'Set the visibility to',
      Object.fromEntries(VISIBILITIES.map(({ value, label }) => [value, label])),
    ),
    needs: 'allowsWideSharing',
  },
};
