import { Checkbox, Group, NativeSelect, NumberInput, Pill, Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { confirmAction, DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import { api, type Document, useMe } from '../api.ts';
import { useTypeChoices } from '../documents/vocabulary.ts';
import { MemberName } from '../members/member-name.tsx';
import { MemberSelect } from '../members/member-select.tsx';
import type { Entry } from '../values/kinds.ts';
import { ValueInput } from '../values/value-input.tsx';
import { type Reminder, useDateFields } from './wording.tsx';

const PATH = '/api/v1/reminders/{reminderId}';
const UNITS = ['days', 'weeks', 'months', 'years'];
/** No field can have this key. */
const FIXED_DAY = { value: '-', label: 'On a day that I choose' };

function RecipientsInput({ value, onChange }: { value: string[]; onChange(ids: string[]): void }): ReactNode {
  return (
    <div>
      <MemberSelect
        key={value.length}
        label="Remind"
        placeholder="Add a colleague"
        value={null}
        onChange={(id) => id && onChange([...new Set([...value, id])])}
      />
      <Pill.Group mt="xs">
        {value.map((id) => (
          <Pill key={id} withRemoveButton onRemove={() => onChange(value.filter((other) => other !== id))}>
            <MemberName id={id} />
          </Pill>
        ))}
      </Pill.Group>
    </div>
  );
}

interface ReminderFormProps {
  /** Without one, the reminder is on a type. */
  document?: Pick<Document, 'id' | 'docType'> | undefined;
  reminder?: Reminder;
}

export function ReminderForm({ document, reminder }: ReminderFormProps): ReactNode {
  const me = useMe();
  const { values, getInputProps, setFieldValue } = useForm({
    initialValues: {
      docType: document?.docType ?? reminder?.docType ?? 'invoice',
      field: reminder?.field ?? FIXED_DAY.value,
      date: (reminder?.date ?? null) as Entry,
      ...(reminder?.before ?? { amount: 7, unit: 'days' as const }),
      time: reminder?.time ?? '08:00',
      note: reminder?.note ?? '',
      recipientIds: reminder?.recipientIds ?? [me.id],
      toOwner: reminder?.toOwner ?? false,
    },
  });
  const types = useTypeChoices();
  const dateFields = useDateFields(document ? document.docType : values.docType);
  const choices = [
    ...(document ? [FIXED_DAY] : []),
    ...(me.tenant.policyRules.encryptsContent ? [] : dateFields),
  ];
  const field = (choices.find(({ value }) => value === values.field) ?? choices[0])?.value;
  const isFixed = field === FIXED_DAY.value;

  function save(): Promise<unknown> {
    const { docType, date, amount, unit, time, note, recipientIds, toOwner } = values;
    const when = isFixed ? { date: date as string } : { field, before: { amount, unit } };
    const body = { ...when, time, note: note || null, recipientIds, toOwner };
    if (reminder) return api.PATCH(PATH, { params: { path: { reminderId: reminder.id } }, body });
    return api.POST('/api/v1/reminders', {
      body: { ...body, ...(document ? { documentId: document.id } : { docType }) },
    });
  }

  const isComplete = isFixed ? typeof values.date === 'string' : field !== undefined;
  return (
    <DialogForm label="Save" done="The reminder is set." disabled={!isComplete} submit={save}>
      {!document && (
        <NativeSelect
          label="For every"
          data={types}
          disabled={Boolean(reminder)}
          {...getInputProps('docType')}
        />
      )}
      {choices.length === 0 && <Text c="dimmed">This type has no date field. An admin can give it one.</Text>}
      {choices.length > 0 && choices.at(-1) !== FIXED_DAY && (
        <NativeSelect label="When" data={choices} {...getInputProps('field')} value={field} />
      )}
      <Group grow align="flex-start">
        {isFixed ? (
          <ValueInput
            kind="date"
            label="Day"
            data-autofocus
            entry={values.date}
            onChange={(date) => setFieldValue('date', date)}
          />
        ) : (
          <>
            <NumberInput
              label="Before it"
              required
              withAsterisk={false}
              min={0}
              max={999}
              allowDecimal={false}
              {...getInputProps('amount')}
            />
            <NativeSelect label="Unit" data={UNITS} {...getInputProps('unit')} />
          </>
        )}
        <TextInput type="time" label="Time" required withAsterisk={false} {...getInputProps('time')} />
      </Group>
      <Text size="xs" c="dimmed" mt={-8}>
        Your organization's time zone is {me.tenant.settings.timeZone}.
      </Text>
      <Textarea label="Note" rows={2} maxLength={500} {...getInputProps('note')} />
      {(document ? me.role !== 'reader' : me.role === 'admin') && (
        <RecipientsInput value={values.recipientIds} onChange={(ids) => setFieldValue('recipientIds', ids)} />
      )}
      {!document && me.role === 'admin' && (
        <Checkbox label="Also each document's owner" {...getInputProps('toOwner', { type: 'checkbox' })} />
      )}
    </DialogForm>
  );
}

export function ReminderMenu({ reminder, document }: ReminderFormProps & { reminder: Reminder }): ReactNode {
  const me = useMe();
  if (reminder.authorId !== me.id && !(reminder.docType && me.role === 'admin')) return null;
  const change = (): void =>
    openDialog('Change the reminder', <ReminderForm reminder={reminder} document={document} />);
  const remove = (): void =>
    confirmAction({
      title: 'Delete the reminder',
      text: document ? 'Nobody will get it.' : 'It ends for every document of this type.',
      label: 'Delete',
      danger: true,
      submit: () => api.DELETE(PATH, { params: { path: { reminderId: reminder.id } } }),
    });
  const actions = [
    { label: 'Change', run: change },
    { label: 'Delete', danger: true, run: remove },
  ];
  return <ActionMenu name="this reminder" actions={actions} />;
}
