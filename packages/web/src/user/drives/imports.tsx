import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Badge, Box, Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { failureText } from '../../shared/errors/failures.ts';
import { useAction } from '../../shared/api/use-action.ts';
import { formatNumber } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { Named } from '../../shared/lists/named.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, type Schemas } from '../api.ts';
import { DocumentLink } from '../documents/document-link.tsx';

type Import = Schemas['Import'];

const COLORS = { running: 'blue', done: 'green', failed: 'red', cancelled: 'gray' };
const STATUSES: Record<Import['status'], string> = {
  running: t`Running`,
  done: t({ message: 'Done', context: 'state' }),
  failed: t`Failed`,
  cancelled: t`Cancelled`,
};
const OUTCOMES: Record<Schemas['ImportedFile']['status'], string> = {
  pending: t({ message: 'Pending', context: 'work' }),
  imported: t`Imported`,
  duplicate: t`Duplicate`,
  skipped: t`Skipped`,
  failed: t`Failed`,
};
const WAITS = {
  queue: t`Waiting for the queue`,
  provider: t`Waiting for the drive`,
  storage: t`Waiting for space`,
};

const FILES: Column<Schemas['ImportedFile']>[] = [
  { title: t`File`, cell: ({ documentId, name }) => <DocumentLink id={documentId}>{name}</DocumentLink> },
  { title: t`Folder`, from: 'sm', cell: ({ folder }) => folder },
  {
    title: t`Outcome`,
    cell: (file) => [OUTCOMES[file.status], file.message && failureText(file)].filter(Boolean).join(': '),
  },
];

function Files({ importId }: { importId: string }): ReactNode {
  const pages = usePages(['imported-files', importId], (cursor) =>
    ok(
      api.GET('/api/v1/imports/{importId}/files', {
        params: { path: { importId }, query: { cursor, limit: 20 } },
      }),
    ),
  );
  return (
    <Box style={{ overflowWrap: 'anywhere' }}>
      <PagedTable label={t`Files of the import`} pages={pages} columns={FILES} empty={t`It has no files.`} />
    </Box>
  );
}

function CancelButton({ importId }: { importId: string }): ReactNode {
  const cancel = useAction(() =>
    api.POST('/api/v1/imports/{importId}/cancel', { params: { path: { importId } } }),
  );
  return (
    <Button variant="default" size="compact-xs" loading={cancel.isPending} onClick={() => cancel.mutate()}>
      <Trans>Cancel</Trans>
    </Button>
  );
}

function outcomeOf({ counts, errorCode: code, errorMessage: message }: Import): string | null {
  const some = Object.entries(counts).filter(([, count]) => count > 0);
  const parts = [
    ...some.map(
      ([outcome, count]) => `${OUTCOMES[outcome as keyof typeof OUTCOMES]}: ${formatNumber(count)}`,
    ),
    message && failureText({ code, message }),
  ];
  return parts.filter(Boolean).join(' · ') || null;
}

const COLUMNS: Column<Import>[] = [
  {
    title: t`Folder`,
    cell: (row) => (
      <>
        <Named name={row.path}>
          <Badge color={COLORS[row.status]}>
            {row.waitingFor ? WAITS[row.waitingFor] : STATUSES[row.status]}
          </Badge>
          {row.status === 'running' && <CancelButton importId={row.id} />}
        </Named>
        <Text c="dimmed">{outcomeOf(row)}</Text>
      </>
    ),
  },
  { title: t`Started`, from: 'sm', cell: ({ createdAt }) => <Time value={createdAt} /> },
];

export function ImportsPanel(): ReactNode {
  const pages = usePages(
    ['imports'],
    (cursor) => ok(api.GET('/api/v1/imports', { params: { query: { cursor, limit: 20 } } })),
    {
      refetchInterval: (page) => (page?.items.some(({ status }) => status === 'running') ? 2000 : false),
    },
  );
  return (
    <Panel title={t`Imports`}>
      <PagedTable
        label={t`Imports`}
        pages={pages}
        columns={COLUMNS}
        rowName={({ path }) => path}
        details={({ id }) => <Files importId={id} />}
        empty={t`Nothing has been imported yet.`}
      />
    </Panel>
  );
}
