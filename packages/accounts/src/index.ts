export * from './account-events.ts';
export * from './callers.ts';
export * from './credentials/api-keys.ts';
export * from './credentials/passwords.ts';
export { digestOf, newSecret } from './credentials/secrets.ts';
export * from './people/credential-lifecycle.ts';
export * from './people/first-accounts.ts';
export * from './people/members.ts';
export * from './people/staff.ts';
export * from './people/tenants.ts';
export * from './people/wide-sharing.ts';

export * from './settings/platform-settings.ts';
export * from './settings/tenant-settings.ts';
export * from './sign-in/identify.ts';
export * from './sign-in/links.ts';
export * from './sign-in/realms.ts';
export * from './sign-in/sessions.ts';
export * from './sign-in/set-password.ts';
