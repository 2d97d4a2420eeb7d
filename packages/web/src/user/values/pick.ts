import { type Entry, isUnclear, type KindName, KINDS, toEntry } from './kinds.ts';

/** Left, top, right and bottom, as fractions of the page. */
export type Area = number[];

export interface Word {
  text: string;
  box: Area;
}

export interface Picked {
  entry: Entry;
  words: Word[];
}

/** Two words belong to one value only if the gap between them is at most this many of their characters wide. */
const MAX_GAP = 1.6;
/** How far beside a word a click still hits it. */
const SLACK = 0.003;

const textOf = (words: Word[]): string =>
  words
    .map(({ text }) => text)
    .join(' ')
    .replace(/[:,;]$/, '');

function areNeighbours(left: Word, right: Word): boolean {
  const width = left.box[2]! - left.box[0]! + right.box[2]! - right.box[0]!;
  return right.box[0]! - left.box[2]! <= (MAX_GAP * width) / (left.text.length + right.text.length);
}

/** The runs of neighbouring words that read as a value, the longest first. */
function valuesAmong(kind: KindName, words: Word[]): Picked[] {
  const runs = words.flatMap((_, start) => {
    const run = words.slice(start, start + KINDS[kind].maxWords);
    const gap = run.findIndex((word, index) => index > 0 && !areNeighbours(run[index - 1]!, word));
    return (gap < 0 ? run : run.slice(0, gap)).map((_, index) => run.slice(0, index + 1));
  });
  return runs
    .map((run) => ({ words: run, entry: toEntry(kind, textOf(run).replace(/\.$/, '')) }))
    .filter(({ entry }) => entry !== null && (!isUnclear(entry) || entry.choices.length > 0))
    .sort((a, b) => b.words.length - a.words.length);
}

const verbatim = (kind: KindName, words: Word[]): Picked => ({ words, entry: toEntry(kind, textOf(words)) });

/** A click takes the whole of a date, an amount or an IBAN that is printed in several words. */
export function pickAt(
  kind: KindName,
  lines: { words: Word[] }[],
  [x, y]: [number, number],
): Picked | undefined {
  const isHit = ({ box: [left = 0, top = 0, right = 0, bottom = 0] }: Word): boolean =>
    x >= left - SLACK && x <= right + SLACK && y >= top - SLACK && y <= bottom + SLACK;
  const line = lines.find(({ words }) => words.some(isHit));
  const word = line?.words.find(isHit);
  if (!line || !word) return undefined;
  const value =
    kind === 'text' ? undefined : valuesAmong(kind, line.words).find(({ words }) => words.includes(word));
  return value ?? verbatim(kind, [word]);
}

/** A drag takes the words whose middle it covers. Labels around a single value are left out. */
export function pickWithin(
  kind: KindName,
  lines: { words: Word[] }[],
  [left = 0, top = 0, right = 0, bottom = 0]: Area,
): Picked | undefined {
  function isCovered({ box }: Word): boolean {
    const [x, y] = [(box[0]! + box[2]!) / 2, (box[1]! + box[3]!) / 2];
    // A stroke along a line has no height of its own.
    const isLevel = (y >= top && y <= bottom) || (top >= box[1]! && bottom <= box[3]!);
    return x >= left && x <= right && isLevel;
  }
  const covered = lines.map((line) => line.words.filter(isCovered));
  const words = covered.flat();
  if (words.length === 0) return undefined;
  if (kind === 'text') return verbatim(kind, words);

  const values: Picked[] = [];
  for (const value of covered.flatMap((some) => valuesAmong(kind, some))) {
    if (!values.some((longer) => longer.words.some((word) => value.words.includes(word)))) values.push(value);
  }
  if (values.length < 2) return values[0] ?? verbatim(kind, words);
  const choices = [...new Set(values.flatMap(({ entry }) => (isUnclear(entry) ? entry.choices : [entry!])))];
  return { words, entry: choices.length === 1 ? choices[0]! : { text: textOf(words), choices } };
}
