import { Button, Group, SegmentedControl } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconCloudUpload, IconFilterOff, IconLayoutGrid, IconList } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { EmptyProps } from '../../shared/display/states.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { DataTable } from '../../shared/lists/data-table.tsx';
import { choicesOf } from '../../shared/lists/filters.tsx';
import { Paged } from '../../shared/lists/paged.tsx';
import { oneOf, useFilters } from '../../shared/lists/use-filters.ts';
import { pickFiles, useUpload } from '../uploads/pickers.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { Cards } from './cards.tsx';
import { COLUMNS } from './columns.tsx';
import { DocumentFilters, queryOf, useDocumentFilters } from './document-filters.tsx';
import { SumFilter, useSumFilter } from './sum-filter.tsx';
import { useDocumentList } from './use-document-list.ts';

const VIEWS = ['all', 'processing', 'ready', 'failed'] as const;
const TABLE = [
  COLUMNS.name,
  COLUMNS.status,
  COLUMNS.type,
  COLUMNS.tags,
  COLUMNS.uploader,
  COLUMNS.added,
  COLUMNS.menu,
];

const LAYOUTS = [
  { value: 'table', label: <IconList size={18} display="block" role="img" aria-label="Table" /> },
  { value: 'cards', label: <IconLayoutGrid size={18} display="block" role="img" aria-label="Cards" /> },
];

const NO_MATCH: EmptyProps = { icon: IconFilterOff, title: 'No document matches these filters' };

function ChooseFiles(): ReactNode {
  const upload = useUpload();
  return <Button onClick={() => pickFiles({ multiple: true }, upload)}>Choose files</Button>;
}

const NO_DOCUMENTS: EmptyProps = {
  icon: IconCloudUpload,
  title: 'No documents yet',
  hint: 'Drop files or whole folders anywhere in this window. Each is scanned, read and made searchable.',
  action: <ChooseFiles />,
};

export function DocumentsPage(): ReactNode {
  const [filters] = useDocumentFilters();
  const [given, setFilters] = useFilters('view');
  const [layout, setLayout] = useLocalStorage({
    key: 'dpq.layout',
    defaultValue: 'table',
    getInitialValueInEffect: false,
  });
  const view = oneOf(VIEWS, given.view) ?? 'all';

  const sum = useSumFilter();
  // A new version that is being processed or has failed gets its own row in those two views.
  const { pages, selection } = useDocumentList({ ...queryOf(filters), ...sum, view, series: view === 'all' });

  const isFiltered = view !== 'all' || Object.keys({ ...filters, ...sum }).length > 0;

  const layouts = (
    <SegmentedControl aria-label="Layout" size="xs" data={LAYOUTS} value={layout} onChange={setLayout} />
  );
  return (
    <Page title="Documents" actions={layouts}>
      <Group justify="space-between" gap="xs">
        <SegmentedControl
          aria-label="Status"
          data={choicesOf(VIEWS)}
          value={view}
          onChange={(chosen) => setFilters({ view: chosen === 'all' ? null : chosen })}
        />
        <DocumentFilters />
      </Group>
      <SumFilter />
      <Paged pages={pages} empty={isFiltered ? NO_MATCH : NO_DOCUMENTS}>
        {(rows) =>
          layout === 'cards' ? (
            <Cards rows={rows} selection={selection} />
          ) : (
            <DataTable
              label="Documents"
              rows={rows}
              columns={TABLE}
              selection={selection}
              rowName={({ title }) => title}
            />
          )
        }
      </Paged>
      <BulkBar selection={selection} />
    </Page>
  );
}
