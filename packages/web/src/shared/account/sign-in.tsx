import { ok } from '@dpq/client';
import { Anchor, PasswordInput, TextInput } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { useInputState } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { setSessionToken } from '../api/session.ts';
import { ActionForm } from '../forms/action-form.tsx';
import { accountApi } from './api.ts';
import { SignedOutLayout, type Product } from './signed-out-layout.tsx';

const LAST_TENANT = 'dpq.tenant';

/** Fills in the organization at the next sign-in. */
export const rememberTenant = (slug: string): void => localStorage.setItem(LAST_TENANT, slug);

type IdentityForm = UseFormReturnType<{ tenant?: string; email: string }>;

function useIdentity({ hasTenants }: Product): IdentityForm {
  const tenant = hasTenants ? (localStorage.getItem(LAST_TENANT) ?? '') : undefined;
  return useForm<IdentityForm['values']>({ initialValues: { tenant, email: '' } });
}

function IdentityInputs({ form }: { form: IdentityForm }): ReactNode {
  const required = { required: true, withAsterisk: false, autoCapitalize: 'none' };
  return (
    <>
      {form.values.tenant !== undefined && (
        <TextInput
          label="Organization"
          description="Its short name, as in your invitation."
          {...required}
          {...form.getInputProps('tenant')}
        />
      )}
      <TextInput
        label="Email"
        type="email"
        autoComplete="username"
        {...required}
        {...form.getInputProps('email')}
      />
    </>
  );
}

export function SignInPage({ product }: { product: Product }): ReactNode {
  const form = useIdentity(product);
  const [password, setPassword] = useInputState('');

  async function signIn(): Promise<void> {
    const { token } = await ok(accountApi.POST('/api/v1/sessions', { body: { ...form.values, password } }));

    setSessionToken(token);
  }

  const footer = (
    <Anchor component={Link} to="/forgot-password">
      Forgot your password?
    </Anchor>
  );
  return (
    <SignedOutLayout product={product} title="Sign in" footer={footer}>
      <ActionForm label="Sign in" submit={signIn} wide>
        <IdentityInputs form={form} />
        <PasswordInput
          label="Password"
          autoComplete="current-password"
          required
          withAsterisk={false}
          value={password}
          onChange={setPassword}
        />
      </ActionForm>
    </SignedOutLayout>
  );
}

export function ForgotPasswordPage({ product }: { product: Product }): ReactNode {
  const form = useIdentity(product);
  const [isSent, setSent] = useState(false);
  const footer = (
    <Anchor component={Link} to="/">
      Back to sign-in
    </Anchor>
  );
  if (isSent) {
    const description = `If ${form.values.email} has an account, a link is on its way. It works for an hour.`;
    return (
      <SignedOutLayout product={product} title="Check your mail" description={description} footer={footer} />
    );
  }
  return (
    <SignedOutLayout product={product} title="Reset your password" footer={footer}>
      <ActionForm
        label="Mail me a link"
        submit={() => accountApi.POST('/api/v1/password-resets', { body: form.values })}
        onDone={() => setSent(true)}
        wide
      >
        <IdentityInputs form={form} />
      </ActionForm>
    </SignedOutLayout>
  );
}
