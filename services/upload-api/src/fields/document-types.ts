import { recordEvent } from '@dpq/audit';
import { isBuiltInType, listDocumentTypes } from '@dpq/classification';
import type { Tx } from '@dpq/db';
import { actorOf, cleanFolder, type Viewer } from '@dpq/documents';
import { pageOf } from '@dpq/http';
import { ApiError } from '@dpq/runtime';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const MAX_TYPES = 200;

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

export function auditChange(
  tx: Tx,
  admin: Viewer,
  setting: string,
  newValues: Record<string, unknown>,
): Promise<void> {
  return recordEvent(tx, {
    event: 'SETTINGS_CHANGED',
    actor: actorOf(admin),
    tenantId: admin.tenantId,
    facts: { settings: [setting] },
    note: { newValues },
  });
}

function assertOwnType(key: string): void {
  if (isBuiltInType(key))
    throw new ApiError('CONFLICT', `The type ${key} is built in and cannot be changed.`);
}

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
    hasFields: z.boolean().default(false).describe('Whether invoice fields are read from them.'),
  }),
  output: typeSchema,
  errors: ['CONFLICT'],
  handler: ({ caller, input, commit }) =>
    commit(async (tx) => {
      assertOwnType(input.key);
      const others = (await listDocumentTypes(tx)).filter((type) => !type.builtIn && type.key !== input.key);
      if (others.length >= MAX_TYPES)
        throw new ApiError('CONFLICT', `A tenant can have ${MAX_TYPES} types of its own.`);
      await tx
        .insertInto('documentTypes')
        .values({ ...input, tenantId: caller.tenantId })
        .onConflict((conflict) => conflict.columns(['tenantId', 'key']).doUpdateSet(input))
        .execute();
      await auditChange(tx, caller, 'documentTypes', input);
      return { ...input, builtIn: false };
    }),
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
  handler: ({ caller, input: { key }, commit }) =>
    commit(async (tx) => {
      assertOwnType(key);
      const deleted = await tx
        .deleteFrom('documentTypes')
        .where('key', '=', key)
        .returning('key')
        .executeTakeFirst();
      if (!deleted) throw new ApiError('NOT_FOUND', 'There is no such type of document.');
      await tx.deleteFrom('classificationRules').where('docType', '=', key).execute();
      await auditChange(tx, caller, 'documentTypes', { key, deleted: true });
    }),
});
