import type { Element } from '../elements.ts';

export const MAX_TITLE_LEVEL = 6;
/** Type that is lower than this share of another's height is a smaller size, and not an error of measurement. */
const SMALLER = 0.86;
const SECTION_NUMBER = /^\d{1,2}((?:\.\d{1,2})*)\.?\s/;

/** That of its tallest word, since a recognised word is only as high as its letters. */
function heightOf({ lines }: Element): number {
  const { words } = lines![0]!;
  const lettered = words.filter(({ text }) => /\p{L}{2}/u.test(text));
  return Math.max(...(lettered.length > 0 ? lettered : words).map(({ box }) => box[3] - box[1]));
}

/** 0 for "2", 1 for "2.3"; nothing for a title without a number. */
function depthOf({ text }: Element): number | undefined {
  const subsections = SECTION_NUMBER.exec(text)?.[1];
  return subsections === undefined ? undefined : subsections.split('.').length - 1;
}

/** The titles of one file, grouped by the size of their type from the largest down. */
function bySize(titles: readonly Element[]): Element[][] {
  const sizes: Element[][] = [];
  for (const title of titles.toSorted((a, b) => heightOf(b) - heightOf(a))) {
    const size = sizes.at(-1);
    if (size && heightOf(title) >= SMALLER * heightOf(size[0]!)) size.push(title);
    else sizes.push([title]);
  }
  return sizes;
}

function* levelsOf(titles: readonly Element[]): Generator<[Element, number]> {
  let level = 1;
  for (const size of bySize(titles)) {
    const depths = [...new Set(size.flatMap((title) => depthOf(title) ?? []))].sort((a, b) => a - b);
    for (const title of size) {
      yield [title, Math.min(MAX_TITLE_LEVEL, level + Math.max(0, depths.indexOf(depthOf(title) ?? -1)))];
    }
    level += Math.max(1, depths.length);
  }
}

/**
 * Gives a level to the titles of PDFs and pictures, which state none. Larger type ranks higher, and within one
 * size "2" ranks above "2.1". It takes a whole document, since no single page shows all the sizes.
 */
export function rankTitles(elements: readonly Element[]): Element[] {
  const unranked = elements.filter(({ type, level, lines }) => type === 'Title' && !level && lines?.length);
  const files = Map.groupBy(unranked, ({ part }) => part).values();
  const levels = new Map(files.flatMap(levelsOf));
  return elements.map((element) =>
    levels.has(element) ? { ...element, level: levels.get(element) } : element,
  );
}
