import { listDocumentTypes } from '@dpq/classification';
import { listCorrespondents } from '@dpq/correspondents';
import type { Tx } from '@dpq/db';
import { countFacet, normalizeFilter, tenantOf, type Viewer } from '@dpq/documents';
import {
  completeWord,
  type IndexKeys,
  indexKeysOf,
  MAX_QUERY_LENGTH,
  type Unfinished,
  unfinishedPartOf,
} from '@dpq/search';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { limitSearches } from './search-limit.ts';

const MAX_COMPLETIONS = 8;

async function valuesFor(
  tx: Tx,
  keys: IndexKeys,
  viewer: Viewer,
  { kind, typed }: Unfinished,
): Promise<string[]> {
  const wanted = { q: typed, limit: MAX_COMPLETIONS };
  const namesOf = (items: { name: string }[]): string[] => items.map(({ name }) => name);
  switch (kind) {
    case 'word':
      return completeWord(tx, keys, {
        memberId: viewer.id,
        filters: normalizeFilter(viewer, {}),
        typed,
        limit: MAX_COMPLETIONS,
      });
    case 'tag':
      return namesOf(await countFacet(tx, viewer, 'tags', wanted));
    case 'folder':
      return namesOf(await countFacet(tx, viewer, 'folders', wanted));
    case 'from':
      return namesOf((await listCorrespondents(tx, viewer, wanted)).items);
    case 'type':
      return (await listDocumentTypes(tx))
        .filter(({ key, name }) => `${key} ${name}`.toLowerCase().includes(typed.toLowerCase()))
        .slice(0, MAX_COMPLETIONS)
        .map(({ key }) => key);
  }
}

export const completeQuery = defineOperation({
  id: 'completeQuery',
  method: 'GET',
  path: '/search/completions',
  summary: 'Complete the last word or filter of a query, from the documents you may read',
  tag: 'Search',
  permission: 'member',
  errors: ['QUERY_TOO_SLOW'],
  input: z.object({ q: z.string().max(MAX_QUERY_LENGTH).describe('A query, as far as it has been typed.') }),
  output: z.object({
    items: z
      .array(
        z.object({
          kind: z.enum(['word', 'type', 'tag', 'folder', 'from']),
          value: z.string().describe('The word, or the value of the filter.'),
          query: z.string().describe('The whole query, ending in that value.'),
        }),
      )
      .describe(`At most ${MAX_COMPLETIONS}.`),
  }),
  async handler({ caller, input: { q }, deps, transaction, signal }) {
    const unfinished = unfinishedPartOf(q);
    if (!unfinished) return { items: [] };
    const keys = await indexKeysOf(deps.keyring, tenantOf(caller));
    const values = await limitSearches(caller.id, signal, () =>
      transaction((tx) => valuesFor(tx, keys, caller, unfinished)),
    );
    const items = values.flatMap((value) => {
      const query = unfinished.finish(value);
      return query === null ? [] : [{ kind: unfinished.kind, value, query }];
    });
    return { items };
  },
});
