import type { BlankMembers } from './container.ts';

/** The bodies in Base64, those of forwarded mails included. Each lasts to a boundary or the next mail. */
function* base64Bodies(source: string): Generator<[start: number, end: number]> {
  const pattern = {
    header: /^content-transfer-encoding:\s*base64/gim,
    start: /\n\r?\n/g,
    end: /\n(?:--|From )|$/g,
  };
  let at = 0;
  function advance(to: RegExp): RegExpExecArray | null {
    to.lastIndex = at;
    const match = to.exec(source);
    at = to.lastIndex;
    return match;
  }
  while (advance(pattern.header) && advance(pattern.start)) yield [at, advance(pattern.end)!.index];
}

export const blankMailAttachments: BlankMembers = async (bytes, visitor) => {
  const source = bytes.toString('latin1');
  let copy: Buffer | undefined;
  for (const [start, end] of base64Bodies(source)) {
    const body = source.slice(start, end);
    // Mail programs disagree on what stray characters mean, and on what follows the padding.
    if (/[^\sA-Za-z\d+/=]|=\s*[^\s=]/.test(body)) continue;
    const file = Buffer.from(body, 'base64');
    visitor.budget.spend('unpackedBytes', file.length);
    if (!(await visitor.visit(file))) continue;
    copy ??= Buffer.from(bytes);
    for (let at = start; at < end; at++) if (copy[at]! > 0x20) copy[at] = 'A'.charCodeAt(0);
  }
  return copy;
};
