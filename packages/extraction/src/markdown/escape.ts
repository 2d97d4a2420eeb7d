/** What starts a link, code, emphasis, HTML, an entity or a cell anywhere. An underscore within a word does not. */
const INLINE = /[\\`*[\]<|~]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
/** What makes a line a heading, a quotation, a list item, a rule or the underline of a heading. */
const BLOCK_MARK = /^(?:#(?=#*(?:\s|$))|>|[-+](?=\s|$)|[-=:](?=[-=:\s]*$))/;
const LIST_NUMBER = /^(\d{1,9})([.)](?:\s|$))/;

/** A text as one line that shows just that text, within a heading or a cell. */
export const escapeInline = (text: string): string =>
  text.replace(/\s+/g, ' ').trim().replace(INLINE, '\\$&');

/** The lines of a text, each of which shows just its text. Empty ones would end a block, and are left out. */
export function escapeLines(text: string): string[] {
  return text
    .split(/[\n\r]/)
    .map((line) => escapeInline(line).replace(BLOCK_MARK, '\\$&').replace(LIST_NUMBER, '$1\\$2'))
    .filter((line) => line !== '');
}

/** The fence is longer than any run of backticks in the code. */
export function fenced(code: string): string {
  const longest = code.matchAll(/`+/g).reduce((most, [run]) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}
