import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { about, queries } from '../api.ts';
import { fileHereToo, type QueuedUpload } from '../uploads/upload-queue.ts';

/** Says where the earlier upload is, and offers to file the file where it was dropped as well. */
export function UploadedBefore({
  upload,
  documentId,
}: {
  upload: QueuedUpload;
  documentId: string;
}): ReactNode {
  const { data } = queries.useQuery('get', '/api/v1/documents/{documentId}', about(documentId));
  const { state } = upload;
  const name = data && data.title !== upload.file.name ? ` as ${data.title}` : '';
  const place = data && (data.folder ? `, in ${data.folder}` : ', in no folder');
  return (
    <Group gap={4}>
      <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        Uploaded before{name}
        {place}
      </Text>
      {state.phase === 'arrived' && state.isElsewhere && (
        <Button variant="subtle" size="compact-xs" onClick={() => fileHereToo([upload])}>
          File it in {upload.options.folder} too
        </Button>
      )}
    </Group>
  );
}
