const BROKEN_WORD = /(?<!\S)(\S*\p{L})[-\u00AD\u2010]\n(\p{Ll}+)(\S*)[ ]?/gu;
/** "Ein- und Ausgang", "pre- and post-war": the hyphen stands for a part that is left out. */
const CONJUNCTIONS = new Set(['und', 'oder', 'bzw', 'sowie', 'and', 'or']);
const UNSPACED = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\u3001-\u303F\uFF01-\uFF60]`;
const BREAK_IN_UNSPACED_TEXT = new RegExp(`(?<=${UNSPACED})\\s(?=${UNSPACED})`, 'gu');

/** Chinese and Japanese are written without spaces. */
export const needsSpace = (word: string, next: string): boolean =>
  `${word} ${next}`.search(BREAK_IN_UNSPACED_TEXT) === -1;

/** The text of a paragraph, with the words mended that the ends of its lines have broken. */
export function joinLines(lines: readonly string[]): string {
  const text = lines.join('\n').replace(BREAK_IN_UNSPACED_TEXT, (space) => (space === '\t' ? space : ''));
  if (!/[-\u00AD\u2010]\n/.test(text)) return text;
  return text.replace(BROKEN_WORD, (whole, start: string, end: string, rest: string) => {
    if (CONJUNCTIONS.has(end)) return whole;
    const isCompound = start.length === 1 || start.includes('-') || rest.startsWith('-');
    return `${start}${isCompound ? '-' : ''}${end}${rest}${whole.endsWith(' ') ? '\n' : ''}`;
  });
}
