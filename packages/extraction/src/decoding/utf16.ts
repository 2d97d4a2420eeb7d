/**
 * Use this and not `toString('utf16le')` on a user's bytes. Node 24 writes past the end of its memory when it is
 * given an odd number of them at an odd address, so a half character at the end is left out.
 */
export function decodeUtf16(bytes: Buffer): string {
  return bytes.toString('utf16le', 0, bytes.length - (bytes.length % 2));
}
