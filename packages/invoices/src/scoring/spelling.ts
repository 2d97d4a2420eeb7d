import { WEIGHTS } from '../generated/weights.ts';
import { bucket, type Candidate } from './candidate.ts';
import { rank } from './rank.ts';

/**
 * What tells whether OCR got every character of a name or a number right. Undefined for typed text, and for
 * dates and amounts, whose misreadings show in how they fit the other values.
 */
export function spellingOf({ key, features }: Candidate): string[] | undefined {
  const signs = features.filter((name) =>
    /^(?:recognised|certainty|lookalikes|isDomain|oddSigns)/.test(name),
  );
  const isRecognised = signs.some((name) => name.startsWith('recognised'));
  return key !== undefined && isRecognised
    ? [...signs, bucket('length', key.length, [6, 12, 20])]
    : undefined;
}

/** The probability that a value which stands at the right place is also spelt right. */
export function chanceOfSpelling(candidate: Candidate): number {
  const features = spellingOf(candidate);
  return features ? (rank([{ ...candidate, features }], WEIGHTS['spelling'] ?? {})[0]?.probability ?? 1) : 1;
}
