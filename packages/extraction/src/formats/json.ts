import { decodeText } from '../decoding/decode-text.ts';
import type { ParseFormat } from '../format.ts';
import { ValueLines } from './shared/value-lines.ts';

function endOfString(json: string, start: number): number {
  let at = start;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at;
}

function unescape(content: string): string {
  if (!content.includes('\\')) return content;
  try {
    return JSON.parse(`"${content}"`) as string;
  } catch {
    // An invalid escape, as in a Windows path typed by hand.
    return content;
  }
}

/**
 * Gives a line `key: value` for each value. It builds no tree, so depth costs nothing, long numbers keep their
 * digits, and JSON Lines or a file that was cut off is read like any other.
 */
export const parse: ParseFormat = (bytes, context) => {
  const json = decodeText(bytes);
  const lines = new ValueLines(context);
  const token = /[":,{}[\]]|[^":,{}[\]\s][^":,{}[\]\n]*/g;
  let line = '';
  for (let match = token.exec(json); match; match = token.exec(json)) {
    const [text] = match;
    if (text === '"') {
      const end = endOfString(json, token.lastIndex);
      line += unescape(json.slice(token.lastIndex, end));
      token.lastIndex = end + 1;
    } else if (text === ':') {
      line += ': ';
    } else if (',{}[]'.includes(text)) {
      lines.add(line.trim());
      line = '';
    } else {
      line += text;
    }
  }
  lines.add(line.trim());
  lines.flush();
};
