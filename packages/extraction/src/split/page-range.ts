import type { PageRange } from '../draft.ts';
import { type Extraction, meanConfidence } from '../elements.ts';

export type { PageRange };

export const pagesIn = ([first, last]: PageRange): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Whether the pages of such a file can be copied into a file of their own. */
export const isSplittable = (mediaType: string): boolean =>
  mediaType === 'application/pdf' || mediaType === 'image/tiff';

/** What was extracted from some pages, as if they were a file of their own. Attached files belong to no page. */
export function extractionOfPages(whole: Extraction, [first, last]: PageRange): Extraction {
  const isInRange = (page: number | null): page is number => page !== null && page >= first && page <= last;
  const renumber = (page: number): number => page - first + 1;
  const onPages = <Item extends { page: number | null; part?: string }>(items: Item[]): Item[] =>
    items.flatMap((item) =>
      item.part === undefined && isInRange(item.page) ? { ...item, page: renumber(item.page) } : [],
    );

  const elements = onPages(whole.elements);
  const recognized = elements.filter(({ confidence }) => confidence !== undefined);
  const corrections = Object.entries(whole.corrections ?? {})
    .filter(([page]) => isInRange(Number(page)))
    .map(([page, correction]) => [renumber(Number(page)), correction] as const);
  const unlessMixed = recognized.length === 0 ? 'text' : 'ocr';
  return {
    mediaType: whole.mediaType,
    pageCount: last - first + 1,
    method: recognized.length > 0 && recognized.length < elements.length ? 'mixed' : unlessMixed,
    ocrPageCount: new Set(recognized.map(({ page }) => page)).size,
    confidence: meanConfidence(elements),
    corrections: Object.fromEntries(corrections),
    blankPages: whole.blankPages?.filter(isInRange).map(renumber),
    elements,
    xml: [],
    ...(whole.codes && { codes: onPages(whole.codes) }),
    unread: onPages(whole.unread),
  };
}
