import { similarity } from '@dpq/invoices';
import {
  cellNextTo,
  endsSentence,
  type Flow,
  isBreak,
  isSalutation,
  isWord,
  NEW_CELL,
  NEW_ROW,
  type Span,
  type Token,
} from '../text/flow.ts';
import { isMisread } from '../text/phrases.ts';
import { DATE, FIGURES } from '../text/words.ts';

/** What stands around a value, as the keys of tokens. It holds neither the value nor any figure. */
export interface Surroundings {
  /** The nearest first, as in `after`. */
  before: string[];
  after: string[];
  /** The cell above a value that begins a cell. */
  heading: string[];
  /** The kinds of the value's tokens: capitalised, lower case, figures, money, a form of address or a mark. */
  shape: string;
}

const REACH = { before: 10, after: 6, heading: 6 };
/** The key of the mark that ends a sentence, and that of the place before a document's first word. */
const FULL_STOP = '<stop>';
export const START = '<start>';

function keyAt(flow: Flow, index: number): string {
  if (index === 0) return START;
  return endsSentence(flow, index) ? FULL_STOP : flow.tokens[index]!.key;
}

function keysFrom(flow: Flow, first: number, step: 1 | -1, count: number): string[] {
  const indexes = Array.from({ length: count }, (_, distance) => first + step * distance);
  return indexes
    .filter((index) => flow.tokens[index] && !isSalutation(flow.tokens[index]))
    .map((index) => keyAt(flow, index));
}

function kindOf(token: Token): string {
  if (isBreak(token)) return '|';
  if (isSalutation(token)) return 's';
  if (token.amount?.looksLikeMoney) return '$';
  if (token.key === FIGURES || token.key === DATE) return '9';
  if (!isWord(token)) return token.key;
  return /^\p{Ll}/u.test(token.text) ? 'a' : 'A';
}

function headingOf(flow: Flow, from: number): string[] {
  const cell = isBreak(flow.tokens[from - 1]) ? cellNextTo(flow, from, -1) : undefined;
  if (!cell || cell.to - cell.from > REACH.heading) return [];
  const words = flow.tokens.slice(cell.from, cell.to).filter(isWord);
  // A cell with figures is another value, as in a form whose labels stand at the left.
  return words.some(({ key }) => key === FIGURES || key === DATE) ? [] : words.map(({ key }) => key);
}

export function surroundingsOf(flow: Flow, { from, to }: Span): Surroundings {
  return {
    before: keysFrom(flow, from - 1, -1, REACH.before),
    after: keysFrom(flow, to, 1, REACH.after),
    heading: headingOf(flow, from),
    shape: flow.tokens.slice(from, to).map(kindOf).join(''),
  };
}

const SHOWN_AS: Record<string, string> = {
  [DATE]: '…',
  [FIGURES]: '…',
  [NEW_CELL]: '|',
  [NEW_ROW]: '|',
  [FULL_STOP]: '.',
  [START]: '',
};

/** The surroundings as people can read them. */
export function wordsAround({
  before,
  after,
  heading,
}: Surroundings): Record<'before' | 'after' | 'heading', string> {
  const textOf = (keys: string[]): string =>
    keys
      .map((key) => (key[0] === '<' ? (SHOWN_AS[key] ?? key) : key))
      .join(' ')
      .trim();
  return { before: textOf(before.toReversed()), after: textOf(after), heading: textOf(heading) };
}

const SMALL_WORDS = new Set(
  [
    'the a an of to on at in by for and or is are be shall will with from as this per',
    'der die das den dem des ein eine einer einen am an auf im in zu zum zur von vom mit fur und oder ist sind wird',
  ].flatMap((words) => words.split(' ')),
);

export const isTelling = (key: string): boolean =>
  key === START || (/^\p{L}{2}/u.test(key) && !SMALL_WORDS.has(key));

/** Whether two places have a word in common, and not only their position. */
export function sharesWord(a: Surroundings, b: Surroundings): boolean {
  const wordsOf = ({ before, after, heading }: Surroundings): string[] =>
    [...before, ...after, ...heading].filter((key) => key !== START && isTelling(key));
  return wordsOf(a).some((word) => wordsOf(b).some((other) => word === other || isMisread(word, other)));
}

/** Of a document that is full of figures, only this many are compared with the examples. */
const MAX_COMPARED = 60;

