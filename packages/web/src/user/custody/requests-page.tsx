import { ok } from '@dpq/client';
import type { ReactNode } from 'react';
import { Time } from '../../shared/display/time.tsx';
import { Page, Panel } from '../../shared/layout/page.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, type Schemas, usePolicy, useMe } from '../api.ts';
import { DocumentLink } from '../documents/document-link.tsx';
import { MemberName } from '../members/member-name.tsx';
import { SubjectName } from '../sharing/subjects.tsx';
import { RecordName } from './record-name.tsx';
import { TransfersPanel } from './transfers.tsx';
import { RequestDecision } from './request-decision.tsx';

type Request = Schemas['RevocationRequest'];

function Answers({ id: requestId, state, requestedBy }: Request): ReactNode {
  const target = { params: { path: { requestId } } };
  const mayDecide = useMe().id !== requestedBy;
  const answers = {
    Approve: mayDecide && (() => api.POST('/api/v1/revocation-requests/{requestId}/approve', target)),
    Decline: mayDecide && (() => api.POST('/api/v1/revocation-requests/{requestId}/decline', target)),
  };
  return <RequestDecision state={state} answers={answers} />;
}

const COLUMNS: Column<Request>[] = [
  {
    title: 'Access',
    width: '35%',
    cell: ({ documentId, subjectId }) => (
      <>
        <SubjectName id={subjectId} /> to{' '}
        <DocumentLink id={documentId}>
          <RecordName id={documentId} />
        </DocumentLink>
      </>
    ),
  },
  { title: 'Reason', cell: ({ reason }) => reason },
  { title: 'Asked by', from: 'sm', cell: ({ requestedBy }) => <MemberName id={requestedBy} /> },
  { title: 'When', from: 'sm', cell: ({ createdAt }) => <Time value={createdAt} /> },
  { title: 'State', align: 'right', cell: (request) => <Answers {...request} /> },
];

export function RequestsPage(): ReactNode {
  const { role } = useMe();
  const hasTransfers = usePolicy().hasCustodians && role !== 'member';
  const pages = usePages(['revocation-requests'], (cursor) =>
    ok(api.GET('/api/v1/revocation-requests', { params: { query: { cursor } } })),
  );
  return (
    <Page title="Requests">
      <Panel
        title="Requests to revoke access"
        description="Those that you have made, and those that are yours to decide."
      >
        <PagedTable
          label="Requests to revoke access"
          pages={pages}
          columns={COLUMNS}
          empty="There are no requests."
        />
      </Panel>
      {hasTransfers && <TransfersPanel />}
    </Page>
  );
}
