import { customIssue, NOT_VALID } from '@dpq/runtime';
import { z } from 'zod';

/** Small enough to fit a URL or a header in any encoding, so that every way of uploading can carry it. */
export const MAX_METADATA_BYTES = 4096;
const MAX_METADATA_DEPTH = 8;

/** It is the caller's, so it is kept and compared exactly as it was sent. */
export const externalIdSchema = z
  .string()
  .min(1)
  .max(255)
  // eslint-disable-next-line no-restricted-syntax -- Nobody types this in the apps.
  .regex(/^\P{Cc}*$/u, 'must not contain control characters');

/** What would keep a value from coming back as it was sent. */
function flawOf(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed()))
    return 'must not contain NUL characters or lone surrogates';
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return 'holds a number that is too large to be kept exactly; send it as a string';
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth >= MAX_METADATA_DEPTH) return `must not be nested more than ${MAX_METADATA_DEPTH} deep`;
  if (Object.hasOwn(value, '__proto__')) return 'must not have a field named __proto__';
  return Object.entries(value)
    .flat()
    .map((part) => flawOf(part, depth + 1))
    .find(Boolean);
}

/** A URL, a form and `Upload-Metadata` can carry an object only as JSON text. */
function fromJsonText(given: unknown, context: z.RefinementCtx): unknown {
  let value = given;
  try {
    if (typeof given === 'string') value = JSON.parse(given);
  } catch {
    context.addIssue(customIssue({ message: 'must be a JSON object', ...NOT_VALID }));
  }
  const message = flawOf(value);
  if (message) context.addIssue(customIssue({ message, ...NOT_VALID }));
  return value;
}

const anyObject = z.record(z.string(), z.unknown());
const objectOrJsonText = z.union([anyObject, z.string()]).transform(fromJsonText);

const callerMetadataSchema = objectOrJsonText
  .pipe(anyObject)
  .refine((metadata) => Buffer.byteLength(JSON.stringify(metadata)) <= MAX_METADATA_BYTES, {
    message: `must be at most ${MAX_METADATA_BYTES} bytes as JSON`,
    params: NOT_VALID,
  });

export const metadataFilterSchema = objectOrJsonText
  .pipe(
    z.record(
      z.string(),
      z.union([z.string(), z.number(), z.boolean()], 'must be one value; name a nested one as in user.id'),
    ),
  )
  .refine((values) => Object.keys(values).length <= 10, {
    message: 'must name at most 10 values',
    params: { reason: 'too_many', params: { limit: 10 } },
  });

/** What a program keeps on a document for its own use. DPQ reads nothing into it. */
export const callerDataSchema = z
  .object({
    externalId: externalIdSchema.describe('Your own id for the document, unique in the tenant.'),
    metadata: callerMetadataSchema.describe(
      `Your own JSON object, of at most ${MAX_METADATA_BYTES} bytes. It may be given as JSON text.`,
    ),
  })
  .partial();

export type CallerData = z.output<typeof callerDataSchema>;
