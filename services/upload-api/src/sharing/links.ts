import { hashPassword } from '@dpq/accounts';
import {
  createLink,
  DEFAULT_LINK_DAYS,
  type ListedLink,
  listLinks,
  MAX_LINK_DAYS,
  revokeLink,
} from '@dpq/custody';
import { getReadable, lockFor } from '@dpq/documents';
import { pageInput, pageOf } from '@dpq/http';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';
import { MAX_PASSWORD_LENGTH, urlsOf } from './visits.ts';

const linkSchema = z
  .object({
    id: z.uuid(),
    documentId: z.uuid().describe('The version that it serves.'),
    title: z.string(),
    version: z.int(),
    hasPassword: z.boolean(),
    expiresAt: z.date(),
    downloadCount: z.int(),
    lastDownloadedAt: z.date().nullable(),
    createdBy: z.uuid(),
    createdAt: z.date(),
  })
  .meta({ id: 'ShareLink' });

const linkView = (link: ListedLink): z.input<typeof linkSchema> => ({
  ...link,
  hasPassword: link.passwordDigest !== null,
});

const common = { tag: 'Sharing', permission: 'member' } as const;

export const linkOperations = [
  defineOperation({
    ...common,
    id: 'createShareLink',
    method: 'POST',
    path: '/documents/:documentId/links',
    summary: 'Make a link to this version for people without an account',
    description: 'Its addresses are given only here. Both answer 404 once the link has ended.',
    input: z.strictObject({
      ...documentInput.shape,
      expiresAt: z.iso
        .datetime({ offset: true })
        .transform((text) => new Date(text))
        .optional()
        .describe(`In ${DEFAULT_LINK_DAYS} days by default, and in ${MAX_LINK_DAYS} at the latest.`),
      password: z.string().min(6).max(MAX_PASSWORD_LENGTH).optional(),
    }),
    output: z.object({
      ...linkSchema.shape,
      url: z.string().describe('A page for people.'),
      downloadUrl: z.string().describe('The file. With a password, the link must be unlocked first.'),
    }),
    status: 201,
    errors: ['NOT_SCANNED', 'INVALID_TRANSITION', 'CONFLICT'],
    async handler({ caller, input, deps, request, commit }) {
      const password = input.password === undefined ? undefined : await hashPassword(input.password);
      return commit(async (tx) => {
        const document = await lockFor(tx, caller, 'manageAccess', input.documentId);
        const { link, token } = await createLink(tx, caller, document, { ...input, password });
        return { ...linkView(link), ...urlsOf(deps, request, token) };
      });
    },
  }),

  defineOperation({
    ...common,
    id: 'listShareLinks',
    method: 'GET',
    path: '/documents/:documentId/links',
    summary: "List the links in force to a document's versions, newest first",
    input: documentInput.extend(pageInput),
    output: pageOf(linkSchema),
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => {
        const page = await listLinks(tx, input, await getReadable(tx, caller, input.documentId));
        return { ...page, items: page.items.map(linkView) };
      }),
  }),

  defineOperation({
    ...common,
    id: 'listAllShareLinks',
    method: 'GET',
    path: '/links',
    summary: "List all of the tenant's links in force, newest first",
    permission: 'admin',
    input: z.object(pageInput),
    output: pageOf(linkSchema),
    async handler({ input, transaction }) {
      const page = await transaction((tx) => listLinks(tx, input));
      return { ...page, items: page.items.map(linkView) };
    },
  }),

  defineOperation({
    ...common,
    id: 'revokeShareLink',
    method: 'DELETE',
    path: '/documents/:documentId/links/:linkId',
    summary: 'Revoke a link',
    input: documentInput.extend({ linkId: z.uuid() }),
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => {
        const document = await lockFor(tx, caller, 'manageAccess', input.documentId);
        await revokeLink(tx, caller, document, input.linkId);
      }),
  }),
];
