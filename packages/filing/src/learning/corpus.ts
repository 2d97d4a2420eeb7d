import { FEATURE_COUNT, type Features } from './features.ts';

/** Examples by their numbers, with an index from each feature to those that have it. */
export class Corpus {
  readonly examples: readonly Features[];
  /** Flat arrays, because a map of lists would take ten times the memory. */
  readonly #starts = new Int32Array(FEATURE_COUNT + 1);
  readonly #holders: Int32Array;

  constructor(examples: readonly Features[]) {
    this.examples = examples;
    const starts = this.#starts;
    for (const features of examples) for (const feature of features) starts[feature]! += 1;
    for (let feature = 1; feature <= FEATURE_COUNT; feature += 1) starts[feature]! += starts[feature - 1]!;
    // Each entry now marks the end of its feature's list, and filling that backwards moves it to the start.
    this.#holders = new Int32Array(starts[FEATURE_COUNT]!);
    for (const [example, features] of examples.entries()) {
      for (const feature of features) this.#holders[(starts[feature]! -= 1)] = example;
    }
  }

  countOf(feature: number): number {
    return this.#starts[feature + 1]! - this.#starts[feature]!;
  }

  holdersOf(feature: number): Int32Array {
    return this.#holders.subarray(this.#starts[feature], this.#starts[feature + 1]);
  }
}
