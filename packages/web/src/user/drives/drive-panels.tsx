import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Badge, Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { Time } from '../../shared/display/time.tsx';
import { confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { Named } from '../../shared/lists/named.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, queries } from '../api.ts';
import { authorize, type Connector } from './connect.tsx';
import { ImportForm } from './import-form.tsx';
import { ImportsPanel } from './imports.tsx';
import { SyncsPanel } from './syncs.tsx';

function DriveActions({ connector }: { connector: Connector }): ReactNode {
  const { id: connectorId, provider, name, status } = connector;
  const reconnect = useAction(() => authorize({ provider, connectorId }));
  const browse = (): void => openDialog(t`Import from ${name}`, <ImportForm connector={connector} />, 'lg');
  const disconnect = (): void =>
    confirmAction({
      title: t`Disconnect ${name}?`,
      text: t`Its imports stop, and its folders are no longer kept in step. Documents that have arrived stay.`,
      label: t`Disconnect`,
      danger: true,
      submit: () => api.DELETE('/api/v1/connectors/{connectorId}', { params: { path: { connectorId } } }),
    });
  return (
    <Group gap="xs" justify="flex-end">
      <Button
        variant="default"
        size="xs"
        onClick={status === 'connected' ? browse : () => reconnect.mutate()}
      >
        {status === 'connected' ? t({ message: 'Import', context: 'verb' }) : t`Reconnect`}
      </Button>
      <ActionMenu name={name} actions={[{ label: t`Disconnect`, danger: true, run: disconnect }]} />
    </Group>
  );
}

const COLUMNS: Column<Connector>[] = [
  {
    title: t`Drive`,
    cell: ({ name, status }) => (
      <Named name={name}>
        {status === 'connected' ? (
          <Badge color="green">
            <Trans>Connected</Trans>
          </Badge>
        ) : (
          <Badge color="yellow">
            <Trans>Access has ended</Trans>
          </Badge>
        )}
      </Named>
    ),
  },
  { title: t`Added`, from: 'sm', cell: ({ createdAt }) => <Time value={createdAt} /> },
  { title: t`Actions`, untitled: true, cell: (connector) => <DriveActions connector={connector} /> },
];

export function DrivePanels(): ReactNode {
  const providers = queries.useQuery('get', '/api/v1/connectors/providers').data?.items;
  const pages = usePages(['connectors'], (cursor) =>
    ok(api.GET('/api/v1/connectors', { params: { query: { cursor } } })),
  );
  const connect = useAction(authorize);

  const buttons = providers?.map(({ provider, title }) => (
    <Button key={provider} variant="default" onClick={() => connect.mutate({ provider })}>
      <Trans>Connect {title}</Trans>
    </Button>
  ));
  const hint =
    providers?.length === 0
      ? t`The operator has not set up Dropbox, OneDrive or Google Drive.`
      : t`Import from a cloud drive, once or on a schedule. Nothing on the drive is changed.`;
  return (
    <>
      <Panel title={t`Drives`} description={hint} actions={buttons}>
        <PagedTable label={t`Drives`} pages={pages} columns={COLUMNS} empty={t`No drive is connected.`} />
      </Panel>
      {Boolean(pages.data?.items.length) && <SyncsPanel />}
      <ImportsPanel />
    </>
  );
}
