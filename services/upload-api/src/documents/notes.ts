import {
  addNote,
  deleteNote,
  editNote,
  listNotes,
  MAX_NOTES,
  noteOriginSchema,
  noteSchema,
} from '@dpq/editing';
import { z } from 'zod';
import { defineOperation, type Operation } from '../operation.ts';
import { documentInput } from './read.ts';

const common = { tag: 'Documents', permission: 'member' } as const;
const { text } = noteSchema.shape;
const noteInput = documentInput.extend({ noteId: z.uuid() });

export const noteOperations: Operation[] = [
  defineOperation({
    ...common,
    id: 'listNotes',
    method: 'GET',
    path: '/documents/:documentId/notes',
    summary: 'List the notes on a document, oldest first',
    description: 'Notes belong to all its versions.',
    input: documentInput,
    output: z.object({ items: z.array(noteSchema) }),
    handler: ({ caller, input, deps, transaction }) =>
      transaction(async (tx) => ({ items: await listNotes(tx, deps.keyring, caller, input.documentId) })),
  }),
  defineOperation({
    ...common,
    id: 'addNote',
    method: 'POST',
    path: '/documents/:documentId/notes',
    summary: 'Add a note to a document',
    description: `Whoever reads the document sees it. A document takes ${MAX_NOTES} notes.`,
    status: 201,
    errors: ['INVALID_TRANSITION', 'CONFLICT'],
    input: documentInput.extend({ text, origin: noteOriginSchema.optional() }),
    output: noteSchema,
    handler: ({ caller, input, deps, commit }) => commit((tx) => addNote(tx, deps.keyring, caller, input)),
  }),
  defineOperation({
    ...common,
    id: 'updateNote',
    method: 'PATCH',
    path: '/documents/:documentId/notes/:noteId',
    summary: 'Edit a note of your own',
    errors: ['LEGAL_HOLD'],
    input: noteInput.extend({ text }),
    output: noteSchema,
    handler: ({ caller, input, deps, commit }) => commit((tx) => editNote(tx, deps.keyring, caller, input)),
  }),
  defineOperation({
    ...common,
    id: 'deleteNote',
    method: 'DELETE',
    path: '/documents/:documentId/notes/:noteId',
    summary: 'Delete a note',
    description: 'For its author, and for whoever decides who has access to the document.',
    status: 204,
    errors: ['LEGAL_HOLD'],
    input: noteInput,
    handler: ({ caller, input, commit }) => commit((tx) => deleteNote(tx, caller, input)),
  }),
];
