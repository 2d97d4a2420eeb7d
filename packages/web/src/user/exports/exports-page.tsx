import { exportNameOf, ok } from '@dpq/client';
import { Badge, Button, Text } from '@mantine/core';
import { IconTableExport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { saveFile } from '../../shared/api/save-file.ts';
import { useAction } from '../../shared/api/use-action.ts';
import { formatNumber, humanize, plural } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { openDialog } from '../../shared/forms/dialogs.tsx';
import { Page } from '../../shared/layout/page.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, type Schemas } from '../api.ts';
import { FORMATS } from './export-choices.tsx';
import { ExportForm } from './export-form.tsx';

type Export = Schemas['Export'];

function Result({ id: exportId, status, format, createdAt, writtenCount, errorMessage }: Export): ReactNode {
  const download = useAction(async () => {
    const params = { path: { exportId } };
    const file = await ok(api.GET('/api/v1/exports/{exportId}/content', { params, parseAs: 'blob' }));
    saveFile(exportNameOf({ format, createdAt }), file);
  });
  if (status === 'queued')
    return (
      <Badge color="blue">
        {writtenCount > 0 ? `${formatNumber(writtenCount)} written` : 'Being prepared'}
      </Badge>
    );
  if (status === 'failed') return <Text c="red">{errorMessage}</Text>;
  return (
    <Button variant="default" size="xs" loading={download.isPending} onClick={() => download.mutate()}>
      Download
    </Button>
  );
}

function describeFilter({
  filter: { field, metadata, ...filter },
  fields,
  format,
  documentIds,
}: Export): string {
  if (documentIds) return plural(documentIds.length, 'selected document');
  const given = {
    ...filter,
    ...(field as object),
    ...(metadata as object),
    ...(fields.length > 0 && { fields: fields.join(', ') }),
  };
  const parts = Object.entries(given).map(([name, value]) => `${humanize(name)}: ${String(value)}`);
  return parts.join(' · ') || (format === 'zip' ? 'All documents' : 'All invoices');
}

const COLUMNS: Column<Export>[] = [
  { title: 'Content', cell: describeFilter },
  { title: 'Format', cell: ({ format }) => FORMATS[format] },
  { title: 'Rows', from: 'sm', align: 'right', cell: ({ rowCount }) => rowCount && formatNumber(rowCount) },
  { title: 'Made', from: 'sm', cell: ({ createdAt }) => <Time value={createdAt} /> },
  { title: 'Expires', from: 'md', cell: ({ expiresAt }) => <Time value={expiresAt} /> },
  { title: 'Result', untitled: true, align: 'right', cell: (row) => <Result {...row} /> },
];

export function ExportsPage(): ReactNode {
  const pages = usePages(
    ['exports'],
    (cursor) => ok(api.GET('/api/v1/exports', { params: { query: { cursor } } })),
    {
      refetchInterval: (page) => (page?.items.some(({ status }) => status === 'queued') ? 1000 : false),
    },
  );
  const create = <Button onClick={() => openDialog('New export', <ExportForm />)}>New export</Button>;
  return (
    <Page
      title="Exports"
      description="Many documents or their fields in one file, kept for a day."
      actions={create}
    >
      <PagedTable
        label="Exports"
        pages={pages}
        columns={COLUMNS}
        empty={{ icon: IconTableExport, title: 'No exports' }}
      />
    </Page>
  );
}
