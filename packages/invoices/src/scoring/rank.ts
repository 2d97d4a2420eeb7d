import type { Candidate } from './candidate.ts';

export type Weights = Readonly<Record<string, number>>;

/** A value with the probability that it is the right one, and the likeliest of its candidates. */
export interface Ranked extends Candidate {
  probability: number;
}

/**
 * The values of these candidates, the likeliest first. A candidate's score is the sum of its features'
 * weights, and the probabilities are the softmax of the scores and of 0, which stands for "none of them".
 */
export function rank(candidates: readonly Candidate[], weights: Weights): Ranked[] {
  const scored = candidates.map((candidate) => ({
    candidate,
    odds: Math.exp(
      candidate.features.reduce((score, name) => score + (weights[name] ?? 0), weights['bias'] ?? 0),
    ),
  }));
  const whole = scored.reduce((sum, { odds }) => sum + odds, 1);
  const byValue = Map.groupBy(
    scored.sort((a, b) => b.odds - a.odds),
    ({ candidate }) => candidate.key ?? candidate.value,
  );
  return [...byValue.values()]
    .map((group) => ({
      ...group[0]!.candidate,
      probability: group.reduce((sum, { odds }) => sum + odds, 0) / whole,
    }))
    .sort((a, b) => b.probability - a.probability);
}
