import { addRule, changeRule, listRules, phraseConditionSchema, removeRule } from '@dpq/classification';
import { pageOf } from '@dpq/http';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { folderInput } from './document-types.ts';

const { phrases, match, excludedPhrases, searchIn } = phraseConditionSchema.shape;

const ruleInput = z.strictObject({
  docType: z.string().min(1).max(100),
  phrases: phrases.min(1, 'at least one is needed'),
  match: match.default('any'),
  excludedPhrases: excludedPhrases.default([]),
  searchIn: searchIn.default('text'),
  folder: folderInput.describe("Suggested in place of the type's folder."),
  position: z
    .int()
    .min(0)
    .max(1_000_000)
    .default(100)
    .describe('The lowest is tried first; of equals, the oldest.'),
});

const ruleSchema = z
  .object({
    id: z.uuid(),
    docType: z.string(),
    phrases: z.array(z.string()),
    match,
    excludedPhrases: z.array(z.string()),
    searchIn,
    folder: z.string().nullable(),
    position: z.int(),
  })
  .meta({ id: 'ClassificationRule' });

export const getRules = defineOperation({
  id: 'listClassificationRules',
  method: 'GET',
  path: '/classification-rules',
  summary: 'List the rules in the order in which they are tried',
  tag: 'Classification',
  permission: 'admin',
  output: pageOf(ruleSchema),
  handler: async ({ transaction }) => ({ items: await transaction(listRules), nextCursor: null }),
});

export const createRule = defineOperation({
  id: 'createClassificationRule',
  method: 'POST',
  path: '/classification-rules',
  summary: 'Add a rule',
  description: 'It applies to documents that are classified from now on.',
  tag: 'Classification',
  permission: 'admin',
  input: ruleInput,
  output: ruleSchema,
  status: 201,
  errors: ['CONFLICT'],
  handler: ({ caller, input, commit }) => commit((tx) => addRule(tx, caller, input)),
});

export const replaceRule = defineOperation({
  id: 'replaceClassificationRule',
  method: 'PUT',
  path: '/classification-rules/:ruleId',
  summary: 'Replace a rule',
  tag: 'Classification',
  permission: 'admin',
  input: ruleInput.extend({ ruleId: z.uuid() }),
  output: ruleSchema,
  handler: ({ caller, input: { ruleId, ...rule }, commit }) =>
    commit((tx) => changeRule(tx, caller, ruleId, rule)),
});

export const deleteRule = defineOperation({
  id: 'deleteClassificationRule',
  method: 'DELETE',
  path: '/classification-rules/:ruleId',
  summary: 'Delete a rule',
  tag: 'Classification',
  permission: 'admin',
  input: z.object({ ruleId: z.uuid() }),
  handler: ({ caller, input: { ruleId }, commit }) => commit((tx) => removeRule(tx, caller, ruleId)),
});
