const MARK = '/Encrypt';

export const mayBeEncrypted = (pdf: Buffer): boolean => pdf.includes(MARK);

/**
 * The same bytes without the key that marks a PDF as encrypted. A decrypted copy lacks the objects that no page
 * uses, and ClamAV reports only one finding, so this copy is scanned too: it cannot be reported as encrypted.
 */
export function unmarked(pdf: Buffer): Buffer {
  const copy = Buffer.from(pdf);
  for (let at = copy.indexOf(MARK); at >= 0; at = copy.indexOf(MARK, at)) copy.write('X', at + 1);
  return copy;
}
