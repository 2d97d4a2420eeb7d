import { Alert, Button, Group } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatNumber } from '../../shared/display/format.ts';
import { confirmAction } from '../../shared/forms/dialogs.tsx';
import { api, queries } from '../api.ts';
import { MAX_SELECTED } from '../documents/use-document-list.ts';

function confirmReprocessing(): void {
  const body = { name: 'Read by an older engine', filter: { outdated: true }, limit: MAX_SELECTED };
  confirmAction({
    title: 'Reprocess these documents?',
    text:
      `Up to ${formatNumber(MAX_SELECTED)}, the newest first, are read as a batch with your organization's engine. ` +
      'Their present text serves until then, and corrections stay.',
    label: 'Reprocess',
    done: 'Started.',
    submit: () => api.POST('/api/v1/batches/reprocess', { body }),
  });
}

/** After an upgrade, offers to read again what the engine before it has read. */
export function OutdatedNotice(): ReactNode {
  const params = { query: { outdated: true, limit: 1 } };
  const { data } = queries.useQuery('get', '/api/v1/documents', { params });
  if (!data?.items.length) return null;
  return (
    <Alert role="status" icon={<IconRefresh />} title="Some documents were read by an older engine">
      Reading them again can give better text, tables and headings.
      <Group gap="xs" mt="xs">
        <Button size="xs" onClick={confirmReprocessing}>
          Reprocess them
        </Button>
        <Button size="xs" variant="default" component={Link} to="/documents?outdated=true">
          Show them
        </Button>
      </Group>
    </Alert>
  );
}
