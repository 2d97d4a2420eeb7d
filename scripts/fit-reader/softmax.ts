import { Random } from '../../packages/invoices/test/generated-pages/random.ts';

/** One choice on one document: the features of each candidate, and whether its value is the right one. */
export type Example = { features: readonly string[]; isRight: boolean }[];

const EPOCHS = 10;
const STEP = 0.3;
/** Pulls the weights towards their priors, so that no feature that happens never to fail is trusted blindly. */
const PENALTY = 2;
/** The share of an example's features that is hidden each time, since real paper lacks what generated paper always has. */
const DROPOUT = 0.06;
/** A feature that fewer examples have gets no weight. */
const MIN_EXAMPLES = 8;
const MIN_WEIGHT = 0.05;

/**
 * The weights under which the right values are likeliest, in the softmax over each example's candidates and
 * "none of them". It descends the gradient with AdaGrad, in a fixed order, so equal examples give equal weights.
 */
export function fitSoftmax(
  examples: readonly Example[],
  priors: Record<string, number> = {},
): Record<string, number> {
  const counts = new Map<string, number>();
  for (const example of examples) {
    for (const name of new Set(['bias', ...example.flatMap(({ features }) => features)]))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts.keys()]
    .filter((name) => counts.get(name)! >= MIN_EXAMPLES || name in priors)
    .sort();
  const ids = new Map(names.map((name, id) => [name, id]));
  const encoded = examples.map((example) =>
    example.map(({ features, isRight }) => ({
      isRight,
      ids: Int32Array.from(['bias', ...features].flatMap((name) => ids.get(name) ?? [])),
    })),
  );
  const zeros = (): Float64Array => new Float64Array(names.length);
  const start = Float64Array.from(names, (name) => priors[name] ?? 0);
  const [weights, squares, gradient, sums] = [start.slice(), zeros(), zeros(), zeros()];
  const random = new Random(0);
  // A feature of the document as a whole is hidden from all candidates at once, or it would tell them apart.
  const mayHide = names.map(
    (name) => !/^(?:bias|narrow|typed|recognised|certainty)|label:|^(?:beside|above):/.test(name),
  );
  const shares = names.map((name) => PENALTY / counts.get(name)!);

  for (let epoch = 0; epoch < EPOCHS; epoch += 1) {
    for (const example of encoded) {
      const hidden = random.whole(0, Math.round(1 / DROPOUT) - 1);
      const isShown = (id: number): boolean => !mayHide[id] || id % Math.round(1 / DROPOUT) !== hidden;
      const odds = example.map((candidate) =>
        Math.exp(candidate.ids.reduce((score, id) => (isShown(id) ? score + weights[id]! : score), 0)),
      );
      const whole = odds.reduce((sum, each) => sum + each, 1);
      const right = odds.reduce((sum, each, index) => sum + (example[index]!.isRight ? each : 0), 0);
      const touched = new Set<number>();
      for (const [index, candidate] of example.entries()) {
        const error = odds[index]! / whole - (candidate.isRight ? odds[index]! / right : 0);
        if (Math.abs(error) < 1e-5) continue;
        for (const id of candidate.ids) {
          if (!isShown(id)) continue;
          gradient[id]! += error;
          touched.add(id);
        }
      }
      for (const id of touched) {
        const slope = gradient[id]! + shares[id]! * (weights[id]! - start[id]!);
        squares[id]! += slope * slope;
        weights[id]! -= (STEP * slope) / Math.sqrt(squares[id]! + 0.1);
        gradient[id] = 0;
      }
    }
    // The mean of the later epochs is steadier than the last one.
    if (epoch >= EPOCHS / 2) for (const [id, weight] of weights.entries()) sums[id]! += weight / (EPOCHS / 2);
  }
  return Object.fromEntries(
    names.flatMap((name, id) =>
      Math.abs(sums[id]!) < MIN_WEIGHT ? [] : [[name, Number(sums[id]!.toFixed(2))]],
    ),
  );
}
