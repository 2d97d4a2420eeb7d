import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { type Extraction, isSplittable, type PageRange } from '@dpq/extraction';
import { readEInvoice } from '@dpq/invoices';
import { type Boundary, type CutReason, evidenceAt } from './evidence.ts';
import { type PageSigns, signsOfPages } from './page-signs.ts';

/** No cuts are suggested in a longer file. */
export const MAX_STACK_PAGES = 1000;

/** The sums of evidence from which a cut is suggested, and from which it is made without asking. */
const SUGGESTED = 4;
const SURE = 5;

export interface Cut {
  /** The first page of a new document. */
  page: number;
  reasons: CutReason[];
  sure: boolean;
}

export interface Suggestion {
  /** One range of all pages if the file is one document. Otherwise the sheets between documents are in none. */
  ranges: PageRange[];
  cuts: Cut[];
}

export function mayBeStack({ mediaType, pageCount }: Pick<Extraction, 'mediaType' | 'pageCount'>): boolean {
  return isSplittable(mediaType) && pageCount !== null && pageCount > 1 && pageCount <= MAX_STACK_PAGES;
}

function cutAt(boundary: Boundary): Cut | undefined {
  const evidence = evidenceAt(boundary);
  const score = evidence.reduce((sum, [, weight]) => sum + weight, 0);
  if (score < SUGGESTED) return undefined;
  const reasons = new Set(evidence.filter(([, weight]) => weight > 0).map(([reason]) => reason));
  return { page: boundary.page.page, reasons: [...reasons], sure: score >= SURE };
}

/** Where the documents in a file begin and end. Each page is weighed against the document before it. */
export async function suggestParts(extraction: Extraction): Promise<Suggestion> {
  const whole: Suggestion = { ranges: [[1, extraction.pageCount ?? 1]], cuts: [] };
  // An e-invoice states that it is one invoice, whatever is printed after it.
  if (!mayBeStack(extraction) || readEInvoice(extraction.xml)) return whole;

  const parts: PageSigns[][] = [];
  const cuts: Cut[] = [];
  let between: PageSigns[] = [];
  for (const page of signsOfPages(extraction)) {
    if (page.kind === 'blank' || page.kind === 'separator') {
      between.push(page);
      continue;
    }
    const before = parts.at(-1);
    const cut = before && cutAt({ before, between, page });
    if (cut) cuts.push(cut);
    if (before && !cut) before.push(page);
    else parts.push([page]);
    between = [];
    await yieldToOthers();
  }
  if (cuts.length === 0) return whole;
  return { ranges: parts.map((pages) => [pages[0]!.page, pages.at(-1)!.page]), cuts };
}
