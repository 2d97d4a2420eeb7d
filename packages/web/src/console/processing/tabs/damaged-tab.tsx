import { ok } from '@dpq/client';
import { IconDatabase } from '@tabler/icons-react';
import { Button, Code, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action.ts';
import { Time } from '../../../shared/display/time.tsx';
import type { Column } from '../../../shared/lists/data-table.tsx';
import { api, type QueryOf, type Schemas } from '../../api.ts';
import { DocumentList, useDocumentList } from './document-list.tsx';

type Damaged = Schemas['DamagedDocument'];

const DAMAGES: Record<NonNullable<Damaged['damage']>, string> = {
  missing: 'Original missing',
  altered: 'Original altered',
  unreadable: 'Original unreadable',
  derived: 'Derived file damaged',
};

const COLUMNS: Column<Damaged>[] = [
  { title: 'Damage', cell: ({ damage }) => damage && DAMAGES[damage] },
  { title: 'Found', from: 'sm', cell: ({ damagedAt }) => <Time value={damagedAt} /> },
  {
    title: 'Key of the original',
    from: 'md',
    width: '34%',
    cell: ({ storageKey }) => (
      <Code style={{ overflowWrap: 'anywhere', whiteSpace: 'normal' }}>{storageKey}</Code>
    ),
  },
];

export function DamagedTab(): ReactNode {
  const list = useDocumentList('damaged', {}, (query: QueryOf<'listDamaged'>) =>
    ok(api.GET('/api/v1/processing/damaged', { params: { query } })),
  );
  const { tenantId } = list.query;
  const verify = useAction(
    () => api.POST('/api/v1/store/verifications', { body: { tenantId } }),
    'The verification has been queued. What it finds appears here.',
  );
  const empty = {
    icon: IconDatabase,
    title: 'No damage is known',
    hint: 'Stored files are compared with their hashes when they are read, and a share of them every night.',
  };
  return (
    <Stack gap="sm">
      <DocumentList label="Damaged documents" list={list} columns={COLUMNS} empty={empty} />
      <Group>
        <Button variant="default" loading={verify.isPending} onClick={() => verify.mutate()}>
          {tenantId ? "Verify this tenant's files now" : 'Verify all files now'}
        </Button>
      </Group>
    </Stack>
  );
}
