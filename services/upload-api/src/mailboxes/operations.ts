import { keysetPage } from '@dpq/db';
import { auditLookUp, getReadable } from '@dpq/documents';
import { pageInput, pageOf } from '@dpq/http';
import {
  accountSchema,
  addMailbox,
  changeMailbox,
  checkNow,
  envelopeSchema,
  findEnvelope,
  getMailbox,
  listRefusals,
  lockMailbox,
  ownMailboxes,
  refusalSchema,
  removeMailbox,
} from '@dpq/mailboxes';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';
import { changesSchema, mailboxInput, mailboxSchema, viewOf } from './schemas.ts';

const common = { tag: 'Mailboxes', permission: 'member' } as const;

export const mailboxOperations: Operation[] = [
  defineOperation({
    ...common,
    id: 'createMailbox',
    method: 'POST',
    path: '/mailboxes',
    summary: 'Take in the mail of an IMAP folder',
    description:
      'The first check starts at once, or after the sign-in if the account has no password. A member can have 20.',
    status: 201,
    errors: ['NOT_CONFIGURED'],
    input: changesSchema.extend({ account: accountSchema }),
    output: mailboxSchema,
    handler: ({ caller, input, deps, commit }) =>
      commit(async (tx) => viewOf(await addMailbox(tx, deps, caller, input))),
  }),
  defineOperation({
    ...common,
    id: 'listMailboxes',
    method: 'GET',
    path: '/mailboxes',
    summary: 'List your mailboxes',
    input: z.object(pageInput),
    output: pageOf(mailboxSchema),
    async handler({ caller, input, transaction }) {
      const page = await transaction((tx) =>
        keysetPage(ownMailboxes(tx, caller), input, ['createdAt', 'id']),
      );
      return { ...page, items: page.items.map(viewOf) };
    },
  }),
  defineOperation({
    ...common,
    id: 'getMailbox',
    method: 'GET',
    path: '/mailboxes/:mailboxId',
    summary: 'Get a mailbox and its state',
    input: mailboxInput,
    output: mailboxSchema,
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => viewOf(await getMailbox(tx, caller, input.mailboxId))),
  }),
  defineOperation({
    ...common,
    id: 'updateMailbox',
    method: 'PATCH',
    path: '/mailboxes/:mailboxId',
    summary: 'Change, pause or resume a mailbox',
    description:
      'A changed `account` needs its password or sign-in again. Any change resumes a mailbox that a problem has paused.',
    errors: ['NOT_CONFIGURED'],
    input: changesSchema.extend(mailboxInput.shape),
    output: mailboxSchema,
    handler: ({ caller, input: { mailboxId, ...changes }, deps, commit }) =>
      commit(async (tx) =>
        viewOf(await changeMailbox(tx, deps, caller, await lockMailbox(tx, caller, mailboxId), changes)),
      ),
  }),
  defineOperation({
    ...common,
    id: 'checkMailbox',
    method: 'POST',
    path: '/mailboxes/:mailboxId/checks',
    summary: 'Look for new mail now',
    status: 202,
    errors: ['INVALID_TRANSITION'],
    input: mailboxInput.extend({
      again: z
        .boolean()
        .default(false)
        .describe('Go through the whole folder, and try refused mail once more.'),
    }),
    output: mailboxSchema,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) =>
        viewOf(await checkNow(tx, caller, await lockMailbox(tx, caller, input.mailboxId), input.again)),
      ),
  }),
  defineOperation({
    ...common,
    id: 'listMailRefusals',
    method: 'GET',
    path: '/mailboxes/:mailboxId/refusals',
    summary: 'List the mail and the attachments that were not taken in',
    input: mailboxInput.extend(pageInput),
    output: pageOf(refusalSchema),
    handler: ({ caller, input, deps, transaction }) =>
      transaction(async (tx) =>
        listRefusals(tx, deps.keyring, await getMailbox(tx, caller, input.mailboxId), input),
      ),
  }),
  defineOperation({
    ...common,
    id: 'deleteMailbox',
    permission: 'reader',
    method: 'DELETE',
    path: '/mailboxes/:mailboxId',
    summary: 'Remove a mailbox',
    description: 'Its password or tokens are erased. Its documents stay.',
    input: mailboxInput,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => removeMailbox(tx, caller, await lockMailbox(tx, caller, input.mailboxId))),
  }),
  defineOperation({
    ...common,
    id: 'getDocumentMail',
    method: 'GET',
    path: '/documents/:documentId/mail',
    summary: 'Get the sender, subject and date of the mail that a document came in',
    input: z.object({ documentId: z.uuid() }),
    output: z.object({ mail: envelopeSchema.nullable().describe('Null unless it came from a mailbox.') }),
    handler: ({ caller, input, deps, transaction }) =>
      transaction(async (tx) => {
        const document = await getReadable(tx, caller, input.documentId);
        await auditLookUp(tx, caller, document, false);
        return { mail: await findEnvelope(tx, deps.keyring, document) };
      }),
  }),
];
