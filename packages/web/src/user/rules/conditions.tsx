import { Group, Input, TagsInput, type TagsInputProps, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { FolderInput } from '../documents/metadata-form.tsx';
import { SOURCE_LABELS } from '../documents/source-labels.ts';
import { type FieldConditions, FieldFilters } from '../fields/field-filters.tsx';
import { MemberName } from '../members/member-name.tsx';
import { MemberSelect } from '../members/member-select.tsx';
import type { Entry } from '../values/kinds.ts';
import { ValueInput } from '../values/value-input.tsx';
import { choicePart, correspondentPart, tagsPart, textPart, typePart } from './common-parts.tsx';
import { type Catalogue, definePart, type Part } from './parts.tsx';

const HINT = 'Press Enter after each. A * at either end matches part of a word.';

/** A comma belongs to the phrase, as in "Müller, Anna". */
export function PhrasesInput(props: TagsInputProps): ReactNode {
  return <TagsInput splitChars={[]} description={HINT} {...props} />;
}

const phrasesPart = (label: string, description = HINT): Part =>
  definePart<string[]>({
    label,
    initial: [],
    Input: (props) => <PhrasesInput description={description} {...props} />,
    show: (phrases) => phrases.map((phrase) => `“${phrase}”`).join(', '),
  });

const amountPart = (label: string): Part =>
  definePart<Entry>({
    label,
    initial: null,
    needs: 'hasMemory',
    Input: ({ value, onChange }) => (
      <ValueInput label={label} kind="money" entry={value} onChange={onChange} />
    ),
  });

const unfiled = definePart<boolean>({
  label: 'Has no folder yet',
  initial: true,
  show: (isUnfiled) => !isUnfiled && '(negated)',
  Input: ({ value }) => <Text fw={500}>{value ? 'Has no folder yet' : 'Has a folder'}</Text>,
});

const fields = definePart<FieldConditions>({
  label: 'Own fields are',
  initial: {},
  needs: 'hasMemory',
  show: (conditions) =>
    Object.entries(conditions)
      .map(([name, value]) => `${name.replace('.', ' ')} ${value}`)
      .join(', '),
  Input: ({ label, ...props }) => (
    <Input.Wrapper label={label} labelElement="div">
      <Group gap="xs">
        <FieldFilters {...props} />
      </Group>
    </Input.Wrapper>
  ),
});

export const CONDITIONS: Catalogue = {
  phrases: phrasesPart(
    'Has the phrases',
    `One is enough, unless the condition “Needs” asks for all. ${HINT}`,
  ),
  match: choicePart('Needs', { all: 'All of the phrases', any: 'One of the phrases' }),
  excludedPhrases: phrasesPart('Has none of the phrases'),
  searchIn: choicePart('Phrases are in', { fileName: 'The file name', text: 'The text' }),
  source: choicePart('Came in by', SOURCE_LABELS),
  sourceName: textPart('Came from', { placeholder: 'The name of a mailbox, a drive or a watched folder' }),
  docType: typePart('Type is'),
  correspondentId: correspondentPart('Correspondent is'),
  uploaderId: definePart<string | null>({
    label: 'Uploader is',
    initial: null,
    Input: MemberSelect,
    show: (id) => <MemberName id={id} />,
  }),
  folder: definePart<string>({ label: 'Is in the folder', initial: '', Input: FolderInput }),
  unfiled,
  tags: tagsPart('Has all of the tags'),
  anyTags: tagsPart('Has one of the tags'),
  withoutTags: tagsPart('Has none of the tags'),
  dateFrom: textPart('Dated from', { type: 'date' }),
  dateTo: textPart('Dated until', { type: 'date' }),
  totalMin: amountPart('Total is at least'),
  totalMax: amountPart('Total is at most'),
  currency: { ...textPart('Currency is', { placeholder: 'EUR' }), needs: 'hasMemory' },
  field: fields,
};
