/**
 * The form that one landlord or insurer fills in. In its text, `{key}` is a value, `[a|b]` differs between its
 * documents, a line that starts with `?` is in only some of them, and a tab separates the cells of a table.
 */
export interface Wording {
  name: string;
  kind: 'lease' | 'policy';
  language: 'de' | 'en-GB' | 'en-US';
  text: string;
  /** The paragraphs after the title are set in two columns. */
  hasColumns?: boolean;
}
