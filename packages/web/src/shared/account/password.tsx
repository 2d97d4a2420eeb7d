import { ok } from '@dpq/client';
import { Anchor, PasswordInput, type PasswordInputProps } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { setSessionToken } from '../api/session.ts';
import { ActionForm } from '../forms/action-form.tsx';
import { Panel } from '../layout/page.tsx';
import { accountApi } from './api.ts';
import { SignedOutLayout, type Product } from './signed-out-layout.tsx';

const MIN_LENGTH = 12;

const LINKS = {
  invitation: { title: 'Accept your invitation', path: '/api/v1/invitations/accept' },
  reset: { title: 'Choose a new password', path: '/api/v1/password-resets/confirm' },
} as const;

function NewPasswordInput(props: PasswordInputProps): ReactNode {
  return (
    <PasswordInput
      label="New password"
      description={`At least ${MIN_LENGTH} characters.`}
      autoComplete="new-password"
      minLength={MIN_LENGTH}
      required
      withAsterisk={false}
      {...props}
    />
  );
}

/** Where a mailed link leads. Its token is in the fragment, which no server or log sees. */
export function SetPasswordPage({
  product,
  link,
}: {
  product: Product;
  link: keyof typeof LINKS;
}): ReactNode {
  const navigate = useNavigate();
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token');
  const [password, setPassword] = useInputState('');
  const { title, path } = LINKS[link];
  const footer = (
    <Anchor component={Link} to="/forgot-password">
      Ask for a new link
    </Anchor>
  );

  if (!token) {
    const description = 'This link is incomplete. Copy the whole of it from the mail.';
    return <SignedOutLayout product={product} title={title} description={description} footer={footer} />;
  }
  return (
    <SignedOutLayout product={product} title={title} footer={footer}>
      <ActionForm
        label="Set password and sign in"
        submit={() => ok(accountApi.POST(path, { body: { token, password } }))}
        onDone={(session) => {
          setSessionToken(session.token);
          void navigate('/', { replace: true });
        }}
        wide
      >
        <NewPasswordInput value={password} onChange={setPassword} />
      </ActionForm>
    </SignedOutLayout>
  );
}

export function PasswordPanel(): ReactNode {
  const form = useForm({ initialValues: { currentPassword: '', newPassword: '' } });
  return (
    <Panel title="Password" description="Changing it signs you out everywhere else.">
      <ActionForm
        label="Change password"
        done="Your password has been changed."
        submit={() => accountApi.POST('/api/v1/me/password', { body: form.values })}
        onDone={form.reset}
      >
        <PasswordInput
          label="Current password"
          autoComplete="current-password"
          required
          withAsterisk={false}
          maw={380}
          {...form.getInputProps('currentPassword')}
        />
        <NewPasswordInput maw={380} {...form.getInputProps('newPassword')} />
      </ActionForm>
    </Panel>
  );
}
