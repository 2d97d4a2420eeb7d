import { TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { ApiKeysPanel } from '../../shared/account/api-keys.tsx';
import { PasswordPanel } from '../../shared/account/password.tsx';
import { humanize } from '../../shared/display/format.ts';
import { ActionForm } from '../../shared/forms/action-form.tsx';
import { Page, Panel } from '../../shared/layout/page.tsx';
import { api, useMe } from '../api.ts';
import { MailPreferences } from '../notifications/mail-preferences.tsx';
import { FilingRulesPanel } from '../rules/rules-panel.tsx';
import { ManagedNotice } from './managed.tsx';

export function AccountPage(): ReactNode {
  const me = useMe();
  const [name, setName] = useInputState(me.name);
  return (
    <Page title="Account" description={`${me.email} · ${humanize(me.role)} of ${me.tenant.name}`} narrow>
      <ManagedNotice />
      <Panel title="Profile">
        <ActionForm
          label="Save"
          done="Saved."
          disabled={name === me.name}
          submit={() => api.PATCH('/api/v1/me', { body: { name } })}
        >
          <TextInput label="Name" required withAsterisk={false} maw={380} value={name} onChange={setName} />
        </ActionForm>
      </Panel>
      {me.role !== 'admin' && <FilingRulesPanel />}
      <MailPreferences />
      <ApiKeysPanel hasLimits />
      <PasswordPanel />
    </Page>
  );
}
