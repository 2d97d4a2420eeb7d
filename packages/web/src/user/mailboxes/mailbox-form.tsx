import { ok } from '@dpq/client';
import {
  Autocomplete,
  Button,
  Divider,
  Group,
  NativeSelect,
  SimpleGrid,
  TagsInput,
  Text,
  TextInput,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { plural } from '../../shared/display/format.ts';
import { DialogForm } from '../../shared/forms/dialogs.tsx';
import { api, useMustNameManager } from '../api.ts';
import { FolderInput, TagsField } from '../documents/metadata-form.tsx';
import { MemberSelect } from '../members/member-select.tsx';
import { FolderAudience } from '../sharing/folder-audience.tsx';
import { AccountFields, TWO_COLUMNS } from './account-fields.tsx';
import { bodyOf, type Mailbox, valuesOf } from './form-values.ts';
import { ofMailbox, signIn } from './sign-in.tsx';
import { PROBLEMS } from './words.ts';

const TAKE = [
  { value: 'attachments', label: 'The attachments' },
  { value: 'mail', label: 'The whole mail' },
  { value: 'both', label: 'The mail and its attachments' },
];

const AFTERWARDS = [
  { value: 'mark_read', label: 'Mark the mail as read' },
  { value: 'flag', label: 'Flag the mail' },
  { value: 'move', label: 'Move the mail' },
  { value: 'leave', label: 'Leave the mail as it is' },
];

export function MailboxForm({ mailbox }: { mailbox?: Mailbox }): ReactNode {
  const form = useForm({ initialValues: valuesOf(mailbox) });
  const [asksForCertificate, setAsksForCertificate] = useState(
    form.values.certificate !== '' || mailbox?.problem === 'CERTIFICATE_UNTRUSTED',
  );
  const mustNameManager = useMustNameManager();
  const body = bodyOf(form.values);
  const { account, password, mailFolder } = body;

  const attempt = { account, password, mailFolder, mailboxId: mailbox?.id };
  const test = useAction(async (tried: typeof attempt) => {
    const result = await ok(api.POST('/api/v1/mailboxes/tests', { body: tried }));
    if (result.problem === 'CERTIFICATE_UNTRUSTED') setAsksForCertificate(true);
    return result;
  });
  // A result says nothing about what has been typed since.
  const result = JSON.stringify(test.variables) === JSON.stringify(attempt) ? test.data : undefined;
  const folders = test.data?.folders ?? [];

  async function save(): Promise<void> {
    const saved = await (mailbox
      ? ok(api.PATCH('/api/v1/mailboxes/{mailboxId}', { ...ofMailbox(mailbox.id), body }))
      : ok(api.POST('/api/v1/mailboxes', { body })));
    if (saved.problem === 'SIGN_IN_NEEDED') await signIn(saved.id);
  }

  return (
    <DialogForm
      label={account.auth !== 'password' && !mailbox ? 'Save and sign in' : 'Save mailbox'}
      submit={save}
    >
      <AccountFields
        form={form}
        hasPassword={mailbox?.account.auth === 'password'}
        asksForCertificate={asksForCertificate}
      />
      {(mailbox || account.auth === 'password') && (
        <Group gap="sm">
          <Button variant="default" loading={test.isPending} onClick={() => test.mutate(attempt)}>
            Test the connection
          </Button>
          <Text role="status" flex="1 1 240px" c={result?.problem ? 'red' : 'green'}>
            {result &&
              (result.problem
                ? PROBLEMS[result.problem]
                : `It works. The folder holds ${plural(result.mailCount ?? 0, 'mail')}.`)}
          </Text>
        </Group>
      )}

      <Divider label="Which mail" labelPosition="left" />
      <SimpleGrid cols={TWO_COLUMNS}>
        <Autocomplete
          label="Mail folder"
          required
          data={folders}
          filter={({ options }) => options}
          {...form.getInputProps('mailFolder')}
        />
        <TextInput label="Received from (empty for all mail)" type="date" {...form.getInputProps('since')} />
        <TagsInput label="Only from" placeholder="Addresses or domains" {...form.getInputProps('senders')} />
        <TagsInput
          label="Only if the subject has"
          placeholder="Such as Invoice"
          {...form.getInputProps('subjects')}
        />
        <TagsInput
          label="Only attachments of type"
          placeholder="Such as pdf"
          {...form.getInputProps('attachmentTypes')}
        />
        <TextInput
          label="Minutes between checks"
          type="number"
          min={1}
          max={1440}
          required
          {...form.getInputProps('interval')}
        />
      </SimpleGrid>

      <Divider label="What to do with it" labelPosition="left" />
      <SimpleGrid cols={TWO_COLUMNS}>
        <NativeSelect label="Take" data={TAKE} {...form.getInputProps('take')} />
        <NativeSelect label="Afterwards" data={AFTERWARDS} {...form.getInputProps('afterwards')} />
        {body.afterwards === 'move' && (
          <Autocomplete label="Move it to" required data={folders} {...form.getInputProps('moveTo')} />
        )}
        <FolderInput
          label="Put documents in the folder"
          value={form.values.folder}
          onChange={(folder) => form.setFieldValue('folder', folder)}
        />
        <TagsField value={form.values.tags} onChange={(tags) => form.setFieldValue('tags', tags)} />
        <TextInput
          label="Name that documents show"
          placeholder={form.values.username}
          {...form.getInputProps('name')}
        />
        {mustNameManager && (
          <MemberSelect
            label="Manager who is to hold the records"
            memberRole="manager"
            required
            value={form.values.managerId}
            onChange={(id) => form.setFieldValue('managerId', id)}
          />
        )}
      </SimpleGrid>
      <FolderAudience folder={form.values.folder} />
    </DialogForm>
  );
}
