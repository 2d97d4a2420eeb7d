import type { Element } from '@dpq/extraction';
import { Random } from '../../../invoices/test/generated-pages/random.ts';
import { placed } from '../../../invoices/test/pages.ts';
import { drawValues } from './values.ts';
import type { Wording } from './wording.ts';

export interface Generated {
  elements: Element[];
  /** The values that it states, by key. */
  values: Record<string, string>;
}

function wrap(paragraph: string, width: number): string[] {
  return paragraph.match(new RegExp(String.raw`\S.{0,${width - 1}}(?= |$)`, 'g')) ?? [];
}

function inOneColumn(paragraphs: string[], width: number): string[] {
  return paragraphs.flatMap((paragraph) => {
    const cells = paragraph.split('\t');
    const cellWidth = cells.length > 2 ? 29 : 50;
    return cells.length > 1 ? cells.map((cell) => cell.padEnd(cellWidth)).join('') : wrap(paragraph, width);
  });
}

function inTwoColumns([title = '', ...paragraphs]: string[], width: number): string[] {
  const half = Math.ceil(paragraphs.length / 2);
  const column = (part: string[]): string[] => part.flatMap((each) => [...wrap(each, width), '']);
  const [left, right] = [column(paragraphs.slice(0, half)), column(paragraphs.slice(half))];
  const height = Math.max(left.length, right.length);
  return [
    title,
    '',
    ...Array.from({ length: height }, (_, row) => (left[row] ?? '').padEnd(width + 5) + (right[row] ?? '')),
  ];
}

const SLIPS: Record<string, string> = { i: 'l', l: 'i', e: 'c', n: 'm', a: 'o', t: 'f' };
const SLIP_RATE = 0.02;

/** One document in a wording. On a scan, letters of the wording are misread; the values are left as they are. */
export function generate(wording: Wording, seed: number, isScan = false): Generated {
  const random = new Random(seed);
  const drawn = drawValues(random, wording.language);
  const values: Generated['values'] = {};
  const fill = (key: string): string => {
    const [value, printed] = drawn[key]!;
    values[key] = value;
    return printed;
  };
  const paragraphs = wording.text
    .split('\n')
    .filter((line) => !line.startsWith('?') || random.chance(0.5))
    .map((line) =>
      line
        .replace(/^\?/, '')
        .replace(/\[(.*?)\]/g, (_, choices: string) => random.pick(choices.split('|')))
        .replace(/\{(\w+)\}|[ilenat]/g, (letter, key?: string) => {
          if (key) return fill(key);
          return isScan && random.chance(SLIP_RATE) ? SLIPS[letter]! : letter;
        })
        .replace(/ +/g, ' ')
        .replaceAll('..', '.'),
    );
  const lines = wording.hasColumns
    ? inTwoColumns(paragraphs, random.whole(42, 54))
    : inOneColumn(paragraphs, random.whole(65, 110));
  const elements = placed(lines.join('\n'));
  return {
    elements: isScan ? elements.map((element) => ({ ...element, confidence: 0.9 })) : elements,
    values,
  };
}
