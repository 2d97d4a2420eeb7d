import { cut, type Word } from './words.ts';

const CONNECTOR = /^(?:[-‐‑–_./:@'’+&]?|[-‐]\s*\n\s*)$/;

function belongTogether(source: string, left: Word, right: Word): boolean {
  const gap = source.slice(left.end, right.start);
  // OCR and line wrapping put white space into scripts that have none.
  if (left.kind === 'sign' || right.kind === 'sign') return left.kind === right.kind && gap.trim() === '';
  if (gap === ',') return left.kind === 'digits' && right.kind === 'digits';
  return gap !== ' ' && CONNECTOR.test(gap);
}

/** Gathers the words that are written as one: `RE-2024-0042`, `E-Mail`, `1.234,50`, a run of signs. */
export function groupWords(source: string, words: Word[]): Word[][] {
  const groups: Word[][] = [];
  words.forEach((word, index) => {
    if (index > 0 && belongTogether(source, words[index - 1]!, word)) groups.at(-1)!.push(word);
    else groups.push([word]);
  });
  return groups;
}

/** Words as one, without what connects them. A decimal point stays, or `12,50` would be `1250`. */
export function joinWords(source: string, words: Word[]): Word {
  const first = words[0]!;
  const last = words.at(-1)!;
  if (first === last) return first;
  const sameKind = words.every((word) => word.kind === first.kind);
  const mark = source[last.start - 1]!;
  // A mark that comes twice only separates, as in the phone number 01.23.45.67.89.
  const isRepeated = words.length > 2 && source[words.at(-2)!.start - 1] === mark;
  const isDecimal =
    sameKind && first.kind === 'digits' && last.text.length <= 2 && '.,'.includes(mark) && !isRepeated;
  const leading = words.slice(0, -1).map((word) => word.text);
  return {
    text: cut(leading.join('') + (isDecimal ? '.' : '') + last.text),
    start: first.start,
    end: last.end,
    kind: sameKind ? first.kind : 'digits',
    umlaut: words.some((word) => word.umlaut),
  };
}
