import { type ListLevel, statedNumber } from '../shared/list-counter.ts';
import { attribute } from '../shared/markup.ts';
import { toLevel } from '../shared/paragraph-styles.ts';
import { newList, type Numbering, numberingOf, numeralsOf, type WordList } from '../shared/word-lists.ts';
import type { XmlParts } from '../shared/xml-package.ts';

export async function readNumbering(file: XmlParts, part: string | undefined): Promise<Numbering> {
  const definitions = new Map<string | undefined, WordList>();
  const lists = new Map<string | undefined, WordList>();
  /** A definition may only name a list style, whose levels another definition holds. */
  const [styleDefinitions, styleNames] = [
    new Map<string | undefined, WordList>(),
    new Map<WordList | undefined, string | undefined>(),
  ];
  let list = newList();
  let level: ListLevel = {};
  let depth = 1;
  function follow(definition: WordList | undefined): void {
    const linked = styleNames.has(definition) ? styleDefinitions.get(styleNames.get(definition)) : undefined;
    Object.assign(list, newList(linked ?? definition));
  }
  if (part) {
    await file.scan(part, {
      // Each second name is that of Word 2003.
      open(name, attributes) {
        const value = attribute(attributes, 'val');
        const idOf = (own: string, older: string) =>
          attribute(attributes, own) ?? attribute(attributes, older);
        if (name === 'lvl' || name === 'lvlOverride')
          depth = toLevel(Number(attribute(attributes, 'ilvl')) + 1);
        if (name === 'abstractNum' || name === 'listDef')
          definitions.set(idOf('abstractNumId', 'listDefId'), (list = newList()));
        else if (name === 'num' || name === 'list') lists.set(idOf('numId', 'ilfo'), (list = newList()));
        else if (name === 'abstractNumId' || name === 'ilst') follow(definitions.get(value));
        else if (name === 'numStyleLink' || name === 'listStyleLink') styleNames.set(list, value);
        else if (name === 'styleLink') styleDefinitions.set(value, list);
        else if (name === 'lvl') list.levels[depth - 1] = level = { numerals: '1' };
        else if (name === 'start') level.start = statedNumber(value);
        else if (name === 'numFmt' || name === 'nfc') level.numerals = numeralsOf(value);
        else if (name === 'isLgl') level.isLegal = !['0', 'false', 'off'].includes(value ?? '');
        else if (name === 'lvlText') level.pattern = value;
        else if (name === 'startOverride') list.restarts.set(depth, statedNumber(value));
      },
    });
  }
  return numberingOf(lists);
}
