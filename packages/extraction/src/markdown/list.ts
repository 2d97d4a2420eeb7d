import type { Element } from '../elements.ts';
import { escapeLines } from './escape.ts';

const BULLET = /^[•◦▪▫●○■□‣⁃·*–\-\uF0A7\uF0B7]\s+(?=\S)/u;
const NUMBER = /^([1-9]\d{0,8}|0)([.)])\s+(?=\S)/;
/** As a share of the page. An item that starts this much further right is nested, and beyond it in another column. */
const INDENT = { least: 0.012, most: 0.15 };

/** The latest item at one depth. */
interface OpenItem {
  /** Its level, or where it starts on the page. */
  position: number;
  marker: string;
}

/** An item's number is part of its text. So is its bullet, except in a format that states the levels of lists. */
function splitMarker({ text, level }: Element): { marker: string; rest: string } {
  const numbered = NUMBER.exec(text);
  if (numbered) return { marker: `${numbered[1]}${numbered[2]}`, rest: text.slice(numbered[0].length) };
  return { marker: '-', rest: level === undefined ? text.replace(BULLET, '') : text };
}

/** Writes the items of a list, one after the other. */
export class List {
  readonly #open: OpenItem[] = [];

  /** Gives the item with the line ends that go before it. */
  add(item: Element): string {
    const sibling = this.#closeDownTo(item);
    const indent = ' '.repeat(this.#open.reduce((sum, { marker }) => sum + marker.length + 1, 0));
    let { marker, rest } = splitMarker(item);
    // Markdown counts on from a list's first number, so a number that is out of turn has to stay text.
    const [number, before] = [Number.parseInt(marker), Number.parseInt(sibling?.marker ?? '')];
    if (number >= 0 && before >= 0 && number !== before + 1) [marker, rest] = ['-', `${marker} ${rest}`];
    // Only a list that starts with a bullet or with 1 may follow a line of text directly.
    const isFirst = !sibling && this.#open.length === 0;
    const needsGap = isFirst || (marker !== '-' && number !== 1 && sibling?.marker.at(-1) !== marker.at(-1));
    this.#open.push({ position: item.level ?? item.box?.[0] ?? 0, marker });
    const lines = escapeLines(rest).join(`\n${indent}${' '.repeat(marker.length + 1)}`);
    return `${needsGap ? '\n\n' : '\n'}${indent}${marker} ${lines}`;
  }

  /** Ends the items that this one is not nested in, and gives the last of them. */
  #closeDownTo({ level, box }: Element): OpenItem | undefined {
    const isInside = ({ position }: OpenItem) => {
      const indent = (level ?? box?.[0] ?? 0) - position;
      return indent >= INDENT.least && (level !== undefined || indent <= INDENT.most);
    };
    return this.#open.splice(this.#open.findLastIndex(isInside) + 1)[0];
  }
}
