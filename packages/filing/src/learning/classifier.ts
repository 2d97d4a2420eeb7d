import type { Corpus } from './corpus.ts';

/** What speaks for one folder, tag or type: some features, each with its weight. */
export type Weights = [feature: number, weight: number][];

/** For each example of a corpus: whether it has the label, or undefined if that is unknown. */
export type Verdicts = readonly (boolean | undefined)[];

const MAX_FEATURES = 400;
const EPOCHS = 10;
/** The larger this is, the more the weights may miss an example for the sake of staying small. */
const SOFTNESS = 0.1;

function countFeatures(corpus: Corpus, verdicts: Verdicts, verdict: true | undefined): Map<number, number> {
  const counts = new Map<number, number>();
  for (const features of corpus.examples.filter((_, example) => verdicts[example] === verdict)) {
    for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  }
  return counts;
}

/**
 * The features that go most with the label, each with its strength from 0 to 1. Five letters share a letterhead as
 * often as a subject, so it takes this step for the one line that names the building to outweigh the rest.
 */
function selectFeatures(corpus: Corpus, verdicts: Verdicts): { feature: number; strength: number }[] {
  const positives = verdicts.filter((verdict) => verdict === true).length;
  const negatives = verdicts.filter((verdict) => verdict === false).length;
  const unknown = countFeatures(corpus, verdicts, undefined);
  const candidates = [];
  for (const [feature, inside] of countFeatures(corpus, verdicts, true)) {
    const held = corpus.countOf(feature) - (unknown.get(feature) ?? 0);
    const correlation =
      (inside * negatives - (held - inside) * positives) /
      Math.sqrt(positives * negatives * held * (positives + negatives - held));
    // What only one example has is often an accident, such as its number.
    const support = (inside - 0.5) / inside;
    if (correlation > 0) candidates.push({ feature, strength: (correlation * support) ** 4 });
  }
  return candidates.sort((a, b) => b.strength - a.strength).slice(0, MAX_FEATURES);
}

/**
 * Fits a linear support vector machine by dual coordinate descent, so that examples with the label score at least 1
 * and the others at most 0. A weight moves in proportion to its feature's strength.
 */
export function train(corpus: Corpus, verdicts: Verdicts): Weights {
  const selected = selectFeatures(corpus, verdicts).map((feature) => ({ ...feature, weight: 0 }));
  const rows = verdicts.map((verdict) => ({ verdict, held: [] as typeof selected, norm: 0, multiplier: 0 }));
  for (const entry of selected) {
    for (const example of corpus.holdersOf(entry.feature)) {
      rows[example]!.held.push(entry);
      rows[example]!.norm += entry.strength;
    }
  }
  const known = rows.filter(({ verdict }) => verdict !== undefined);
  for (let epoch = 0; epoch < EPOCHS; epoch += 1) {
    for (const row of known) {
      const score = row.held.reduce((sum, { weight }) => sum + weight, 0);
      const shortfall = row.verdict ? 1 - score : score;
      const step = Math.max(-row.multiplier, (shortfall - SOFTNESS * row.multiplier) / (row.norm + SOFTNESS));
      if (step === 0) continue;
      row.multiplier += step;
      for (const entry of row.held) entry.weight += (row.verdict ? step : -step) * entry.strength;
    }
  }
  return selected.map(({ feature, weight }) => [feature, weight]);
}

/** A feature has 22 bits, so a 32-bit float holds it exactly. */
export function packWeights(weights: Weights): Buffer {
  const packed = Buffer.alloc(weights.length * 8);
  for (const [index, number] of weights.flat().entries()) packed.writeFloatLE(number, index * 4);
  return packed;
}

/** About 1 for a document like the label's examples, and about 0 for one that has nothing of them. */
export function scoreOf(packed: Buffer, features: ReadonlySet<number>): number {
  let score = 0;
  for (let at = 0; at < packed.length; at += 8) {
    if (features.has(packed.readFloatLE(at))) score += packed.readFloatLE(at + 4);
  }
  return score;
}
