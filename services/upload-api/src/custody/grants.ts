import { getGrant, listGrants, mayRevoke, type NamedGrant, revokeGrant, shareDocument } from '@dpq/custody';
import { type Document, getReadable, lockFor, lockReadable, type Viewer } from '@dpq/documents';
import { pageInput, pageOf, reply } from '@dpq/http';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';

const grantSchema = z
  .object({
    id: z.uuid(),
    type: z.enum(['owner', 'delegated', 'derived']),
    subjectId: z.uuid(),
    subjectType: z.enum(['member', 'group']),
    subjectName: z.string(),
    parentId: z.uuid().nullable().describe('Revoking that grant revokes this one.'),
    grantedBy: z.uuid(),
    createdAt: z.date(),
    revokedAt: z.date().nullable(),
    revokedBy: z.uuid().nullable(),
    revocable: z.boolean().describe('Whether the caller may revoke it.'),
  })
  .meta({ id: 'Grant' });

export const grantInput = documentInput.extend({ grantId: z.uuid() });

function grantView(grant: NamedGrant, viewer: Viewer, document: Document): z.input<typeof grantSchema> {
  return { ...grant, revocable: !grant.revokedAt && mayRevoke(viewer, document, grant) };
}

const common = { tag: 'Sharing', permission: 'member' } as const;

export const grantOperations = [
  defineOperation({
    ...common,
    id: 'createGrant',
    method: 'POST',
    path: '/documents/:documentId/grants',
    summary: 'Share a document, with all its versions',
    description:
      'Whoever manages access gives an `owner` grant. A member who shares on gives a `delegated` one.',
    input: z.strictObject({ ...documentInput.shape, subjectId: z.uuid().describe('A member or a group.') }),
    output: grantSchema,
    status: 201,
    otherStatuses: { 200: 'It was shared in this way before; this is that grant.' },
    errors: ['INVALID_TRANSITION'],
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => {
        const document = await lockFor(tx, caller, 'share', input.documentId);
        const { grant, created } = await shareDocument(tx, caller, document, input.subjectId);
        return reply(grantView(grant, caller, document), { status: created ? 201 : 200 });
      }),
  }),

  defineOperation({
    ...common,
    id: 'listGrants',
    method: 'GET',
    path: '/documents/:documentId/grants',
    summary: "List a document's grants, oldest first",
    input: documentInput.extend({ includeRevoked: z.boolean().default(false), ...pageInput }),
    output: pageOf(grantSchema),
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => {
        const document = await getReadable(tx, caller, input.documentId);
        const page = await listGrants(tx, document, input);
        return { ...page, items: page.items.map((grant) => grantView(grant, caller, document)) };
      }),
  }),

  defineOperation({
    ...common,
    id: 'revokeGrant',
    method: 'DELETE',
    path: '/documents/:documentId/grants/:grantId',
    summary: 'Revoke a grant and all that descend from it',
    input: grantInput,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => {
        const document = await lockReadable(tx, caller, input.documentId);
        await revokeGrant(tx, caller, document, await getGrant(tx, document, input.grantId));
      }),
  }),
];
