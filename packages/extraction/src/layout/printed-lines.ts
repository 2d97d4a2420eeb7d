import type { Box, Element, Line } from '../elements.ts';
import { enclose, tidyBox } from './boxes.ts';

const WITHIN_MARGINS: Box = [0.08, 0.05, 0.92, 0.95];
/** Characters. An outside engine gives a paragraph without its line ends. */
const LINE = /\S.{0,109}(?=\s|$)|\S+/g;
/** As a share of the page: a line of ordinary print. */
const LINE_HEIGHT = 0.02;

/** Sets a text evenly into a box, as a typewriter would. */
function spread(text: string, [left, top, right, bottom]: Box, maxHeight = Infinity): Line[] {
  const lines = text.match(LINE) ?? [];
  const across = (right - left) / lines.reduce((most, line) => Math.max(most, line.length), 0);
  const down = Math.min(maxHeight, (bottom - top) / lines.length);
  return lines.map((line, row) => {
    const words = [...line.matchAll(/\S+/g)].map(({ 0: word, index }) => {
      const [x, y] = [left + index * across, top + row * down];
      return { text: word, box: tidyBox([x, y, x + word.length * across, y + 0.85 * down]) };
    });
    return { box: enclose(words.map((word) => word.box)), words };
  });
}

/**
 * The lines of one page's elements, with a box for each word. Where a result has no such boxes, the words
 * are spread over their element, or over the page if the element has no box either.
 */
export function printedLines(elements: readonly Element[]): Line[] {
  const unplaced = elements.flatMap(({ box, text }) => (box ? [] : text)).join('\n');
  return [
    ...elements.flatMap(({ lines, box, text }) => lines ?? (box ? spread(text, box) : [])),
    ...spread(unplaced, WITHIN_MARGINS, LINE_HEIGHT),
  ];
}
