import type { Element } from '@dpq/extraction';

/** Elements from one end of a document until `characters` are spent. A longer one is cut to fit. */
function takeFrom(elements: readonly Element[], characters: number, end: 'start' | 'end'): Element[] {
  const taken: Element[] = [];
  let left = characters;
  for (let count = 0; count < elements.length && left > 0; count += 1) {
    const element = elements.at(end === 'start' ? count : -1 - count)!;
    const text = end === 'start' ? element.text.slice(0, left) : element.text.slice(-left);
    taken.push({ ...element, text });
    left -= text.length;
  }
  return end === 'start' ? taken : taken.reverse();
}

/** The first and the last characters of a document, which bounds the work on one of any length. */
export function excerpt(elements: readonly Element[], head: number, tail: number): readonly Element[] {
  const length = elements.reduce((total, element) => total + element.text.length, 0);
  if (length <= head + tail) return elements;
  return [...takeFrom(elements, head, 'start'), ...takeFrom(elements, tail, 'end')];
}

export function textOf(elements: readonly Element[]): string {
  return elements.map((element) => element.text).join('\n');
}
