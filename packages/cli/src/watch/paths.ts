/**
 * A path with one character for each of its bytes. Old scanners write names that are not UTF-8, and a file could
 * be neither read nor moved under a name in which those bytes had been replaced.
 */
export type RawPath = string;

export const rawPath = (text: string): RawPath => Buffer.from(text).toString('latin1');
export const bytesOf = (path: RawPath): Buffer => Buffer.from(path, 'latin1');
export const textOf = (path: RawPath): string => bytesOf(path).toString();

export const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';
