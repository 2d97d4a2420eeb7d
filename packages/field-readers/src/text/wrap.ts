import type { Element } from '@dpq/extraction';

const LONG_LINE = /^[^\t\n]{151,}$/gm;
const LINE = /\S.{0,149}(?= |$)|\S+/g;

/**
 * A format without pages gives each paragraph as one line, of which a row would hold only the first words. The
 * same elements are returned if none has such a line, so that what was prepared for them is used again.
 */
export function withWrappedLines(elements: readonly Element[]): readonly Element[] {
  const wrapped = elements.map((element) => {
    if (element.lines) return element;
    const text = element.text.replace(LONG_LINE, (line) => line.match(LINE)?.join('\n') ?? '');
    return text === element.text ? element : { ...element, text };
  });
  return wrapped.every((element, index) => element === elements[index]) ? elements : wrapped;
}
