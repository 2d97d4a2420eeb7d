import { t } from '@lingui/core/macro';
import { Radio, Stack, TagsInput, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { PILLAR_NAMES, pillarName } from '../../shared/audit/platform-names.ts';
import { formatList } from '../../shared/display/format.ts';
import { DialogForm } from '../../shared/forms/dialogs.tsx';
import { api, type Schemas } from '../api.ts';

type Staff = Schemas['Staff'];
type Values = Pick<Staff, 'name' | 'email' | 'role' | 'pillars'>;

/** Either of these gives access to the console. */
export const OPERATING_PILLARS = Object.keys(PILLAR_NAMES);

const pillarOf = (name: string): string =>
  OPERATING_PILLARS.find((pillar) => pillarName(pillar) === name) ?? name;

const NEWCOMER: Values = { name: '', email: '', role: 'SUPPORT', pillars: ['PLATFORM_OPERATIONS'] };

/** Changes `staff`, or invites someone new. */
export function StaffForm({ staff }: { staff?: Staff }): ReactNode {
  const form = useForm<Values>({ initialValues: staff ?? NEWCOMER });
  const { name, email, role, pillars } = form.values;
  const submit = (): Promise<unknown> =>
    staff
      ? api.PATCH('/api/v1/staff/{staffId}', {
          params: { path: { staffId: staff.id } },
          body: { name, role, pillars },
        })
      : api.POST('/api/v1/staff', { body: { name, email, role, pillars } });
  return (
    <DialogForm
      form={form}
      label={staff ? t`Save` : t`Send invitation`}
      done={staff ? t`Saved.` : t`An invitation is on its way to ${email}.`}
      submit={submit}
    >
      <TextInput label={t`Name`} required data-autofocus {...form.getInputProps('name')} />
      {!staff && (
        <TextInput label={t`Email address`} type="email" required {...form.getInputProps('email')} />
      )}
      <Radio.Group label={t`Role`} {...form.getInputProps('role')}>
        <Stack gap="xs" mt="xs">
          <Radio
            value="SUPPORT"
            label={t`Support`}
            description={t`Sees everything here, retries, resolves and pauses lanes.`}
          />
          <Radio
            value="ADMIN"
            label={t`Admin`}
            description={t`Also deletes and releases infected files, and changes settings, tenants and staff.`}
          />
        </Stack>
      </Radio.Group>
      <TagsInput
        label={t`Pillars`}
        description={t`The console needs ${formatList(Object.values(PILLAR_NAMES), 'disjunction')}.`}
        data={Object.values(PILLAR_NAMES)}
        {...form.getInputProps('pillars')}
        value={pillars.map(pillarName)}
        onChange={(names) => form.setFieldValue('pillars', [...new Set(names.map(pillarOf))])}
      />
    </DialogForm>
  );
}
