import attachment from 'content-disposition';

/** `path` below a base URL, which may have a path of its own and may end in a slash. */
export const joinUrl = (base: string, path: string): string => base.replace(/\/+$/, '') + path;

/** The wait that a `Retry-After` asks for, as seconds (some servers send fractions) or as a date; else 0. */
export function retryAfterMs(header: string | null | undefined, now: number = Date.now()): number {
  const text = header ?? '';
  const waitMs = /^\d+(\.\d+)?$/.test(text) ? Number(text) * 1000 : Date.parse(text) - now;
  return waitMs > 0 ? waitMs : 0;
}

/** The header that makes a browser save a file under `fileName`. The fallback keeps it ASCII, as S3 demands. */
export function contentDisposition(fileName: string): string {
  return attachment(fileName.toWellFormed(), { fallback: fileName.replace(/[^ -~]|["\\]/gu, '_') });
}
