import { listDocumentTypes, removeDocumentType, saveDocumentType } from '@dpq/classification';
import { cleanFolder } from '@dpq/documents';
import { pageOf } from '@dpq/http';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

export const folderInput = z.string().max(1000).nullable().default(null).transform(cleanFolder);

const keyInput = z.object({
  key: z
    .string()
    .regex(/^[a-z][a-z0-9_-]{0,49}$/)
    .describe('Such as `delivery_note`.'),
});

const typeSchema = z
  .object({
    key: z.string(),
    name: z.string(),
    folder: z.string().nullable(),
    hasFields: z.boolean(),
    builtIn: z.boolean(),
  })
  .meta({ id: 'DocumentType' });

export const getDocumentTypes = defineOperation({
  id: 'listDocumentTypes',
  method: 'GET',
  path: '/document-types',
  summary: "List the built-in types of document and the tenant's own",
  tag: 'Classification',
  permission: 'member',
  output: pageOf(typeSchema),
  handler: async ({ transaction }) => ({ items: await transaction(listDocumentTypes), nextCursor: null }),
});

export const putDocumentType = defineOperation({
  id: 'putDocumentType',
  method: 'PUT',
  path: '/document-types/:key',
  summary: 'Add or change a type of document',
  tag: 'Classification',
  permission: 'admin',
  input: keyInput.extend({
    name: z.string().trim().min(1).max(100),
    folder: folderInput.describe('Suggested for such documents, followed by the year.'),
    hasFields: z.boolean().default(false).describe('Whether invoice fields are extracted from them.'),
  }),
  output: typeSchema,
  errors: ['CONFLICT'],
  handler: ({ caller, input, commit }) => commit((tx) => saveDocumentType(tx, caller, input)),
});

export const deleteDocumentType = defineOperation({
  id: 'deleteDocumentType',
  method: 'DELETE',
  path: '/document-types/:key',
  summary: 'Delete a type of document and its rules',
  description: 'Documents of that type keep it.',
  tag: 'Classification',
  permission: 'admin',
  input: keyInput,
  errors: ['CONFLICT'],
  handler: ({ caller, input: { key }, commit }) => commit((tx) => removeDocumentType(tx, caller, key)),
});
