import { exampleSchema, fieldKeySchema, resetExamples, viewExamples } from '@dpq/fields';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { keyInput } from './document-types.ts';

const path = '/document-types/:key/examples';
const tag = 'Fields';

export const listFieldExamples = defineOperation({
  id: 'listFieldExamples',
  method: 'GET',
  path,
  summary: "List what people have taught about a type's own fields",
  description: 'At most 50 for each field, from the documents that you may read.',
  tag,
  permission: 'member',
  input: keyInput,
  output: z.object({ items: z.array(exampleSchema) }),
  handler: ({ caller, input, transaction }) =>
    transaction(async (tx) => ({ items: await viewExamples(tx, caller, input.key) })),
});

export const resetFieldExamples = defineOperation({
  id: 'resetFieldExamples',
  method: 'DELETE',
  path,
  summary: "Forget what was taught about a type's own fields",
  description: 'Documents keep their values, but teach again only when somebody confirms them anew.',
  tag,
  permission: 'manager',
  input: keyInput.extend({ field: fieldKeySchema.optional().describe('Only the examples of this field.') }),
  handler: ({ caller, input: { key, field }, commit }) =>
    commit((tx) => resetExamples(tx, caller, { docType: key, field })),
});
