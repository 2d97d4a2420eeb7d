import { rtfTokens } from './tokens.ts';

/** The bytes that follow each of these words, in hexadecimal or as they are, to the end of its group. */
export function dataGroups(bytes: Buffer, words: ReadonlySet<string>): Buffer[] {
  const found: Buffer[] = [];
  let open: { depth: number; hex: string } | undefined;
  for (const token of rtfTokens(bytes.toString('latin1'))) {
    if (token.kind === 'word' && words.has(token.word)) open = { depth: 0, hex: '' };
    else if (!open) continue;
    else if (token.kind === 'open') open.depth += 1;
    else if (token.kind === 'bytes' && open.depth === 0) open.hex += token.bytes.replace(/\s/g, '');
    else if (token.kind === 'binary') open.hex += Buffer.from(token.bytes, 'latin1').toString('hex');
    else if (token.kind === 'close' && open.depth-- === 0) {
      found.push(Buffer.from(open.hex, 'hex'));
      open = undefined;
    }
  }
  return found;
}
