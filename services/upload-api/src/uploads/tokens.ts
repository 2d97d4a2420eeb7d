import { createUploadToken } from '@dpq/accounts';
import { assertVisibilityAllowed, folderWithinLimit, uploadOptionsSchema } from '@dpq/documents';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const { folder, tags, visibility, externalId, metadata, originManagerId } = uploadOptionsSchema.shape;

export const createToken = defineOperation({
  id: 'createUploadToken',
  method: 'POST',
  path: '/upload-tokens',
  summary: 'Make a short-lived token with which a browser can upload as you, and do nothing else',
  description:
    'Its uploads go to `folder` or below it. The other values given here overrule what an upload says. ' +
    'It ends with the key that made it, and `DELETE /api-keys/{id}` revokes it.',
  tag: 'Uploads',
  permission: 'member',
  input: z.strictObject({
    expiresInSeconds: z.int().min(1).max(3600).default(900),
    folder,
    tags,
    visibility,
    externalId,
    metadata,
    originManagerId,
  }),
  output: z
    .object({
      id: z.uuid(),
      token: z.string().describe('Send it as `Authorization: Bearer`. It is shown only this once.'),
      expiresAt: z.date(),
      folder: z.string().nullable(),
    })
    .meta({ id: 'UploadToken' }),
  status: 201,
  handler({ caller, input: { expiresInSeconds, folder, ...options }, commit }) {
    assertVisibilityAllowed(options.visibility, caller);
    const limit = folderWithinLimit(caller, folder) ?? null;
    return commit((tx) =>
      createUploadToken(tx, caller, { seconds: expiresInSeconds, folder: limit, options }),
    );
  },
});
