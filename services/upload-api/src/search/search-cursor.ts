import { decodeCursor, encodeCursor } from '@dpq/db';
import { ApiError } from '@dpq/runtime';
import type { SearchCursor } from '@dpq/search';
import { z } from 'zod';

const count = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);
const instant = z.iso.datetime().refine((text) => !text.startsWith('0000'));
const cursorSchema = z.union([z.tuple([count]), z.tuple([count, count, instant, z.guid()])]);

export function encodeSearchCursor({ offset, resume }: SearchCursor): string {
  const older = resume ? [resume.spelling, resume.before.createdAt, resume.before.id] : [];
  return encodeCursor([[offset, ...older].join(' ')]);
}

export function decodeSearchCursor(cursor: string | undefined): SearchCursor {
  if (!cursor) return { offset: 0 };
  const { data } = cursorSchema.safeParse(decodeCursor(cursor, 1)[0]!.split(' '));
  if (!data) throw new ApiError('INVALID_CURSOR', 'The cursor is not one that this list gave out.');
  if (data.length === 1) return { offset: data[0] };
  const [offset, spelling, createdAt, id] = data;
  return { offset, resume: { spelling, before: { createdAt, id } } };
}