/** The spans that have the most of these places' words around them, in their order. */
export function likeliest<Each extends Span>(
  { tokens }: Flow,
  spans: Each[],
  places: readonly Surroundings[],
): Each[] {
  if (spans.length <= MAX_COMPARED) return spans;
  const keys = new Set(
    places.flatMap(({ before, after, heading }) => [...before, ...after, ...heading]).filter(isTelling),
  );
  const sharedBy = ({ from, to }: Span): number =>
    tokens.slice(Math.max(0, from - REACH.before), to + REACH.after).filter(({ key }) => keys.has(key))
      .length;
  return spans
    .map((span) => ({ span, shared: sharedBy(span) }))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MAX_COMPARED)
    .map(({ span }) => span)
    .sort((a, b) => a.from - b.from);
}

/** Each word counts this much of the one before it, which is nearer to the value. */
const DECAY = 0.8;
/** What lies beyond the value's sentence or row may be another clause in the next document. */
const BEYOND = 0.3;
const SMALL = 0.3;
/** What a word loses for each place that it has moved, as it does when a name before it is longer. */
const PER_SHIFT = 0.15;

const weightCache = new WeakMap<string[], number[]>();

function weightsOf(keys: string[], isBefore: boolean): number[] {
  const cached = weightCache.get(keys);
  if (cached) return cached;
  // A value that begins its row has its label in the row before, if anywhere.
  let [scale, hasWords] = [1, !isBefore];
  const weights = keys.map((key) => {
    const weight = scale * (isTelling(key) ? 1 : SMALL);
    hasWords ||= isTelling(key);
    if (hasWords && (key === NEW_ROW || key === FULL_STOP)) scale *= BEYOND;
    else if (isTelling(key)) scale *= DECAY;
    return weight;
  });
  weightCache.set(keys, weights);
  return weights;
}

function keyLikeness(a: string, b: string): number {
  if (a === b) return 1;
  if (a.length < 5 || b.length < 5 || a[0] === '<' || b[0] === '<')
    return a[0] === '<' && isBreak({ key: a }) && isBreak({ key: b }) ? 0.7 : 0;
  if (isMisread(a, b)) return 0.8;
  // German builds longer words from the same ones: `Kaution` and `Mietkaution`.
  return a.endsWith(b) || b.endsWith(a) || a.startsWith(b) || b.startsWith(a) ? 0.5 : 0;
}

/** The weight of the taught keys that are seen again in their order, and the weight of all of them. */
function align(taught: string[], seen: string[], isBefore: boolean): [number, number] {
  const weights = weightsOf(taught, isBefore);
  const seenWeights = weightsOf(seen, isBefore);
  const best = new Float64Array(seen.length + 1);
  for (const [i, key] of taught.entries()) {
    let diagonal = 0;
    for (let j = 0; j < seen.length; j += 1) {
      const likeness = keyLikeness(key, seen[j]!);
      // A word that has moved out of the value's sentence counts as little as it does there.
      const gain =
        likeness &&
        (likeness * Math.min(weights[i]!, 1.5 * seenWeights[j]!)) / (1 + PER_SHIFT * Math.abs(i - j));
      const matched = diagonal + gain;
      diagonal = best[j + 1]!;
      best[j + 1] = Math.max(matched, diagonal, best[j]!);
    }
  }
  return [best[seen.length]!, weights.reduce((sum, weight) => sum + weight, 0)];
}

/** What follows a value says less than what leads up to it. */
const AFTER = 0.6;
const HEADING = 0.8;

const runsOf = (shape: string): string => shape.replace(/(.)\1+/g, '$1');

/** How well a place agrees with one that was taught, from 0 to 1. */
export function likeness(taught: Surroundings, seen: Surroundings, isText: boolean): number {
  const [before, ofBefore] = align(taught.before, seen.before, true);
  const [after, ofAfter] = align(taught.after, seen.after, false);
  const inLine = (before + AFTER * after) / (ofBefore + AFTER * ofAfter);
  const heading =
    taught.heading.length > 0 && seen.heading.length > 0
      ? similarity(taught.heading.join(''), seen.heading.join(''))
      : 0;
  const place = Math.max(inLine, heading > 0.8 ? HEADING * heading + (1 - HEADING) * inLine : 0);
  if (!isText) return place * (taught.shape === seen.shape ? 1 : 0.9);
  // Only its neighbours and its shape say where a text begins and ends.
  const edges =
    keyLikeness(taught.before[0]!, seen.before[0]!) + keyLikeness(taught.after[0]!, seen.after[0]!);
  const shape = similarity(runsOf(taught.shape), runsOf(seen.shape));
  const isOtherKind = /[9$]/.test(taught.shape) !== /[9$]/.test(seen.shape);
  return place * (0.55 + 0.15 * edges + 0.15 * shape) * (isOtherKind ? 0.75 : 1);
}
