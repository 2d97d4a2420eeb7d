import { ok } from '@dpq/client';
import { Anchor, Badge, Group, SegmentedControl } from '@mantine/core';
import { IconScale } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Time } from '../../shared/display/time.tsx';
import { Page } from '../../shared/layout/page.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { useFilters } from '../../shared/lists/use-filters.ts';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, type Schemas, usePolicy, useMe } from '../api.ts';
import { MemberName } from '../members/member-name.tsx';
import { MemberSelect } from '../members/member-select.tsx';
import { RecordName } from './record-name.tsx';
import { keptUntil } from './retention.tsx';

const VIEWS = [
  { value: 'all', label: 'All' },
  { value: 'held', label: 'On hold' },
];
const IN_ERROR = { value: 'in-error', label: 'Entered in error' };

const COLUMNS: Column<Schemas['DocumentRecord']>[] = [
  {
    title: 'Record',
    width: '45%',
    cell: ({ id, legalHold, enteredInErrorAt }) => (
      <Group gap="xs">
        <Anchor
          component={Link}
          to={`/records/${id}`}
          c="inherit"
          fw={550}
          style={{ overflowWrap: 'anywhere' }}
        >
          <RecordName id={id} />
        </Anchor>
        {legalHold && <Badge color="orange">On hold</Badge>}
        {enteredInErrorAt && <Badge color="red">Entered in error</Badge>}
      </Group>
    ),
  },
  {
    title: 'Held by',
    from: 'sm',
    cell: ({ custodianId, uploaderId }) => <MemberName id={custodianId ?? uploaderId} />,
  },
  { title: 'Version', from: 'md', cell: ({ version }) => version },
  { title: 'Added', from: 'sm', cell: ({ createdAt }) => <Time value={createdAt} /> },
  { title: 'Kept until', cell: keptUntil },
];

export function RecordsPage(): ReactNode {
  const isAdmin = useMe().role === 'admin';
  const { hasCustodians } = usePolicy();
  const [{ view = 'all', custodianId }, setFilters] = useFilters('view', 'custodianId');
  const query = {
    custodianId,
    legalHold: view === 'held' || undefined,
    enteredInError: view === IN_ERROR.value || undefined,
  };
  const pages = usePages(['records', query], (cursor) =>
    ok(api.GET('/api/v1/records', { params: { query: { ...query, cursor } } })),
  );
  return (
    <Page title="Records and holds" description="Who holds each document, and until when.">
      <Group justify="space-between" gap="xs">
        <SegmentedControl
          aria-label="Show"
          data={hasCustodians ? [...VIEWS, IN_ERROR] : VIEWS}
          value={view}
          onChange={(chosen) => setFilters({ view: chosen })}
        />
        {hasCustodians && isAdmin && (
          <MemberSelect
            aria-label="Custodian"
            placeholder="Custodian"
            clearable
            value={custodianId}
            onChange={(id) => setFilters({ custodianId: id })}
          />
        )}
      </Group>
      <PagedTable
        label="Records"
        pages={pages}
        columns={COLUMNS}
        empty={{ icon: IconScale, title: 'No such records' }}
      />
    </Page>
  );
}
