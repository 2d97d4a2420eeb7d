import type { RecognizedLine } from './recognize-lines.ts';

/** In thicknesses of the line. A shorter one may be a logo or a barcode. */
const MIN_LENGTH = 6;
/** For each thickness of a line's length. Latin print has about two characters, and Chinese more than one. */
const MIN_CHARACTERS = 0.6;

const lengthOf = ({ strip }: RecognizedLine) => strip.length / strip.thickness;
const totalLength = (lines: readonly RecognizedLine[]) =>
  lines.reduce((sum, line) => sum + lengthOf(line), 0);

function isUnread(line: RecognizedLine): boolean {
  const characters = line.words.reduce((sum, { text }) => sum + text.length, 0);
  return lengthOf(line) >= MIN_LENGTH && characters < MIN_CHARACTERS * lengthOf(line);
}

/**
 * The share of a page's lines, by length, that gave hardly any characters. The model passes over letters of a
 * script that it does not know and is sure of the digits between them, so its confidence does not show the loss.
 */
export function unreadShareOf(lines: readonly RecognizedLine[]): number {
  return lines.length === 0 ? 0 : totalLength(lines.filter(isUnread)) / totalLength(lines);
}
