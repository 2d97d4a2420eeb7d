import { isDeepStrictEqual } from 'node:util';
import type { Element } from '@dpq/extraction';
import type { DayOrder, Place, FieldDefinition } from '@dpq/invoices';
import { placeIn, toFlow } from '../text/flow.ts';
import { candidatesOf, findValue } from '../values/candidates.ts';
import { likeliest, likeness, type Surroundings, surroundingsOf } from './surroundings.ts';

/** What one document teaches about one field. */
export interface Example {
  type: FieldDefinition['type'];
  /** Where the confirmed value stands. */
  places: Surroundings[];
  /** Where other values stand that could be taken for it, or were. */
  wrongPlaces: Surroundings[];
  dayOrder?: DayOrder;
}

/** With the place where a reader has marked it, if one has. */
export interface Confirmation extends Partial<Place> {
  /** Null says that the document has no such value. */
  value: string | null;
  /** What had been read before a person corrected it. */
  original?: string | null | undefined;
}

const MAX_PLACES = 3;
const MAX_LOOKALIKES = 3;

/** Finds a confirmed value in its document. One that does not stand there teaches nothing. */
export function learnExample(
  elements: readonly Element[],
  field: FieldDefinition,
  { value, original, page, box }: Confirmation,
): Example | undefined {
  const flow = toFlow(elements);
  const found = value === null ? [] : findValue(flow, field, value);
  if (value !== null && found.length === 0) return undefined;
  const marked = found.filter((span) => box && isDeepStrictEqual(placeIn(flow, span), { page, box }));
  const places = (marked.length > 0 ? marked : found)
    .slice(0, MAX_PLACES)
    .map((span) => surroundingsOf(flow, span));
  const isElsewhere = ({ from }: { from: number }): boolean => !found.some((right) => right.from === from);
  const misread = (original ? findValue(flow, field, original) : []).filter(isElsewhere).slice(0, MAX_PLACES);
  const lookalikes = likeliest(flow, candidatesOf(flow, field), places)
    .filter(isElsewhere)
    .map((span) => surroundingsOf(flow, span))
    .map((other) => ({ other, score: Math.max(0, ...places.map((place) => likeness(place, other, false))) }))
    .filter(({ score }) => score > 0.1)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_LOOKALIKES);
  const wrongPlaces = [
    ...misread.map((span) => surroundingsOf(flow, span)),
    ...lookalikes.map(({ other }) => other),
  ];
  if (places.length + wrongPlaces.length === 0) return undefined;

  const written = found[0] && flow.tokens[found[0].from]!.date;
  const showsOrder = field.type === 'date' && written && written.dayFirst !== written.monthFirst;
  return {
    type: field.type,
    places,
    wrongPlaces,
    ...(showsOrder && { dayOrder: written.dayFirst === value ? 'dayFirst' : 'monthFirst' }),
  };
}
