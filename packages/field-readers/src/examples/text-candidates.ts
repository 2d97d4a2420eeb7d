import {
  cellNextTo,
  endsSentence,
  type Flow,
  isBreak,
  isSalutation,
  isWord,
  passageEnd,
  type Span,
  textIn,
} from '../text/flow.ts';
import type { Candidate } from '../values/candidates.ts';
import { isTelling, START, type Surroundings } from './surroundings.ts';

/** Of the tokens at which a text may begin, or end, this many are tried. */
const EDGES = 4;
/** A word that stands in more places than this points to none of them. */
const MAX_POSITIONS = 300;
/** A text may be this many tokens longer than the one that was taught. */
const GROWTH = 7;

/** The indexes that the most of these keys point to, if each stands as far from it as it did in the example. */
function edgesBy(flow: Flow, keys: string[], offsetOf: (distance: number) => number): number[] {
  const votes = new Map<number, number>();
  for (const [distance, key] of keys.entries()) {
    const positions = key === START ? [0] : (flow.positions.get(key) ?? []);
    if (positions.length > MAX_POSITIONS) continue;
    const vote = (isTelling(key) ? 1 : 0.3) / (1 + distance / 2);
    for (const position of positions) {
      const edge = position + offsetOf(distance);
      votes.set(edge, (votes.get(edge) ?? 0) + vote);
    }
  }
  return [...votes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, EDGES)
    .map(([edge]) => edge);
}

function isWhole(flow: Flow, { from, to }: Span, { shape }: Surroundings): boolean {
  const { tokens } = flow;
  if (from < 1 || to >= tokens.length || !isWord(tokens[from]) || isBreak(tokens[to - 1])) return false;
  if (isSalutation(tokens[from]) && !shape.startsWith('s')) return false;
  const inside = tokens.slice(from, to);
  const crossesSentence = inside.slice(0, -1).some((_, index) => endsSentence(flow, from + index));
  return (
    (isWord(inside.at(-1)) || /^[.)%]$/.test(inside.at(-1)!.key)) &&
    inside.filter(isBreak).length <= shape.split('|').length - 1 &&
    (!crossesSentence || shape.includes('.'))
  );
}

/** The stretches of text that begin or end as a taught one did, or stand under its heading. */
export function textCandidates(flow: Flow, places: readonly Surroundings[]): Candidate[] {
  const spans = places.flatMap((place) => {
    const lengths = Array.from({ length: place.shape.length + GROWTH }, (_, index) => index + 1);
    const starts = edgesBy(flow, place.before, (distance) => distance + 1).flatMap((from) =>
      isSalutation(flow.tokens[from]) ? [from, from + 1] : from,
    );
    const ends = edgesBy(flow, place.after, (distance) => -distance);
    const headings = (flow.positions.get(place.heading[0] ?? '') ?? []).slice(0, EDGES);
    const cells = headings.flatMap((index) => cellNextTo(flow, index, 1) ?? []);
    return [
      ...starts.flatMap((from) => lengths.map((length) => ({ from, to: from + length }))),
      ...ends.flatMap((to) => lengths.map((length) => ({ from: to - length, to }))),
      ...cells.map(({ from }) => ({ from, to: passageEnd(flow, from) })),
    ].filter((span) => isWhole(flow, span, place));
  });
  const distinct = new Map(spans.map((span) => [`${span.from}-${span.to}`, span]));
  return [...distinct.values()].map((span) => ({ ...span, value: textIn(flow, span) }));
}
