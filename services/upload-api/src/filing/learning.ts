import { getServable } from '@dpq/documents';
import { learningSchema, resetLearning, suggestFiling, suggestionsSchema, viewLearning } from '@dpq/filing';
import { documentInput } from '../documents/read.ts';
import { defineOperation, type Operation } from '../operation.ts';

const tag = 'Filing';

export const learningOperations: Operation[] = [
  defineOperation({
    id: 'getSuggestions',
    method: 'GET',
    path: '/documents/:documentId/suggestions',
    summary: 'Get the folders, tags and type that people have given to similar documents',
    description: 'The best comes first. Accept one by editing the document. A custodial tenant gets none.',
    tag,
    permission: 'member',
    input: documentInput,
    output: suggestionsSchema,
    handler: ({ caller, input, deps, transaction }) =>
      transaction(async (tx) =>
        suggestFiling(tx, deps.keyring, caller, await getServable(tx, caller, input.documentId)),
      ),
  }),

  defineOperation({
    id: 'getLearning',
    method: 'GET',
    path: '/learning',
    summary: 'Get the folders, tags and types that have been learned',
    tag,
    permission: 'manager',
    output: learningSchema,
    handler: ({ caller, transaction }) => transaction((tx) => viewLearning(tx, caller)),
  }),

  defineOperation({
    id: 'resetLearning',
    method: 'DELETE',
    path: '/learning',
    summary: 'Forget the folders, tags and types that have been learned',
    description: 'Documents stay where they are, but teach again only when somebody files them anew.',
    tag,
    permission: 'admin',
    handler: ({ caller, commit }) => commit((tx) => resetLearning(tx, caller)),
  }),
];
