import { SimpleGrid, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatNumber } from '../../shared/display/format.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { Tile } from '../../shared/display/tile.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { DataTable } from '../../shared/lists/data-table.tsx';
import { queries, type Schemas, useHasDocuments } from '../api.ts';
import { COLUMNS } from '../documents/columns.tsx';
import { ReviewTiles } from '../review/review-tiles.tsx';
import { UsageSection } from './usage-section.tsx';

function DocumentTiles({
  total,
  ready,
  stored,
  inProgress,
  retrying,
  failed,
}: Schemas['Stats']['documents']): ReactNode {
  const hasDocuments = useHasDocuments();
  const list = (view: string): string | undefined => (hasDocuments ? `/documents?view=${view}` : undefined);
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
      <Tile
        label="All documents"
        value={formatNumber(total)}
        hint={`${formatNumber(stored)} not read yet`}
        to={list('all')}
      />
      <Tile label="Ready" value={formatNumber(ready)} hint="Searchable" to={list('ready')} />
      <Tile
        label="In progress"
        value={formatNumber(inProgress)}
        hint={`${formatNumber(retrying)} delayed`}
        color={retrying > 0 ? 'yellow' : undefined}
        to={list('processing')}
      />
      <Tile
        label="With problems"
        value={formatNumber(failed)}
        hint="Not retried by themselves"
        color={failed > 0 ? 'red' : undefined}
        to={list('failed')}
      />
    </SimpleGrid>
  );
}

function LatestProblems(): ReactNode {
  const { data } = queries.useQuery('get', '/api/v1/documents', {
    params: { query: { view: 'failed', limit: 5 } },
  });
  if (!data?.items.length) return null;
  const cause = { title: 'Cause', width: '40%', cell: ({ error }: Schemas['Document']) => error?.message };
  return (
    <>
      <Title order={2} mt="sm">
        Latest problems
      </Title>
      <DataTable
        label="Latest problems"
        rows={data.items}
        columns={[{ ...COLUMNS.name, width: '40%' }, cause, COLUMNS.uploader, COLUMNS.added, COLUMNS.menu]}
      />
    </>
  );
}

export function OverviewPage(): ReactNode {
  const hasDocuments = useHasDocuments();
  return (
    <Page
      title="Overview"
      description={!hasDocuments && 'In custody, admins see numbers and the register, and no documents.'}
    >
      <Loaded query={queries.useQuery('get', '/api/v1/stats', {}, { refetchInterval: 15_000 })}>
        {({ documents, reviews }) => (
          <>
            <DocumentTiles {...documents} />
            {hasDocuments && <ReviewTiles stats={reviews} to="/reviews" />}
          </>
        )}
      </Loaded>
      <LatestProblems />
      <UsageSection />
    </Page>
  );
}
