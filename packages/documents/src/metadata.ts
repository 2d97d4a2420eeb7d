import { policyOf, type UnderPolicy } from '@dpq/db';
import { ApiError, cleanText } from '@dpq/runtime';
import { z } from 'zod';

const MAX_NAME_LENGTH = 255;
const CONTROL_CHARACTERS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** The last part of a path, without the control characters that could hide or reorder part of it. */
export function cleanFileName(given: string): string {
  const name = given.split(/[/\\]/).at(-1)!.replace(CONTROL_CHARACTERS, '').trim();
  if (name.length <= MAX_NAME_LENGTH) return /^\.*$/.test(name) ? 'unnamed' : cleanText(name);
  const extension = /\.\w{1,10}$/.exec(name)?.[0] ?? '';
  return cleanText(name, MAX_NAME_LENGTH - extension.length) + extension;
}

/** A folder as `a/b/c`, or null for the top. */
export function cleanFolder(given: string | null): string | null {
  const parts = cleanText(given ?? '')
    .replace(CONTROL_CHARACTERS, '')
    .split(/[/\\]/)
    .map((part) => part.trim());
  return parts.filter((part) => !/^\.{0,2}$/.test(part)).join('/') || null;
}

const tagList = z.array(z.string().trim().min(1).max(100)).max(50);

/** A list, or, as in a query string, comma-separated text. */
export const tagsSchema = z
  .union([z.array(z.string()), z.string().transform((text) => text.split(',').filter((tag) => tag.trim()))])
  .pipe(tagList)
  .transform((tags) => [...new Set(tags)]);

/** A day that PostgreSQL accepts, which the year 0 is not. */
export const daySchema = z.iso
  .date()
  .refine((day) => !day.startsWith('0000'), 'must be in the year 1 or later');

/** What can be set at upload and edited later. */
export const metadataSchema = z
  .object({
    title: z.string().trim().min(1).max(500),
    folder: z.string().max(1000).nullable().transform(cleanFolder),
    tags: tagsSchema,
    visibility: z.enum(['private', 'tenant']),
    documentDate: daySchema.nullable(),
  })
  .partial();

export function assertVisibilityAllowed(visibility: string | undefined, subject: UnderPolicy): void {
  if (!policyOf(subject).allowsTenantVisibility && visibility === 'tenant') {
    throw new ApiError(
      'VALIDATION_FAILED',
      'visibility: a custodial document is shared only through grants.',
    );
  }
}
