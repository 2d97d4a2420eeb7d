import type { MemberCaller } from '@dpq/accounts';
import { recordEvent } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import { pageInput, pageOf } from '@dpq/http';
import * as webhooks from '@dpq/notifications';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { deliverySchema, webhookSchema, webhookWithSecretSchema } from './schemas.ts';

const DAY_SECONDS = 24 * 60 * 60;

const common = { tag: 'Webhooks', permission: 'admin' } as const;
const ofWebhook = z.object({ webhookId: z.uuid() });

/** A webhook sends a tenant's data elsewhere, so each change to one is on record. */
function audit(tx: Tx, caller: MemberCaller, webhookId: string, change: string): Promise<void> {
  const facts = { setting: 'webhook', webhookId, change };
  return recordEvent(tx, { event: 'SETTINGS_CHANGED', tenantId: caller.tenantId, actor: caller, facts });
}

export const webhookOperations = [
  defineOperation({
    ...common,
    id: 'createWebhook',
    method: 'POST',
    path: '/webhooks',
    summary: 'Add a webhook',
    status: 201,
    input: webhooks.endpointSchema,
    output: webhookWithSecretSchema,
    errors: ['CONFLICT'],
    async handler({ caller, input, deps, commit }) {
      const key = await deps.keyring.keyOf(caller.tenantId);
      return commit(async (tx) => {
        const { endpoint, secret } = await webhooks.createEndpoint(tx, key, caller.tenantId, input);
        await audit(tx, caller, endpoint.id, 'created');
        return { ...endpoint, secret };
      });
    },
  }),
  defineOperation({
    ...common,
    id: 'listWebhooks',
    method: 'GET',
    path: '/webhooks',
    summary: 'List the webhooks',
    input: z.object(pageInput),
    output: pageOf(webhookSchema),
    handler: ({ input, transaction }) => transaction((tx) => webhooks.listEndpoints(tx, input)),
  }),
  defineOperation({
    ...common,
    id: 'getWebhook',
    method: 'GET',
    path: '/webhooks/:webhookId',
    summary: 'Get a webhook',
    input: ofWebhook,
    output: webhookSchema,
    handler: ({ input, transaction }) => transaction((tx) => webhooks.getEndpoint(tx, input.webhookId)),
  }),
  defineOperation({
    ...common,
    id: 'updateWebhook',
    method: 'PATCH',
    path: '/webhooks/:webhookId',
    summary: 'Change, disable or enable a webhook',
    input: ofWebhook.extend(webhooks.endpointSchema.partial().shape),
    output: webhookSchema,
    handler: ({ caller, input: { webhookId, ...changes }, commit }) =>
      commit(async (tx) => {
        const endpoint = await webhooks.updateEndpoint(tx, webhookId, changes);
        await audit(tx, caller, webhookId, 'changed');
        return endpoint;
      }),
  }),
  defineOperation({
    ...common,
    id: 'deleteWebhook',
    method: 'DELETE',
    path: '/webhooks/:webhookId',
    summary: 'Delete a webhook and its delivery log',
    input: ofWebhook,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) => {
        await webhooks.deleteEndpoint(tx, input.webhookId);
        await audit(tx, caller, input.webhookId, 'deleted');
      }),
  }),
  defineOperation({
    ...common,
    id: 'rotateWebhookSecret',
    method: 'POST',
    path: '/webhooks/:webhookId/rotate-secret',
    summary: "Replace a webhook's secret",
    input: ofWebhook.extend({
      overlapSeconds: z
        .int()
        .min(0)
        .max(7 * DAY_SECONDS)
        .default(DAY_SECONDS)
        .describe('How long the old secret signs as well.'),
    }),
    output: webhookWithSecretSchema,
    async handler({ caller, input, deps, commit }) {
      const key = await deps.keyring.keyOf(caller.tenantId);
      return commit(async (tx) => {
        const { endpoint, secret } = await webhooks.rotateSecret(
          tx,
          key,
          input.webhookId,
          input.overlapSeconds,
        );
        await audit(tx, caller, endpoint.id, 'rotated');
        return { ...endpoint, secret };
      });
    },
  }),
  defineOperation({
    ...common,
    id: 'listWebhookDeliveries',
    method: 'GET',
    path: '/webhooks/:webhookId/deliveries',
    summary: "Read a webhook's delivery log, newest first",
    input: ofWebhook.extend({ status: deliverySchema.shape.status.optional(), ...pageInput }),
    output: pageOf(deliverySchema),
    handler: ({ input, transaction }) =>
      transaction((tx) => webhooks.listDeliveries(tx, input.webhookId, input)),
  }),
  defineOperation({
    ...common,
    id: 'redeliverWebhook',
    method: 'POST',
    path: '/webhooks/:webhookId/deliveries/:deliveryId/redeliver',
    summary: 'Send an event again',
    status: 202,
    input: ofWebhook.extend({ deliveryId: z.uuid() }),
    output: deliverySchema,
    errors: ['CONFLICT'],
    handler: ({ input, commit }) => commit((tx) => webhooks.redeliver(tx, input.webhookId, input.deliveryId)),
  }),
];
