import { ok } from '@dpq/client';
import { Checkbox, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { toastError } from '../../shared/api/use-action.ts';
import { formatNumber } from '../../shared/display/format.ts';
import { confirmAction, DialogForm } from '../../shared/forms/dialogs.tsx';
import { api, queries, type Schemas } from '../api.ts';
import { FolderInput } from '../documents/metadata-form.tsx';
import { MAX_SELECTED } from '../documents/use-document-list.ts';
import { useTypeChoices } from '../documents/vocabulary.ts';
import { DefinitionInputs } from './definition-inputs.tsx';
import { toDefinition, toDraft } from './drafts.ts';
import { useLosses } from './losses.tsx';

export type DocumentType = Schemas['DocumentType'];

const KEY = /^[a-z][a-z0-9_-]*$/;

export function confirmFilling({ key, name }: DocumentType): void {
  const filter = { docType: key, view: 'ready' as const };
  const body = { name: `Fields of ${name}`.slice(0, 100), filter, limit: MAX_SELECTED, enrichmentOnly: true };
  confirmAction({
    title: 'Fill the existing documents?',
    text:
      `The fields of up to ${formatNumber(MAX_SELECTED)} documents of the type ${name} are read again in a batch, the newest first. ` +
      'Corrections stay. An approved document whose values change goes back to review.',
    label: 'Fill them',
    done: 'Started. Batches shows how far it is.',
    submit: () => api.POST('/api/v1/batches/reprocess', { body }),
  });
}

/** Offers the batch if the readers have something new to look for, and documents to look in. */
async function offerFilling(before: DocumentType | undefined, saved: DocumentType): Promise<void> {
  const known = before?.fields.map((field) => JSON.stringify(field)) ?? [];
  const hasNews = saved.fields.some((field) => !known.includes(JSON.stringify(field)));
  if (!hasNews && (!saved.hasFields || before?.hasFields)) return;
  const query = { docType: saved.key, view: 'ready' as const, limit: 1 };
  const { items } = await ok(api.GET('/api/v1/documents', { params: { query } }));
  if (items.length > 0) confirmFilling(saved);
}

export function TypeForm({ type }: { type?: DocumentType }): ReactNode {
  const form = useForm({
    initialValues: {
      key: type?.key ?? '',
      name: type?.name ?? '',
      folder: type?.folder ?? '',
      hasFields: type?.hasFields ?? false,
      review: type?.review ?? false,
    },
  });
  const [drafts, setDrafts] = useState(() => type?.fields.map((field) => toDraft(field, true)) ?? []);
  const fields = drafts.map(toDefinition);
  const { warning, maySave, discardValues } = useLosses(type, fields);
  const isReviewOff = queries.useQuery('get', '/api/v1/tenant').data?.settings.reviewMode === 'off';
  const taken = useTypeChoices().map(({ value }) => value);
  const { key, folder, ...rest } = form.values;
  const body = { ...rest, folder: folder || null, fields, discardValues };

  // The key is part of the path, so the API would find nothing under a bad one, and overwrite a taken one.
  async function save(): Promise<DocumentType> {
    if (!KEY.test(key))
      throw new Error('Key: must be lower-case letters, digits, _ and -, beginning with a letter.');
    if (!type && taken.includes(key)) throw new Error('Key: another type has it already.');
    return ok(api.PUT('/api/v1/document-types/{key}', { params: { path: { key } }, body }));
  }

  return (
    <DialogForm
      label="Save type"
      submit={save}
      disabled={!maySave}
      onDone={(saved) => void offerFilling(type, saved).catch(toastError)}
    >
      <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />
      <SimpleGrid cols={{ base: 1, sm: type ? 1 : 2 }}>
        {!type && (
          <TextInput
            label="Key"
            maxLength={50}
            description="Its name in the API, such as delivery_note."
            required
            {...form.getInputProps('key')}
          />
        )}
        <FolderInput
          label="Suggested folder"
          description="The year is added to it."
          {...form.getInputProps('folder')}
        />
      </SimpleGrid>
      {!type?.builtIn && (
        <Checkbox
          label="Read invoice fields from it"
          {...form.getInputProps('hasFields', { type: 'checkbox' })}
        />
      )}
      <DefinitionInputs drafts={drafts} onChange={setDrafts} />
      {(form.values.hasFields || drafts.length > 0) && (
        <Checkbox
          label="Have a person review its fields"
          description={
            isReviewOff
              ? "Review is off for all types in the organization's settings."
              : 'Otherwise they count as they were read.'
          }
          {...form.getInputProps('review', { type: 'checkbox' })}
        />
      )}
      {warning}
    </DialogForm>
  );
}

export function DeleteTypeForm({ type }: { type: DocumentType }): ReactNode {
  const { warning, maySave, discardValues } = useLosses(type, []);
  const params = { path: { key: type.key }, query: { discardValues } };
  return (
    <DialogForm
      label="Delete"
      danger
      disabled={!maySave}
      submit={() => api.DELETE('/api/v1/document-types/{key}', { params })}
    >
      <Text>Its rules and its own fields are deleted with it.</Text>
      {warning}
    </DialogForm>
  );
}
