import { ListCounter, type ListLevel, statedNumber } from '../shared/list-counter.ts';
import { attribute } from '../shared/markup.ts';
import { toLevel } from '../shared/paragraph-styles.ts';
import type { XmlPackage } from '../shared/xml-package.ts';

/** Any other format counts in digits. */
const NUMERALS = new Map([
  ['bullet', undefined],
  ['none', undefined],
  ['decimalZero', '01'],
  ['lowerLetter', 'a'],
  ['upperLetter', 'A'],
  ['lowerRoman', 'i'],
  ['upperRoman', 'I'],
]);

/** Counts a paragraph of a list, and gives its label. */
export type Numbering = (listId: string, level: number) => string | undefined;

interface Definition {
  levels: (ListLevel | undefined)[];
  /** The lists of one definition count on from each other. */
  counter: ListCounter;
}

interface List extends Definition {
  /** By level, the number with which this list starts again. */
  restarts: Map<number, number | undefined>;
}

export async function readNumbering(file: XmlPackage, part: string | undefined): Promise<Numbering> {
  const definitions = new Map<string | undefined, Definition>();
  const lists = new Map<string | undefined, List>();
  const newList = (): List => ({ levels: [], counter: new ListCounter(), restarts: new Map() });
  let list = newList();
  let level: ListLevel = {};
  let depth = 1;
  if (part) {
    await file.scan(part, {
      open(name, attributes) {
        const value = attribute(attributes, 'val');
        if (name === 'lvl' || name === 'lvlOverride')
          depth = toLevel(Number(attribute(attributes, 'ilvl')) + 1);
        if (name === 'abstractNum')
          definitions.set(attribute(attributes, 'abstractNumId'), (list = newList()));
        else if (name === 'num') lists.set(attribute(attributes, 'numId'), (list = newList()));
        else if (name === 'abstractNumId') {
          const { levels, counter } = definitions.get(value) ?? newList();
          Object.assign(list, { levels: [...levels], counter });
        } else if (name === 'lvl') list.levels[depth - 1] = level = { numerals: '1' };
        else if (name === 'start') level.start = statedNumber(value);
        else if (name === 'numFmt')
          level.numerals = NUMERALS.has(value ?? '') ? NUMERALS.get(value ?? '') : '1';
        else if (name === 'lvlText') level.pattern = value;
        else if (name === 'startOverride') list.restarts.set(depth, statedNumber(value));
      },
    });
  }
  return (listId, itemLevel) => {
    const found = lists.get(listId);
    const restart = found?.restarts.get(itemLevel);
    found?.restarts.delete(itemLevel);
    return found?.counter.next(found.levels, itemLevel, restart);
  };
}
