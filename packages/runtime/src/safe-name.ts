import { extname } from 'node:path';
import filenamify from 'filenamify';
import { truncate } from './text.ts';

/** Leaves room for a counter within the 255 bytes that file systems allow. */
const LONGEST_NAME_BYTES = 230;
const LONGEST_EXTENSION = 12;

/** A name that stays in its folder, is not hidden, and is harmless in a directory listing. */
export function safeName(fileName: string): string {
  // The library's own limit counts characters, while file systems count bytes.
  const name = filenamify(fileName.trim() || 'document', { replacement: '_', maxLength: Infinity }).replace(
    /^[.-]/,
    '_',
  );
  const extension = extname(name).length <= LONGEST_EXTENSION ? extname(name) : '';
  let stem = truncate(name.slice(0, name.length - extension.length), LONGEST_NAME_BYTES);
  while (Buffer.byteLength(stem + extension) > LONGEST_NAME_BYTES) stem = truncate(stem, stem.length - 1);
  return stem.toWellFormed() + extension;
}

/** `report.pdf`, then `report (2).pdf` and so on. */
export function numbered(name: string, count: number): string {
  const extension = extname(name);
  return count === 1 ? name : `${name.slice(0, name.length - extension.length)} (${count})${extension}`;
}
