import { joinWords } from './groups.ts';
import type { Word } from './words.ts';

/** A space, a bracket or dash with spaces around it, or both. A tab or a new line parts the cells of a table. */
const GAP = /^[ \u00a0\u2007\u2009\u202f]?[()/–-]?[ \u00a0\u2007\u2009\u202f]?$/;
const FEW_CAPITALS = /^[A-Z]{1,3}$/;
const MIN_DIGITS = 4;
export const MAX_BLOCKS = 8;

/** A number that is written in several blocks. */
export interface SpacedNumber {
  /** The index of the group that holds the first block. Each further block is the next group. */
  firstGroup: number;
  blocks: Word[][];
}

function mayBeInNumber(source: string, word: Word): boolean {
  if (word.kind === 'digits') return true;
  return word.text.length <= 3 && FEW_CAPITALS.test(source.slice(word.start, word.end));
}

const endsInCents = (source: string, block: Word[]): boolean => joinWords(source, block).text.includes('.');

/** Finds `DE 136 695 976`, `(030) 555 01-234` and `12 480,50`, together with any numbers that stand beside them. */
export function findSpacedNumbers(source: string, groups: Word[][]): SpacedNumber[] {
  const numbers: SpacedNumber[] = [];
  let open: SpacedNumber | undefined;
  groups.forEach((group, index) => {
    // The first block may hang on a word, as in `Tel:030`.
    const block = group.slice(group.findLastIndex((word) => !mayBeInNumber(source, word)) + 1);
    const last = open?.blocks.at(-1);
    const continues =
      last &&
      block.length === group.length &&
      GAP.test(source.slice(last.at(-1)!.end, group[0]!.start)) &&
      !endsInCents(source, last);
    if (!continues) open = block.length > 0 ? { firstGroup: index, blocks: [block] } : undefined;
    else if (open!.blocks.push(block) === 2) numbers.push(open!);
  });
  return numbers;
}

/** Blocks as they read without their spaces, if they have enough digits to identify anything. */
export function joinBlocks(source: string, blocks: Word[][]): Word | undefined {
  const words = blocks.flat();
  const digits = words.reduce((sum, { kind, text }) => sum + (kind === 'digits' ? text.length : 0), 0);
  return blocks.length > 1 && digits >= MIN_DIGITS ? joinWords(source, words) : undefined;
}

/**
 * What someone may type for a spaced number. Nothing tells where it ends and a neighbour begins, so it is read from
 * its first block and its first digits up to each block, and from each block to its end.
 */
export function readingsOf(source: string, { blocks }: SpacedNumber): Word[] {
  const starts = blocks[0]!.some(({ kind }) => kind === 'digits') ? [0] : [0, 1];
  const ranges: Word[][][] = [];
  for (let count = 2; count <= Math.min(blocks.length, MAX_BLOCKS); count++) {
    for (const start of starts)
      if (start + count < blocks.length) ranges.push(blocks.slice(start, start + count));
    ranges.push(blocks.slice(-count));
  }
  const readings = ranges.flatMap((range) => joinBlocks(source, range) ?? []);
  const withoutCents = readings
    .filter(({ text }) => text.includes('.'))
    .map((amount) => ({ ...amount, text: amount.text.replace(/\..*/, '') }));
  // At home, +49 30 555 is dialled as 030 555.
  const national = source[blocks[0]![0]!.start - 1] === '+' && joinBlocks(source, blocks.slice(1));
  return [
    ...readings,
    ...withoutCents,
    ...(national ? [{ ...national, text: national.text.replace(/^0?/, '0') }] : []),
  ];
}
