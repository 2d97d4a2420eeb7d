export * from './checking/check-mailbox.ts';
export { envelopeSchema, findEnvelope } from './envelope.ts';
export { getMailbox, lockMailbox, type Mailbox, ownMailboxes } from './mailbox.ts';
export { addMailbox, auditMailbox, changeMailbox, checkNow, removeMailbox } from './manage.ts';
export { PROBLEM_CODES } from './problems.ts';
export { mailboxesEnv, mailProvider } from './providers.ts';
export { listRefusals, refusalSchema } from './refusals.ts';
export * from './rename.ts';
export { startDueChecks } from './schedule.ts';
export {
  accountSchema,
  defaultSettings,
  MAIL_PROVIDERS,
  passwordSchema,
  settingsSchema,
} from './settings.ts';
export * from './sign-in.ts';
export * from './test-connection.ts';
