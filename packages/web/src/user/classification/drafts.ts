import type { Definition } from '../fields/use-invoice.ts';

/** A field while its type is being edited. */
export interface Draft extends Definition {
  id: number;
  /** Its key holds values, and cannot be changed. */
  isStored: boolean;
}

let lastId = 0;

export const toDraft = (definition: Definition, isStored: boolean): Draft => ({
  ...definition,
  id: (lastId += 1),
  isStored,
});

export const newDraft = (): Draft =>
  toDraft({ key: '', name: '', type: 'text', labels: [], options: [], required: false }, false);

export const toDefinition = ({ key, name, type, labels, options, required }: Draft): Definition => ({
  key,
  name,
  type,
  labels,
  options: type === 'choice' ? options : [],
  required,
});

/** `Cost centre` gives `costCentre`. */
export function keyFor(name: string): string {
  const plain = name.toLowerCase().replaceAll('ß', 'ss').normalize('NFD').replace(/\p{M}/gu, '');
  const words = plain.replace(/^[^a-z]+/, '').match(/[a-z\d]+/g) ?? [];
  return words
    .map((word, index) => (index ? word[0]!.toUpperCase() + word.slice(1) : word))
    .join('')
    .slice(0, 50);
}
