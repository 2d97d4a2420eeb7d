import { bucket, type Candidate } from './candidate.ts';

/**
 * What tells whether OCR got every character of a name or a number right. Undefined for typed text, and for
 * dates and amounts, whose misreadings show in how they fit the other values.
 */
export function spellingOf({ key, features }: Candidate): string[] | undefined {
  const signs = features.filter((name) => /^(?:recognised|certainty|lookalikes|isDomain|oddSigns)/.test(name));
  const isRecognised = signs.some((name) => name.startsWith('recognised'));
  return key !== undefined && isRecognised ? [...signs, bucket('length', key.length, [6, 12, 20])] : undefined;
}
