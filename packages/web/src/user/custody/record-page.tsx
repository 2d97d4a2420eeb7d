import { ok } from '@dpq/client';
import { Alert, Anchor, Button, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { Loaded } from '../../shared/display/states.tsx';
import { Time } from '../../shared/display/time.tsx';
import { DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { Page, Panel } from '../../shared/layout/page.tsx';
import { type Column, DataTable } from '../../shared/lists/data-table.tsx';
import { about, api, queries, type Schemas, usePolicy, useMe } from '../api.ts';
import { LoadedPage } from '../loaded-page.tsx';
import { MemberSelect } from '../members/member-select.tsx';
import { useRecordName } from './record-name.tsx';
import { Retention } from './retention.tsx';

type DocumentRecord = Schemas['DocumentRecord'];

const READERS: Column<Schemas['Reader']>[] = [
  { title: 'Name', cell: ({ name }) => name },
  { title: 'Held a grant', cell: ({ heldGrant }) => (heldGrant ? 'Yes' : 'No') },
  { title: 'Reads', align: 'right', cell: ({ reads }) => reads },
  { title: 'Last read', from: 'sm', cell: ({ lastReadAt }) => <Time value={lastReadAt} /> },
];

function RefileForm({ record }: { record: DocumentRecord }): ReactNode {
  const form = useForm({ initialValues: { originManagerId: record.custodianId, fileName: '' } });
  const body = {
    originManagerId: form.values.originManagerId ?? undefined,
    fileName: form.values.fileName || undefined,
  };
  return (
    <DialogForm
      label="Refile"
      submit={() => ok(api.POST('/api/v1/records/{documentId}/refile', { ...about(record.id), body }))}
    >
      <MemberSelect
        label="Origin manager"
        memberRole="manager"
        required
        {...form.getInputProps('originManagerId')}
        value={form.values.originManagerId}
      />
      <TextInput
        label="File name"
        description="Leave it empty to keep the name."
        {...form.getInputProps('fileName')}
      />
    </DialogForm>
  );
}

function InErrorNotice({ record }: { record: DocumentRecord }): ReactNode {
  const me = useMe();
  const isCustodian = me.id === record.custodianId;
  return (
    <Alert color="red" title="This record was entered in error">
      <Text>
        It is hidden from everybody, and still retained. {record.refiledAs && 'It has been filed anew. '}
        {/* The new record may be another manager's. */}
        {record.refiledAs && me.role === 'admin' && (
          <Anchor component={Link} to={`/records/${record.refiledAs}`}>
            Show the new record
          </Anchor>
        )}
      </Text>
      {isCustodian && !record.refiledAs && (
        <Button
          variant="default"
          size="xs"
          mt="sm"
          onClick={() => openDialog('File it anew', <RefileForm record={record} />)}
        >
          Refile
        </Button>
      )}
    </Alert>
  );
}

function RecordView({ record }: { record: DocumentRecord }): ReactNode {
  const { id, custodianId, enteredInErrorAt } = record;
  const readers = queries.useQuery('get', '/api/v1/records/{documentId}/readers', about(id));
  const isCustodian = useMe().id === custodianId;
  const mayOpen = (usePolicy().readsByRole || isCustodian) && !enteredInErrorAt;
  const open = mayOpen && (
    <Button component={Link} to={`/documents/${id}`} variant="default">
      Open the document
    </Button>
  );
  return (
    <Page
      title={useRecordName(id)}
      description={id}
      parent={{ to: '/records', label: 'Records and holds' }}
      actions={open}
      narrow
    >
      {enteredInErrorAt && <InErrorNotice record={record} />}
      <Panel title="Retention">
        <Retention record={record} />
      </Panel>
      <Panel title="Readers" description="Everybody who has read it or held a grant on it.">
        <Loaded query={readers}>
          {({ items }) =>
            items.length > 0 ? (
              <DataTable label="Readers" rows={items} rowKey={({ memberId }) => memberId} columns={READERS} />
            ) : (
              <Text c="dimmed">Nobody yet.</Text>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}

export function RecordPage(): ReactNode {
  const query = queries.useQuery('get', '/api/v1/records/{documentId}', about(useParams().documentId!));
  return <LoadedPage query={query}>{(record) => <RecordView record={record} />}</LoadedPage>;
}
