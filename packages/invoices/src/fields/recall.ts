import { MAX_LESSONS } from '../context.ts';
import type { Choice, State } from './state.ts';
import type { FieldName } from '../invoice.ts';
import { bucket, type Candidate, when } from '../scoring/candidate.ts';
import type { Ranked } from '../scoring/rank.ts';
import { anchorOf, likeness } from './anchors.ts';

/** The choices whose places are learned. The seller's name and the currency are known outright. */
export const PLACED_CHOICES = [
  'buyer',
  'vatId',
  'iban',
  'number',
  'orderNumber',
  'customerNumber',
  'date',
  'dueDate',
  'total',
  'tax',
  'net',
  'amountDue',
] as const satisfies (Choice & FieldName)[];

/** Below this likeness, a learned place is not on the document. */
const MIN_LIKENESS = 0.55;

/** The feature of a value that stands at a learned place. */
export const AT_LEARNED_PLACE = 'atLearnedPlace';

/**
 * Weighs a choice's values once more, by what the sender's confirmed documents have taught. Each learned
 * place votes for the value that stands at the most similar place here. Undefined if nothing was taught.
 */
export function recall(
  state: State,
  choice: Choice,
  candidates: Candidate[],
  ranked: Ranked[],
): Candidate[] | undefined {
  const name = PLACED_CHOICES.find((each) => each === choice);
  const taught = (state.context.sender?.lessons ?? [])
    .slice(0, MAX_LESSONS)
    .flatMap((lesson) => (name && lesson.fields[name]) || []);
  if (taught.length === 0) return undefined;
  if (taught[0]?.anchors.length === 0) return [];

  const keyOf = ({ key, value }: Candidate): string => key ?? value;
  const places = candidates.flatMap((candidate) =>
    candidate.at ? [{ candidate, anchor: anchorOf(state.sheet, candidate.at) }] : [],
  );
  const votes = taught.flatMap(({ anchors, wasMisread }) =>
    anchors.flatMap((anchor) => {
      const scores = places.map((place) => likeness(anchor, place.anchor));
      const most = Math.max(MIN_LIKENESS, ...scores);
      // Both readings of one date stand at one place.
      return places
        .filter((_, index) => scores[index] === most)
        .map((place) => ({
          ...place,
          wasMisread,
          weight: most / anchors.length,
          hasShape: anchor.shape === place.anchor.shape,
        }));
    }),
  );
  if (votes.length === 0) return undefined;
  const weightOf = (value: Candidate): number =>
    votes.reduce((sum, vote) => sum + (keyOf(vote.candidate) === keyOf(value) ? vote.weight : 0), 0) /
    taught.length;
  const heaviest = Math.max(...ranked.map(weightOf));
  const isCorrected = votes.some(({ wasMisread }) => wasMisread);

  return ranked
    .filter((value, index) => index < 3 || weightOf(value) > 0)
    .map((value) => {
      const own = votes.filter(({ candidate }) => keyOf(candidate) === keyOf(value));
      const isFavourite = weightOf(value) === heaviest;
      const features = [
        bucket('unaided', value.probability, [0.001, 0.02, 0.2, 0.5, 0.8, 0.95]),
        bucket('votes', weightOf(value), [0, 0.25, 0.5, 0.75]),
        ...value.features.filter((feature) => /^(?:typed|recognised|certainty|outvoted)/.test(feature)),
        ...when({
          [AT_LEARNED_PLACE]: own.length > 0,
          favourite: isFavourite,
          correctedToHere: isFavourite && own.some(({ wasMisread }) => wasMisread),
          correctedToElsewhere: isCorrected && !isFavourite,
          sameShape: own.some(({ hasShape }) => hasShape),
          workedOut: value.features.includes('workedOut'),
        }),
      ];
      return { ...value, at: own[0]?.candidate.at ?? value.at, features };
    });
}
