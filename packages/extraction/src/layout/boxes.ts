import type { Box, Element, Turn } from '../elements.ts';

export function enclose(boxes: readonly Box[]): Box {
  const all: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [left, top, right, bottom] of boxes) {
    all[0] = Math.min(all[0], left);
    all[1] = Math.min(all[1], top);
    all[2] = Math.max(all[2], right);
    all[3] = Math.max(all[3], bottom);
  }
  return all;
}

const fraction = (value: number) => Math.round(Math.min(1, Math.max(0, value || 0)) * 1e4) / 1e4;

/** Within the page, and to four places. */
export function tidyBox([left, top, right, bottom]: Box): Box {
  return [fraction(left), fraction(top), fraction(right), fraction(bottom)];
}

/** Where a box lies once its page has been turned clockwise. */
export function turnBox(box: Box, turn: Turn): Box {
  const [left, top, right, bottom] = box;
  if (turn === 90) return [1 - bottom, left, 1 - top, right];
  if (turn === 180) return [1 - right, 1 - bottom, 1 - left, 1 - top];
  if (turn === 270) return [top, 1 - right, bottom, 1 - left];
  return box;
}

export function turnElement(element: Element, turn: Turn): Element {
  if (turn === 0 || !element.box) return element;
  const turned = (box: Box) => tidyBox(turnBox(box, turn));
  const lines = element.lines?.map((line) => ({
    box: turned(line.box),
    words: line.words.map((word) => ({ ...word, box: turned(word.box) })),
  }));
  const cells = element.cells?.map((cell) => ({ ...cell, box: turned(cell.box) }));
  return { ...element, box: turned(element.box), ...(lines && { lines }), ...(cells && { cells }) };
}

/** The quarter turn nearest to an angle in degrees. */
export function nearestTurn(degrees: number): Turn {
  return ((((Math.round(degrees / 90) % 4) + 4) % 4) * 90) as Turn;
}

/** The box that encloses another once its corners have been moved. */
export function mapBox(
  [left, top, right, bottom]: Box,
  map: (x: number, y: number) => [number, number],
): Box {
  const corners = [left, right].flatMap((x) => [map(x, top), map(x, bottom)]);
  return tidyBox(enclose(corners.map(([x, y]) => [x, y, x, y])));
}
