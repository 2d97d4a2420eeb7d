import { type Example, learnExample, readOwnFields } from '../../src/index.ts';
import { generate } from './documents.ts';
import { FIELDS } from './values.ts';
import type { Wording } from './wording.ts';

export interface Outcome {
  wording: string;
  key: string;
  expected: string | null;
  value: string | null;
  confidence: number;
}

export interface Trial {
  /** The wordings of which people confirm documents. Their examples are mixed, as they are in one type. */
  taught: Wording[];
  examplesEach: number;
  read: Wording[];
  documentsEach: number;
  seed: number;
  isScan?: boolean;
}

/** People type the values of some documents, and others are then read. A field's name helps with none of them. */
export function runTrial({ taught, examplesEach, read, documentsEach, seed, isScan }: Trial): Outcome[] {
  let next = seed * 10_000;
  const examples = { lease: new Map<string, Example[]>(), policy: new Map<string, Example[]>() };
  for (const wording of taught.flatMap((each) => Array<Wording>(examplesEach).fill(each))) {
    const { elements, values } = generate(wording, next++, isScan);
    const known = examples[wording.kind];
    for (const field of FIELDS[wording.kind]) {
      const example = learnExample(elements, field, { value: values[field.key] ?? null });
      if (example) known.set(field.key, [example, ...(known.get(field.key) ?? [])]);
    }
  }
  return read
    .flatMap((each) => Array<Wording>(documentsEach).fill(each))
    .flatMap((wording) => {
      const { elements, values } = generate(wording, next++, isScan);
      const readings = readOwnFields(elements, FIELDS[wording.kind], { examples: examples[wording.kind] });
      return Object.entries(readings).map(([key, { value, confidence }]) => ({
        wording: wording.name,
        key,
        expected: values[key] ?? null,
        value,
        confidence,
      }));
    });
}

/** A value counts if the document states it or the reader gave one, so a field that is rightly empty earns nothing. */
export function shareRight(outcomes: Outcome[]): number {
  const counted = outcomes.filter(({ expected, value }) => expected !== null || value !== null);
  return counted.filter(({ expected, value }) => expected === value).length / counted.length;
}
