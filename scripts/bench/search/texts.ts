import { DEFAULT_CHUNK_SIZE } from '@dpq/extraction';
import { drawText, seededRandom } from './vocabulary.ts';

export const CHUNKS_PER_DOCUMENT = 2;

/** The chunks of some distinct texts, each as long as the chunker makes them. */
export function drawTexts(count: number): string[][] {
  const random = seededRandom(1);
  const chunk = (): string => drawText(random, DEFAULT_CHUNK_SIZE);
  return Array.from({ length: count }, () => Array.from({ length: CHUNKS_PER_DOCUMENT }, chunk));
}
