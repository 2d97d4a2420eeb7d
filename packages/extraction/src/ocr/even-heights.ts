import { median, type PlacedWord } from '../layout/rows.ts';

export const heightOf = (word: PlacedWord): number => word.bottom - word.top;
export const isAbout = (height: number, usual: number): boolean =>
  height > 0.65 * usual && height < 1.4 * usual;

/** A line without tall or hanging letters is lower than its neighbours, though its type is the same. */
export function evenOutHeights(lines: PlacedWord[][]): void {
  const usual = median(lines.flat().map(heightOf));
  for (const word of lines.flat()) {
    if (!isAbout(heightOf(word), usual)) continue;
    word.top += (heightOf(word) - usual) / 2;
    word.bottom = word.top + usual;
  }
}
