import { KEY_SCOPES } from '@dpq/accounts';
import { cleanFolder } from '@dpq/documents';
import { z } from 'zod';

/** What a member's key can be limited to. */
export const keyLimitsSchema = z
  .object({
    scopes: z
      .array(z.enum(KEY_SCOPES))
      .min(1)
      .overwrite((given) => KEY_SCOPES.filter((scope) => given.includes(scope)))
      .describe('`admin` covers the others. Without scopes, a key may do all that its maker may.'),
    folder: z
      .string()
      .max(1000)
      .transform(cleanFolder)
      .pipe(z.string('must name a folder'))
      .describe('The key reaches only the documents in this folder and below it. It cannot have `admin`.'),
  })
  .partial();
