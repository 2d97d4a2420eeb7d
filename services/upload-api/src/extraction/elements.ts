import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Tx } from '@dpq/db';
import { type ContentStore, type Document, loadExtraction, RESULT_SHA256 } from '@dpq/documents';
import { type Element, rankTitles } from '@dpq/extraction';
import { z } from 'zod';

const MAX_BUSY_MS = 20;

export const boxSchema = z
  .array(z.number())
  .length(4)
  .describe("Left, top, right and bottom, as fractions of the page's preview.");

/** The elements of the run that serves. Those that an older engine found get their titles' levels here. */
export async function loadElements(
  { deps, transaction }: { deps: ContentStore; transaction: <T>(work: (tx: Tx) => Promise<T>) => Promise<T> },
  document: Document,
): Promise<Element[]> {
  const run = await transaction((tx) =>
    tx
      .selectFrom('extractions')
      .select(['resultKey', RESULT_SHA256])
      .where('id', '=', document.extractionId)
      .executeTakeFirstOrThrow(),
  );
  return rankTitles((await loadExtraction(deps, document, run)).elements);
}

/** Shows `visit` each item until it gives false, and lets other requests run meanwhile: a text may be very long. */
export async function visitInTurns<T>(items: Iterable<T>, visit: (item: T) => unknown): Promise<void> {
  let busySince = performance.now();
  for (const item of items) {
    if (visit(item) === false) return;
    if (performance.now() - busySince > MAX_BUSY_MS) {
      await yieldToEventLoop();
      busySince = performance.now();
    }
  }
}
