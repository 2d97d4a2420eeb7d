import { ok } from '@dpq/client';
import type { ReactNode } from 'react';
import { formatDuration } from '../../../shared/display/format.ts';
import { Time } from '../../../shared/display/time.tsx';
import type { Column } from '../../../shared/lists/data-table.tsx';
import { ExportButton } from '../../../shared/lists/export-button.tsx';
import { api, type QueryOf, type Schemas } from '../../api.ts';
import { StateBadge, TwoLines } from '../../parts/cells.tsx';
import { ERROR_TYPES, errorLabel, OUTCOMES } from '../../labels.ts';
import { DocumentList, useDocumentList } from './document-list.tsx';

const FILTERS = {
  outcome: { label: 'Result', choices: OUTCOMES },
  errorType: { label: 'Error', choices: ERROR_TYPES },
};

const COLUMNS: Column<Schemas['HistoryEntry']>[] = [
  { title: 'Result', cell: ({ outcome }) => <StateBadge state={outcome} /> },
  {
    title: 'Error',
    from: 'md',
    cell: ({ errorCode, errorType }) =>
      errorCode && <TwoLines below={errorType && ERROR_TYPES[errorType]}>{errorLabel(errorCode)}</TwoLines>,
  },
  { title: 'Attempts', from: 'md', align: 'right', cell: ({ attempts }) => attempts },
  {
    title: 'Duration',
    from: 'sm',
    align: 'right',
    cell: ({ durationSeconds }) => formatDuration(durationSeconds),
  },
  { title: 'Completed', align: 'right', cell: ({ completedAt }) => <Time value={completedAt} /> },
];

export function HistoryTab(): ReactNode {
  const list = useDocumentList('history', FILTERS, (query: QueryOf<'listHistory'>) =>
    ok(api.GET('/api/v1/processing/history', { params: { query } })),
  );
  const download = (): Promise<Blob> =>
    ok(api.GET('/api/v1/processing/history/export', { params: { query: list.query }, parseAs: 'blob' }));
  return (
    <DocumentList
      label="History"
      list={list}
      columns={COLUMNS}
      rowKey={({ id, completedAt, outcome }) => `${id} ${completedAt} ${outcome}`}
      empty={{ title: 'Nothing has been processed yet' }}
      action={<ExportButton name="processing-history" download={download} />}
    />
  );
}
