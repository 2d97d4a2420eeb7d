import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconCloudUpload, IconFilterOff, IconLayoutGrid, IconList } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatNumber, plural } from '../../shared/display/format.ts';
import type { EmptyProps } from '../../shared/display/states.tsx';
import { openDialog } from '../../shared/forms/dialogs.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import { DataTable } from '../../shared/lists/data-table.tsx';
import { choicesOf } from '../../shared/lists/filters.tsx';
import { Paged } from '../../shared/lists/paged.tsx';
import { oneOf, useFilters } from '../../shared/lists/use-filters.ts';
import { queries, useIsManager, useMayWrite } from '../api.ts';
import { BulkBar } from '../documents/bulk-bar.tsx';
import { Cards } from '../documents/cards.tsx';
import { exportList, exportSelected } from '../exports/export-choices.tsx';
import { DocumentFilters } from '../filters/document-filters.tsx';
import { type ApiFilter, queryOf, useDocumentFilters } from '../filters/filter-state.ts';
import { useRememberList } from '../documents/last-list.ts';
import { NEWEST_FIRST, SortSelect } from '../filters/sort-select.tsx';
import { SumFilter, useSumFilter } from '../documents/sum-filter.tsx';
import { useDocumentList } from '../documents/use-document-list.ts';
import { pickFiles, useUpload } from '../uploads/pickers.tsx';
import { ColumnChooser, useListColumns } from './list-columns.tsx';
import { RenameFolderForm, RenameTagForm } from './rename-forms.tsx';
import { SaveViewButton, useViewActions, useViews } from './saved-views.tsx';

const VIEWS = ['all', 'processing', 'ready', 'failed'] as const;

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

const NOTHING_SHARED: EmptyProps = { title: 'Nothing is shared with you yet' };

function Count({ query }: { query: ApiFilter }): ReactNode {
  const options = { placeholderData: keepPreviousData };
  const { data, isPlaceholderData } = queries.useQuery(
    'get',
    '/api/v1/documents/count',
    { params: { query } },
    options,
  );
  const text =
    data && (data.exact ? plural(data.count, 'document') : `Over ${formatNumber(data.count)} documents`);
  return (
    <Text c="dimmed" aria-live="polite" aria-busy={isPlaceholderData} mr="auto">
      {text}
    </Text>
  );
}

export function DocumentsPage(): ReactNode {
  const [filters] = useDocumentFilters();
  const [given, setUrl] = useFilters('view', 'sort', 'saved');
  const [layout, setLayout] = useLocalStorage({
    key: 'dpq.layout',
    defaultValue: 'table',
    getInitialValueInEffect: false,
  });
  useRememberList();

  const view = oneOf(VIEWS, given.view) ?? 'all';
  const filter = { ...queryOf(filters), ...useSumFilter(), ...(view !== 'all' && { view }) };
  // A new version that is being processed or has failed gets its own row in those two views.
  const query = { ...filter, series: view === 'all' };
  const columns = useListColumns();
  const { pages, selection } = useDocumentList({ ...query, sort: given.sort, fields: columns.fieldKeys });

  const listing = { filter, sort: given.sort ?? null, columns: columns.chosen };
  const saved = useViews().find(({ id }) => id === given.saved);
  const unfiltered = useMayWrite() ? NO_DOCUMENTS : NOTHING_SHARED;
  const isFiltered = Object.keys(filter).length > 0;
  const { folder, tag } = filters;
  const renamings = [
    folder !== undefined && {
      label: 'Rename or move this folder',
      run: () => openDialog(`Rename ${folder}`, <RenameFolderForm from={folder} />),
    },
    { label: 'Rename or merge tags', run: () => openDialog('Rename a tag', <RenameTagForm tag={tag} />) },
  ];
  const exporting = { label: 'Export this list', run: () => exportList(filter) };
  const menu = [...useViewActions(saved, listing), exporting, ...(useIsManager() ? renamings : [])];

  const actions = (
    <>
      {(isFiltered || given.sort || saved) && <SaveViewButton view={saved} listing={listing} />}
      <SegmentedControl aria-label="Layout" size="xs" data={LAYOUTS} value={layout} onChange={setLayout} />
      <ActionMenu name="this list" actions={menu} />
    </>
  );
  return (
    <Page title={saved?.name ?? 'Documents'} actions={actions}>
      <DocumentFilters />
      <SumFilter />
      <Group gap="xs">
        <SegmentedControl
          aria-label="Status"
          data={choicesOf(VIEWS)}
          value={view}
          onChange={(chosen) => setUrl({ view: chosen === 'all' ? null : chosen })}
        />
        <Count query={query} />
        <SortSelect />
        {layout !== 'cards' && <ColumnChooser {...columns} />}
      </Group>
      <Paged pages={pages} empty={isFiltered ? NO_MATCH : unfiltered}>
        {(rows) =>
          layout === 'cards' ? (
            <Cards rows={rows} selection={selection} />
          ) : (
            <DataTable
              label="Documents"
              rows={rows}
              columns={columns.table}
              selection={selection}
              rowName={({ title }) => title}
              sorting={{
                sort: given.sort ?? NEWEST_FIRST,
                onChange: (sort) => setUrl({ sort: sort === NEWEST_FIRST ? null : sort }),
              }}
            />
          )
        }
      </Paged>
      <BulkBar selection={selection} onExport={exportSelected} />
    </Page>
  );
}
