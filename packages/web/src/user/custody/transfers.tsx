import { ok } from '@dpq/client';
import { Button, Text, Textarea } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { Time } from '../../shared/display/time.tsx';
import { DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, type Schemas, useMe } from '../api.ts';
import { MemberName } from '../members/member-name.tsx';
import { MemberSelect } from '../members/member-select.tsx';
import { RequestDecision } from './request-decision.tsx';

type Transfer = Schemas['CustodyTransfer'];

function TransferForm(): ReactNode {
  const isAdmin = useMe().role === 'admin';
  const [fromId, setFromId] = useState<string | null>(null);
  const [toId, setToId] = useState<string | null>(null);
  const [reason, setReason] = useInputState('');
  const transfer = (): Promise<unknown> =>
    api.POST('/api/v1/custody-transfers', { body: { fromId: fromId ?? undefined, toId: toId!, reason } });
  return (
    <DialogForm label={isAdmin ? 'Propose' : 'Hand over'} submit={transfer}>
      <Text>
        {isAdmin
          ? 'For a manager who is disabled or has lost the role. Another manager must confirm it.'
          : 'All the records that you hold move at once, and you stop reading them. Name yourself to take your own back.'}
      </Text>
      {isAdmin && <MemberSelect label="From" required value={fromId} onChange={setFromId} />}
      <MemberSelect label="To" memberRole="manager" required value={toId} onChange={setToId} />
      <Textarea label="Reason" required value={reason} onChange={setReason} />
    </DialogForm>
  );
}

function Answers({ id: transferId, state }: Transfer): ReactNode {
  const target = { params: { path: { transferId } } };
  const answers = {
    Confirm:
      useMe().role === 'manager' &&
      (() => api.POST('/api/v1/custody-transfers/{transferId}/confirm', target)),
    Decline: () => api.POST('/api/v1/custody-transfers/{transferId}/decline', target),
  };
  return <RequestDecision state={state} answers={answers} />;
}

const COLUMNS: Column<Transfer>[] = [
  { title: 'From', cell: ({ fromId }) => <MemberName id={fromId} /> },
  { title: 'To', cell: ({ toId }) => <MemberName id={toId} /> },
  { title: 'Reason', cell: ({ reason }) => reason },
  { title: 'Records', from: 'md', align: 'right', cell: ({ documentCount }) => documentCount },
  { title: 'When', from: 'sm', cell: ({ createdAt }) => <Time value={createdAt} /> },
  { title: 'State', align: 'right', cell: (transfer) => <Answers {...transfer} /> },
];

export function TransfersPanel(): ReactNode {
  const pages = usePages(['transfers'], (cursor) =>
    ok(api.GET('/api/v1/custody-transfers', { params: { query: { cursor } } })),
  );
  const add = (
    <Button variant="default" onClick={() => openDialog('Name an acting custodian', <TransferForm />)}>
      Name a custodian
    </Button>
  );
  return (
    <Panel
      title="Transfers of custody"
      description="An acting custodian takes over the records of a manager."
      actions={add}
    >
      <PagedTable
        label="Transfers of custody"
        pages={pages}
        columns={COLUMNS}
        empty="There has been no transfer."
      />
    </Panel>
  );
}
