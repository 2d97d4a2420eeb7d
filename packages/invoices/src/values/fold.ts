const LOOKALIKES: Record<string, string> = {
  '’': "'",
  '‘': "'",
  '−': '-',
  '–': '-',
  '—': '-',
  '‐': '-',
  '‑': '-',
  º: '°',
  '：': ':',
  '（': '(',
  '）': ')',
  '，': ',',
  '％': '%',
};

function foldCharacter(character: string): string {
  if (/\s/.test(character)) return ' ';
  return LOOKALIKES[character] ?? character.toLowerCase().normalize('NFD').charAt(0);
}

/** Lower case without accents. The length stays the same, so an offset holds for the original too. */
export function fold(text: string): string {
  return text.replace(/[\u0080-\uffff]/g, foldCharacter).toLowerCase();
}

/** Only the letters and digits, so that `RE-2025/7` and `re 2025 7` compare as equal. */
export function comparable(text: string): string {
  return fold(text.normalize('NFC')).replace(/[^\p{L}\p{N}]/gu, '');
}

/** A value that was found in a text, between two offsets. */
export interface Found<Value = string> {
  value: Value;
  start: number;
  end: number;
}

export function foundAt<Value>(match: RegExpExecArray, value: Value): Found<Value> {
  return { value, start: match.index, end: match.index + match[0].length };
}

export function overlap(a: Found<unknown>, b: Found<unknown>): boolean {
  return a.start < b.end && b.start < a.end;
}

/** How many characters must be changed, added or dropped to turn one text into another. */
export function editDistance(a: string, b: string): number {
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let row = 1; row <= a.length; row += 1) {
    const current = [row];
    for (let column = 1; column <= b.length; column += 1) {
      const change = previous[column - 1]! + (a[row - 1] === b[column - 1] ? 0 : 1);
      current.push(Math.min(change, previous[column]! + 1, current[column - 1]! + 1));
    }
    previous = current;
  }
  return previous[b.length]!;
}

/** From 0 for texts that share nothing to 1 for equal ones. */
export function similarity(a: string, b: string): number {
  return a === b ? 1 : 1 - editDistance(a, b) / Math.max(a.length, b.length);
}
