import type { AdminSchemas, Page } from '@dpq/client';
import { Option } from 'commander';
import { firstItems, type Paging } from '../listing.ts';

type Listed = Pick<AdminSchemas['FailedDocument'], 'id' | 'tenant' | 'fileName'>;

export const tenantOption = (): Option =>
  new Option('--tenant-id <id>', 'only of this tenant; an id or a slug');

/** The first columns of every list. Staff get no file names from custodial tenants. */
export const DOCUMENT_COLUMNS = {
  ID: ({ id }: Listed): string => id,
  TENANT: ({ tenant }: Listed): string => tenant.slug,
  FILE: ({ fileName }: Listed): string => fileName ?? '(withheld)',
};

/** admin-api's lists of documents call their items `documents`. */
export function firstDocuments<Item>(
  limit: number,
  fetchPage: (paging: Paging) => Promise<Omit<Page<Item>, 'items'> & { documents: Item[] }>,
): Promise<Item[]> {
  return firstItems(limit, async (paging) => {
    const { documents, nextCursor } = await fetchPage(paging);
    return { items: documents, nextCursor };
  });
}

export const ofDocument = (documentId: string): { path: { documentId: string } } => ({
  path: { documentId },
});
