import { certaintyOf } from '../layout/rows.ts';
import type { Occurrence, Sheet } from '../layout/sheet.ts';
import type { Found } from '../values/fold.ts';

/** Something that could be the value of a field, and what speaks for and against it. */
export interface Candidate {
  value: string;
  /** Candidates with the same key count as one value. Without one, the value is its own key. */
  key?: string;
  /** Names of what is true of it. Each has a fitted weight. */
  features: string[];
  /** Where it stands, unless it was worked out. */
  at?: Occurrence<Found<unknown>> | undefined;
}

/** The names whose condition holds. */
export function when(conditions: Record<string, unknown>): string[] {
  return Object.keys(conditions).filter((name) => conditions[name]);
}

/** A figure as a feature: the first of the rising `limits` that it does not exceed. */
export function bucket(name: string, figure: number, limits: readonly number[]): string {
  const limit = limits.find((each) => figure <= each);
  return limit === undefined ? `${name}>${limits.at(-1)}` : `${name}<=${limit}`;
}

/** How likely the characters are to be right: OCR's own certainty, and whether a second place agrees. */
export function legibility({ row, found }: Occurrence<Found<unknown>>, isRepeated: boolean): string[] {
  const certainty = certaintyOf(row, found);
  if (certainty === undefined) return ['typed'];
  const grade = bucket('certainty', certainty, [0.5, 0.7, 0.85, 0.95, 0.99]);
  return isRepeated ? ['recognisedTwice'] : ['recognisedOnce', grade];
}

/** Adds a copy of the features of position for till receipts, where a place means something else than on a letter. */
export function byPaper(sheet: Sheet, features: string[]): string[] {
  if (!sheet.isNarrow) return features;
  const places = features.filter((name) =>
    /^(?:row[<>]|foot|rank|withTime|belowMoney|firstName|addressBelow|unlabelled)/.test(name),
  );
  return ['narrow', ...features, ...places.map((name) => `narrow:${name}`)];
}
