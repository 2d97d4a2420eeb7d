import { Checkbox, Group, MultiSelect, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { DialogForm } from '../../shared/forms/dialogs.tsx';
import { choicesOf } from '../../shared/lists/filters.tsx';
import { api, queries, type Schemas, usePolicy } from '../api.ts';
import { FolderInput } from '../documents/metadata-form.tsx';
import { useDefinitions } from '../fields/use-definitions.ts';

type Format = Schemas['Export']['format'];

export const FORMATS: Record<Format, string> = { csv: 'CSV', jsonl: 'JSON Lines', parquet: 'Parquet' };

const REVIEW_STATES = [{ value: '', label: 'Any' }, ...choicesOf(['approved', 'pending', 'rejected'])];

export function ExportForm(): ReactNode {
  const { encryptsContent } = usePolicy();
  const form = useForm({
    initialValues: {
      format: 'csv' as Format,
      docType: '',
      fields: [] as string[],
      issuedFrom: '',
      issuedTo: '',
      folder: '',
      seller: '',
      reviewState: '',
      omitsDuplicates: true,
    },
  });
  const { format, omitsDuplicates, fields, issuedFrom, issuedTo, seller, ...filters } = form.values;
  const types =
    queries
      .useQuery('get', '/api/v1/document-types')
      .data?.items.filter((type) => type.hasFields || type.fields.length > 0) ?? [];
  const ownFields = new Map(useDefinitions(filters.docType).map(({ key, name }) => [key, name]));
  const chooseType = (docType: string): void =>
    form.setValues({
      docType,
      fields: types.find(({ key }) => key === docType)?.fields.map(({ key }) => key) ?? [],
    });
  const hasInvoices = types.find(({ key }) => key === filters.docType)?.hasFields ?? true;
  const given = { ...filters, ...(hasInvoices && { issuedFrom, issuedTo, seller }) };
  const filter = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  const formats = Object.entries(FORMATS).map(([value, label]) => ({ value, label }));
  return (
    <DialogForm
      label="Export"
      submit={() =>
        api.POST('/api/v1/exports', {
          body: { format, filter, fields, duplicates: omitsDuplicates ? 'omit' : 'mark' },
        })
      }
    >
      <Group grow>
        <NativeSelect label="Format" data={formats} {...form.getInputProps('format')} />
        <NativeSelect label="Review" data={REVIEW_STATES} {...form.getInputProps('reviewState')} />
      </Group>

      <NativeSelect
        label="Type"
        data={[{ value: '', label: 'Any' }, ...types.map(({ key, name }) => ({ value: key, label: name }))]}
        value={filters.docType}
        onChange={({ target }) => chooseType(target.value)}
      />
      {ownFields.size > 0 && (
        <MultiSelect
          label="Own fields"
          description="Without any, only invoices are exported."
          data={[...ownFields].map(([value, label]) => ({ value, label }))}
          {...form.getInputProps('fields')}
        />
      )}
      <FolderInput {...form.getInputProps('folder')} />
      {!encryptsContent && hasInvoices && (
        <>
          <Group grow>
            <TextInput label="Issued from" type="date" {...form.getInputProps('issuedFrom')} />
            <TextInput label="Issued until" type="date" {...form.getInputProps('issuedTo')} />
          </Group>
          <TextInput label="Seller" {...form.getInputProps('seller')} />
        </>
      )}
      <Checkbox
        label="Leave out duplicates"
        description="Otherwise they are marked in the column duplicateOf."
        {...form.getInputProps('omitsDuplicates', { type: 'checkbox' })}
      />
    </DialogForm>
  );
}
