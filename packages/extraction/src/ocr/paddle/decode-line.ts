import { groupNeighbours } from '../../layout/rows.ts';
import type { Output } from './models.ts';

export interface LineWord {
  text: string;
  /** Its ends, in fractions of the line's length. */
  start: number;
  end: number;
  /** The probability of its least certain character. */
  confidence: number;
}

const BLANK = 0;
/** The model is shy of spaces. Between two characters, one counts even if a blank is likelier. */
const MIN_SPACE_PROBABILITY = 0.15;

interface Character {
  text: string;
  step: number;
  probability: number;
  followsSpace: boolean;
}

function likeliest(probabilities: Float32Array): number {
  if (probabilities[BLANK]! > 0.5) return BLANK;
  let best = 0;
  for (let index = 1; index < probabilities.length; index++) {
    if (probabilities[index]! > probabilities[best]!) best = index;
  }
  return best;
}

/** Greedy CTC decoding: the likeliest class at each step, without repeats and blanks. */
function decodeCharacters(
  { values, shape: [, steps = 0] }: Output,
  alphabet: readonly string[],
): Character[] {
  const space = alphabet.length - 1;
  const characters: Character[] = [];
  let [previous, spaceProbability] = [BLANK, 0];
  for (let step = 0; step < steps; step++) {
    const probabilities = values.subarray(step * alphabet.length, (step + 1) * alphabet.length);
    const index = likeliest(probabilities);
    const probability = probabilities[index]!;
    if (index === BLANK || index === space) {
      spaceProbability += probabilities[space]!;
    } else if (index === previous) {
      const last = characters.at(-1)!;
      last.probability = Math.max(last.probability, probability);
    } else {
      const followsSpace = spaceProbability >= MIN_SPACE_PROBABILITY;
      characters.push({ text: alphabet[index]!, step, probability, followsSpace });
      spaceProbability = 0;
    }
    previous = index;
  }
  return characters;
}

/** The words of one line. The step at which the model gives a character tells where that stands. */
export function decodeLine(output: Output, alphabet: readonly string[]): LineWord[] {
  const [, steps = 1, classes] = output.shape;
  if (classes !== alphabet.length) throw new Error('The list of characters belongs to another model.');
  const characters = decodeCharacters(output, alphabet);
  const words = groupNeighbours(characters, (_, next) => !next.followsSpace);
  const advances = words.flatMap((word) => word.slice(1).map(({ step }, index) => step - word[index]!.step));
  const halfWidth =
    advances.length > 0 ? advances.reduce((sum, one) => sum + one) / advances.length / 2 : 1.2;
  return words.map((word) => ({
    text: word.map(({ text }) => text).join(''),
    start: Math.max(0, (word[0]!.step + 0.5 - halfWidth) / steps),
    end: Math.min(1, (word.at(-1)!.step + 0.5 + halfWidth) / steps),
    confidence: Math.min(...word.map(({ probability }) => probability)),
  }));
}
