/** A check box or a drop-down of Word's forms, which stores its state and no text. */
export interface FormField {
  kind?: 'checkBox' | 'dropDown' | undefined;
  /** For a check box 0 or 1, and for a drop-down the position of its entry. */
  result?: number | undefined;
  initial?: number | undefined;
  entries: string[];
}

/** The kinds by their numbers in DOC and RTF. The first is a text field, whose text follows it. */
export const FIELD_KINDS = [undefined, 'checkBox', 'dropDown'] as const;
/** What DOC and RTF store as the result of a field that nobody has changed. */
export const UNCHANGED_RESULT = 25;

/** What the field shows. */
export function textOfField({ kind, result, initial = 0, entries }: FormField): string {
  if (kind === 'dropDown') return entries[result ?? initial] ?? '';
  if (kind === 'checkBox') return (result ?? initial) ? '☒' : '☐';
  return '';
}

/** The boxes and ticks that people insert as symbols, by font and code. */
const BOXES: Record<string, Partial<Record<number, string>>> = {
  wingdings: {
    0x6f: '☐',
    0x71: '☐',
    0x72: '☐',
    0xa8: '☐',
    0x78: '☒',
    0xfd: '☒',
    0xfe: '☑',
    0xfb: '✗',
    0xfc: '✓',
  },
  'wingdings 2': { 0xa3: '☐', 0x52: '☑', 0x53: '☒', 0x54: '☒', 0x4f: '✗', 0x50: '✓' },
};

/** The text of an inserted symbol. Those of symbol fonts mean nothing outside their font. */
export function textOfSymbol(font: string, code: number): string {
  const name = font.toLowerCase();
  if (Object.hasOwn(BOXES, name)) return BOXES[name]![code & 0xff] ?? '';
  return code >= 0x100 && code < 0xd800 ? String.fromCharCode(code) : '';
}
