import type { Engine } from '@dpq/db';
import { type Config, setting } from '@dpq/runtime';
import type { Document } from '../document.ts';

export const enginePricesEnv = {
  DPQ_UNSTRUCTURED_FAST_CENTS_PER_PAGE: setting
    .number()
    .default(0.1)
    .describe('What a page costs with `unstructured_fast`. Set it to your own rate.'),
  DPQ_UNSTRUCTURED_HIRES_CENTS_PER_PAGE: setting
    .number()
    .default(1)
    .describe('What a page costs with `unstructured_hires`. Set it to your own rate.'),
};

export type EnginePrices = Config<typeof enginePricesEnv>;

const BYTES_PER_PAGE = 100 * 1024;

/** Whether the document leaves the system. */
export const isOutside = (engine: Engine): boolean => engine !== 'local';

/** A file without pages, or whose pages nobody has counted, has one for every 100 KB. */
export function billablePages({ pageCount, size }: Pick<Document, 'pageCount' | 'size'>): number {
  return pageCount ?? Math.max(1, Math.ceil(size / BYTES_PER_PAGE));
}

/** Rounded up to whole cents. */
export function costCents(prices: EnginePrices, engine: Engine, pages: number): number {
  const perPage = {
    local: 0,
    unstructured_fast: prices.DPQ_UNSTRUCTURED_FAST_CENTS_PER_PAGE,
    unstructured_hires: prices.DPQ_UNSTRUCTURED_HIRES_CENTS_PER_PAGE,
  }[engine];
  // Without the rounding, 30 pages at 0.1 would be 3.0000000000000004 cents, and so 4.
  return Math.ceil(Number((pages * perPage).toFixed(6)));
}
