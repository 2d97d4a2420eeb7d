/** Choices that depend only on the seed and on their order. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  }

  /** From 0 up to 1, by the Mulberry32 generator. */
  next(): number {
    this.#state = (this.#state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  between(low: number, high: number): number {
    return low + this.next() * (high - low);
  }

  /** Both ends are included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)]!;
  }

  /** One of the phrases that `|` separates. The earlier ones come more often. */
  phrase(phrases: string): string {
    const all = phrases.split('|');
    return all[Math.floor(this.next() ** 1.4 * all.length)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.whole(0, left.length - 1), 1)[0]!);
  }

  /** The pattern with a digit for each `#` and a capital for each `@`. */
  fill(pattern: string): string {
    return pattern.replace(/[#@]/g, (sign) =>
      sign === '#' ? String(this.whole(0, 9)) : this.pick([...'ABCDEFGHKLMNPRSTVWXZ']),
    );
  }
}

const hashOf = (text: string): number =>
  [...text].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);

/** The habits of one sender. A question gets the same answer on all of its documents, in whatever order it is asked. */
export function habitsOf(sender: number): (question: string) => Random {
  return (question) => new Random(Math.imul(hashOf(question), 0x85ebca6b) ^ Math.imul(sender, 0xc2b2ae35));
}
