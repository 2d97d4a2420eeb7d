import { ListCounter, type ListLevel } from './list-counter.ts';

/** Counts a paragraph of a list, and gives its label. */
export type Numbering = (listId: string, level: number) => string | undefined;

/** A list in any of Word's formats. */
export interface WordList {
  levels: (ListLevel | undefined)[];
  /** The lists of one definition share it, so they count on from each other. */
  counter: ListCounter;
  /** By level, the number with which this list starts again. */
  restarts: Map<number, number | undefined>;
}

/** Word's number formats by their names and by the codes of its older formats. Any other counts in digits. */
const FORMATS: [name: string, code: number, numerals: string | undefined][] = [
  ['upperRoman', 1, 'I'],
  ['lowerRoman', 2, 'i'],
  ['upperLetter', 3, 'A'],
  ['lowerLetter', 4, 'a'],
  ['decimalZero', 22, '01'],
  ['bullet', 23, undefined],
  ['none', 255, undefined],
];

export function numeralsOf(format: string | number | undefined): string | undefined {
  const known = FORMATS.find(([name, code]) => name === format || code === Number(format));
  return known ? known[2] : '1';
}

export const newList = (definition?: WordList): WordList => ({
  levels: [...(definition?.levels ?? [])],
  counter: definition?.counter ?? new ListCounter(),
  restarts: new Map(),
});

export function numberingOf(lists: Map<string | undefined, WordList>): Numbering {
  return (listId, level) => {
    const list = lists.get(listId);
    const restart = list?.restarts.get(level);
    list?.restarts.delete(level);
    return list?.counter.next(list.levels, level, restart);
  };
}
