import { MAX_SELECTED } from '@dpq/documents';
import { createRuleBatch } from '@dpq/editing';
import {
  actionsSchema,
  assertValidRule,
  authorOf,
  changeFilingRule,
  conditionsSchema,
  createFilingRule,
  deleteFilingRule,
  getFilingRule,
  previewRule,
  previewSchema,
  visibleFilingRules,
} from '@dpq/filing';
import { pageInput, pageOf } from '@dpq/http';
import { z } from 'zod';
import { batchSchema, batchView } from '../batches/schemas.ts';
import { defineOperation, type Operation } from '../operation.ts';

const common = { tag: 'Filing', permission: 'member' } as const;
const ofRule = z.object({ filingRuleId: z.uuid() });
const { cursor } = pageInput;

const bodyInput = z.strictObject({
  when: conditionsSchema.describe("Phrases and the list's filters, which must all hold."),
  then: actionsSchema,
});

const settingsInput = bodyInput.extend({
  name: z.string().trim().normalize('NFC').min(1).max(200),
  enabled: z.boolean().describe('Whether it runs on new documents.'),
  position: z.int().min(1).optional().describe('Its place in the order, from 1. A new rule comes last.'),
});

const ruleSchema = z
  .object({
    id: z.uuid(),
    name: z.string(),
    enabled: z.boolean(),
    position: z.int(),
    authorId: z.uuid().describe('It acts with the rights that this member has at the time.'),
    when: z.record(z.string(), z.unknown()),
    then: z.record(z.string(), z.unknown()),
    createdAt: z.date(),
  })
  .meta({ id: 'FilingRule' });

const PAGING = 'It changes nothing. Follow `nextCursor` to the end, also past a page without items.';

export const ruleOperations: Operation[] = [
  defineOperation({
    ...common,
    id: 'listRules',
    method: 'GET',
    path: '/rules',
    summary: 'List filing rules in the order in which they run',
    description: 'An admin of a standard tenant sees all, and everybody else their own.',
    output: pageOf(ruleSchema),
    handler: async ({ caller, transaction }) => ({
      items: await transaction((tx) => visibleFilingRules(tx, caller)),
      nextCursor: null,
    }),
  }),

  defineOperation({
    ...common,
    id: 'createRule',
    method: 'POST',
    path: '/rules',
    summary: 'Add a filing rule',
    description: 'It runs on the documents that arrive from now on, as far as you may edit them.',
    status: 201,
    errors: ['CONFLICT'],
    input: settingsInput.extend({ enabled: settingsInput.shape.enabled.default(true) }),
    output: ruleSchema,
    handler: ({ caller, input, commit }) => commit((tx) => createFilingRule(tx, caller, input)),
  }),

  defineOperation({
    ...common,
    id: 'previewDraftRule',
    method: 'POST',
    path: '/rules/preview',
    summary: 'Show what a rule that is not saved would change on existing documents',
    description: PAGING,
    input: bodyInput.extend({ cursor }),
    output: previewSchema,
    handler: ({ caller, input, deps, transaction }) =>
      transaction(async (tx) => {
        await assertValidRule(tx, caller, input);
        return previewRule({ tx, keyring: deps.keyring, author: caller }, input, input.cursor);
      }),
  }),

  defineOperation({
    ...common,
    id: 'getRule',
    method: 'GET',
    path: '/rules/:filingRuleId',
    summary: 'Get a filing rule',
    input: ofRule,
    output: ruleSchema,
    handler: ({ caller, input, transaction }) =>
      transaction((tx) => getFilingRule(tx, caller, input.filingRuleId)),
  }),

  defineOperation({
    ...common,
    id: 'updateRule',
    method: 'PATCH',
    path: '/rules/:filingRuleId',
    summary: 'Change, move or pause a filing rule',
    description: '`when` and `then` are each replaced whole. Whoever sends one becomes the author.',
    input: settingsInput.partial().extend(ofRule.shape),
    output: ruleSchema,
    handler: ({ caller, input: { filingRuleId, ...changes }, commit }) =>
      commit((tx) => changeFilingRule(tx, caller, filingRuleId, changes)),
  }),

  defineOperation({
    ...common,
    id: 'deleteRule',
    method: 'DELETE',
    path: '/rules/:filingRuleId',
    summary: 'Delete a filing rule',
    description: 'What it has filed stays where it is.',
    input: ofRule,
    handler: ({ caller, input, commit }) => commit((tx) => deleteFilingRule(tx, caller, input.filingRuleId)),
  }),

  defineOperation({
    ...common,
    id: 'previewRule',
    method: 'GET',
    path: '/rules/:filingRuleId/preview',
    summary: 'Show what a filing rule would change on existing documents',
    description: PAGING,
    errors: ['CONFLICT'],
    input: ofRule.extend({ cursor }),
    output: previewSchema,
    handler: ({ caller, input, deps, transaction }) =>
      transaction(async (tx) => {
        const rule = await getFilingRule(tx, caller, input.filingRuleId);
        const author = await authorOf(tx, caller.tenantId, rule);
        return previewRule({ tx, keyring: deps.keyring, author }, rule, input.cursor);
      }),
  }),

  defineOperation({
    ...common,
    id: 'runRule',
    method: 'POST',
    path: '/rules/:filingRuleId/runs',
    summary: 'Run a filing rule on documents from its preview',
    description: 'It runs as a bulk edit, which can be undone. A document that no longer matches is skipped.',
    status: 202,
    errors: ['CONFLICT'],
    input: ofRule.extend({ documentIds: z.array(z.uuid()).min(1).max(MAX_SELECTED) }),
    output: batchSchema,
    handler: ({ caller, input, commit }) =>
      commit(async (tx) =>
        batchView(tx, await createRuleBatch(tx, caller, input.filingRuleId, input.documentIds)),
      ),
  }),
];
