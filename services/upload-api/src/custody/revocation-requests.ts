import { decideRevocationRequest, getGrant, listRevocationRequests, requestRevocation } from '@dpq/custody';
import { lockFor } from '@dpq/documents';
import { pageInput, pageOf } from '@dpq/http';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';
import { grantInput } from './grants.ts';
import { reasonSchema } from './reason.ts';

const requestSchema = z
  .object({
    id: z.uuid(),
    documentId: z.uuid(),
    grantId: z.uuid(),
    subjectId: z.uuid().describe('Who holds the grant.'),
    requestedBy: z.uuid(),
    reason: z.string(),
    state: z
      .enum(['pending', 'approved', 'declined', 'lapsed'])
      .describe('It lapses when the grant is revoked in another way.'),
    decidedBy: z.uuid().nullable(),
    decidedAt: z.date().nullable(),
    createdAt: z.date(),
  })
  .meta({ id: 'RevocationRequest' });

const common = { tag: 'Sharing', permission: 'member' } as const;

function decision(verb: 'approve' | 'decline', summary: string): Operation {
  return defineOperation({
    ...common,
    id: `${verb}RevocationRequest`,
    method: 'POST',
    path: `/revocation-requests/:requestId/${verb}`,
    summary,
    input: z.object({ requestId: z.uuid() }),
    output: requestSchema,
    errors: ['CONFLICT'],
    handler: ({ caller, input, commit }) =>
      commit((tx) => decideRevocationRequest(tx, caller, input.requestId, `${verb}d`)),
  });
}

export const revocationRequestOperations = [
  defineOperation({
    ...common,
    id: 'requestRevocation',
    method: 'POST',
    path: '/documents/:documentId/grants/:grantId/revocation-requests',
    summary: "Ask for somebody else's grant to be revoked",
    input: z.strictObject({ ...grantInput.shape, reason: reasonSchema }),
    output: requestSchema,
    status: 201,
    errors: ['CONFLICT', 'ALREADY_EXISTS'],
    handler: ({ caller, input: { documentId, grantId, reason }, commit }) =>
      commit(async (tx) => {
        const document = await lockFor(tx, caller, 'share', documentId);
        const grant = await getGrant(tx, document, grantId);
        return requestRevocation(tx, caller, document, { grant, reason });
      }),
  }),

  defineOperation({
    ...common,
    id: 'listRevocationRequests',
    method: 'GET',
    path: '/revocation-requests',
    summary: 'List the requests that you made or may decide, newest first',
    input: z.object({ state: requestSchema.shape.state.optional(), ...pageInput }),
    output: pageOf(requestSchema),
    handler: ({ caller, input, transaction }) =>
      transaction((tx) => listRevocationRequests(tx, caller, input)),
  }),

  decision('approve', 'Approve a request, which revokes the grant'),
  decision('decline', 'Decline a request'),
];
