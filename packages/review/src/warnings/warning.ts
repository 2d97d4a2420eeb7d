import { z } from 'zod';

export const warningSchema = z
  .object({
    code: z.enum(['NEW_IBAN', 'UNUSUAL_AMOUNT', 'DUPLICATE', 'SUMS_DIFFER', 'STACK']),
    field: z
      .string()
      .nullable()
      .describe('The field to look at, or `lines`. Null if it is about the whole file.'),
    expected: z
      .string()
      .nullable()
      .describe(
        "The sender's known IBAN, its usual total, or what the sums come to. Null if it stands only in documents that you may not read.",
      ),
    documents: z
      .array(z.object({ documentId: z.uuid(), fileName: z.string(), title: z.string() }))
      .describe('Up to five of those that it was compared with, as far as you may read them.'),
  })
  .meta({ id: 'Warning' });

export type Warning = z.output<typeof warningSchema>;
