import { ok } from '@dpq/client';
import { Anchor, Box, Group, Paper, Stack, Text } from '@mantine/core';
import { IconSearch, IconSearchOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate, plural } from '../../shared/display/format.ts';
import { Empty } from '../../shared/display/states.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { Paged } from '../../shared/lists/paged.tsx';
import { useFilters } from '../../shared/lists/use-filters.ts';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, type Schemas, SELDOM } from '../api.ts';
import { DocumentFilters } from '../filters/document-filters.tsx';
import { queryOf, useDocumentFilters } from '../filters/filter-state.ts';
import { SortSelect } from '../filters/sort-select.tsx';
import { Thumbnail } from '../documents/thumbnail.tsx';
import { TypeName } from '../documents/vocabulary.ts';
import { piecesOf } from './snippet.ts';

const SYNTAX =
  'Use "quotes" for a phrase, OR between alternatives, NOT to leave a word out, and *part* for a part of a word. ' +
  'Narrow it down with type:, tag:, folder:, from: or date:2025.';
const NONE_YET = { title: 'Nothing was found here', hint: 'Choose Next to search older documents.' };
const LABELS = { tags: 'a tag', correspondent: 'the correspondent', notes: 'a note' };

function Hit({ hit }: { hit: Schemas['SearchHit'] }): ReactNode {
  const { documentId, title, docType, page, foundIn } = hit;
  const pieces = piecesOf(hit.snippet, hit.highlights);
  const matches = new Set(pieces.filter(({ isMatch }) => isMatch).map(({ text }) => text));
  const query = new URLSearchParams([...matches].map((text) => ['mark', text]));
  if (page) query.set('page', String(page));
  return (
    <Paper component="li" withBorder p="md">
      <Group wrap="nowrap" align="flex-start">
        <Thumbnail documentId={documentId} mediaType={hit.mediaType} isExtracted size="hit" />
        <Box miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Anchor component={Link} to={`/documents/${documentId}?${query}`} fw={600}>
            {title}
          </Anchor>
          <Text size="xs" c="dimmed" mb={6}>
            {docType && (
              <>
                <TypeName docType={docType} /> ·{' '}
              </>
            )}
            {formatDate(hit.documentDate ?? hit.createdAt)}
            {page && ` · Page ${page}`}
            {foundIn.length > 0 && ` · Found in ${foundIn.map((kind) => LABELS[kind]).join(' and ')}`}
          </Text>
          <Text>
            {pieces.map(({ text, isMatch }, index) => (isMatch ? <mark key={index}>{text}</mark> : text))}
          </Text>
        </Box>
      </Group>
    </Paper>
  );
}

function Results({ q }: { q: string }): ReactNode {
  const [filters] = useDocumentFilters();
  const [{ sort }] = useFilters('sort');
  const query = { ...queryOf(filters), sort, q, limit: 20 };
  const pages = usePages(
    ['search', query],
    (cursor) => ok(api.GET('/api/v1/search', { params: { query: { ...query, cursor } } })),
    { meta: { ...SELDOM.meta, showsContent: true } },
  );
  const { total, truncated, incomplete, typoTolerated } = pages.data ?? {};
  const empty = incomplete ? NONE_YET : { title: 'Nothing was found', hint: SYNTAX };
  return (
    <>
      <Group justify="space-between" gap="xs">
        <DocumentFilters />
        <SortSelect unsorted="Best match" />
      </Group>
      <Text c="dimmed" role="status">
        {!!total && `${truncated ? 'The best of many: ' : ''}${plural(total, 'document')}`}
        {!!total && typoTolerated && ' with similar words. Nothing matched exactly.'}
        {incomplete && `${total ? ' so far. ' : ''}Older documents have not been searched yet.`}
      </Text>
      <Paged pages={pages} empty={{ icon: IconSearchOff, ...empty }}>
        {(hits) => (
          <Stack component="ol" aria-label="Results" gap="xs" m={0} p={0} style={{ listStyle: 'none' }}>
            {hits.map((hit) => (
              <Hit key={hit.documentId} hit={hit} />
            ))}
          </Stack>
        )}
      </Paged>
    </>
  );
}

export function SearchPage(): ReactNode {
  const [{ q }] = useFilters('q');
  return (
    <Page title="Search" narrow>
      {q ? (
        <Results key={q} q={q} />
      ) : (
        <Empty icon={IconSearch} title="Search the text of every document" hint={SYNTAX} />
      )}
    </Page>
  );
}
