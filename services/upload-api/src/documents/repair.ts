import { actorOf, documentSchema, getReadable, repairOriginal, viewOf } from '@dpq/documents';
import { defineOperation } from '../operation.ts';
import { documentInput } from './read.ts';

export const repairDocument = defineOperation({
  id: 'repairDocument',
  method: 'POST',
  path: '/documents/:documentId/repair',
  summary: 'Repair a damaged original with the file that was uploaded',
  description:
    'Only a file with the size and SHA-256 of the document is taken, so whoever may read the document may send it.',
  tag: 'Documents',
  permission: 'member',
  body: 'file',
  input: documentInput,
  output: documentSchema,
  errors: ['CONFLICT', 'INVALID_TRANSITION', 'WRONG_FILE'],
  async handler({ caller, input, deps, transaction, commit, openFile }) {
    const document = await transaction((tx) => getReadable(tx, caller, input.documentId));
    await repairOriginal(deps, document, async () => (await openFile()).stream, actorOf(caller));
    return commit(async (tx) => viewOf(tx, await getReadable(tx, caller, document.id), caller));
  },
});
