const LOOKALIKES: Record<string, string> = {
  '’': "'",
  '‘': "'",
  '−': '-',
  '–': '-',
  '—': '-',
  '‐': '-',
  '‑': '-',
  º: '°',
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
