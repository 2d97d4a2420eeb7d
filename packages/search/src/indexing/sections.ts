import { derivedForms } from '../analysis/forms.ts';
import { type Token, tokenize } from '../analysis/tokens.ts';
import type { TermCodec } from '../term-codec.ts';
import type { LinkedChunk } from './carried-over.ts';
import { FULL_VECTOR_BYTES, MAX_PLACES, MAX_POSITION, Vector, WEIGHT } from './vectors.ts';

/** A run of chunks that share one vector. */
export interface Section {
  firstOrdinal: number;
  lastOrdinal: number;
  vector: Vector;
  lastPosition: number;
}

/** A hit in a section is placed by reading all its chunks. */
const MAX_CHUNKS = 32;

function hasRoomFor(
  { vector, firstOrdinal, lastPosition }: Section,
  ordinal: number,
  tokens: Token[],
): boolean {
  const repeats = [...Map.groupBy(tokens, ({ text }) => text).values()].map(({ length }) => length);
  return (
    ordinal - firstOrdinal < MAX_CHUNKS &&
    vector.bytes < FULL_VECTOR_BYTES &&
    vector.mostPlaces + Math.max(0, ...repeats) < MAX_PLACES &&
    lastPosition + tokens.length < MAX_POSITION
  );
}

/** Gathers chunks into sections, each as long as PostgreSQL can keep the position of every word in it. */
export function* sectionsOf(chunks: Iterable<LinkedChunk>, codec: TermCodec): Generator<Section> {
  let section: Section | undefined;
  for (const { chunk, carriedOver } of chunks) {
    const { ordinal, text } = chunk;
    const tokens = tokenize(`${carriedOver}\n${text}`);
    const isCarriedOver = ({ end }: Token): boolean => end <= carriedOver.length;
    if (section && !hasRoomFor(section, ordinal, tokens)) {
      yield section;
      section = undefined;
    }

    // Within a section, the words that are carried over already have their positions.
    const known = section ? tokens.filter(isCarriedOver) : [];
    section ??= { firstOrdinal: ordinal, lastOrdinal: ordinal, vector: new Vector(), lastPosition: 0 };
    const offset = section.lastPosition - Math.max(0, ...known.map(({ position }) => position));
    for (const token of tokens) {
      const lexeme = codec.lexeme(token.text);
      const position = offset + token.position;
      section.lastPosition = Math.max(section.lastPosition, position);
      if (!isCarriedOver(token)) {
        section.vector.add(lexeme, position, WEIGHT.written);
        for (const form of derivedForms(token)) section.vector.addDerived(codec.lexeme(form));
      } else if (known.length === 0) {
        section.vector.add(lexeme, position, WEIGHT.carriedOver);
      }
    }
    section.lastOrdinal = ordinal;
  }
  if (section) yield section;
}
