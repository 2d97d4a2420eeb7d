import { ok } from '@dpq/client';
import { Alert, List, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconUsers } from '@tabler/icons-react';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failure } from '../../shared/display/states.tsx';
import { api, type Schemas, usePolicy } from '../api.ts';
import { SubjectName } from './subjects.tsx';

export type FolderAccess = Schemas['FolderAccess'];

export const ACCESS_LABELS = { read: 'Can read', edit: 'Can edit' };

const FOLDERS_PER_REQUEST = 500;

/** The grants that cover any of some folders. */
export async function fetchFolderAccess(folders: string[], from?: string | null): Promise<FolderAccess[]> {
  const grants = new Map<string, FolderAccess>();
  for (let start = 0; start < folders.length; start += FOLDERS_PER_REQUEST) {
    const body = { folders: folders.slice(start, start + FOLDERS_PER_REQUEST), from };
    const { items } = await ok(api.POST('/api/v1/folder-access', { body }));
    for (const grant of items) grants.set(grant.id, grant);
  }
  return [...grants.values()];
}

export function useFolderAccess(
  folder?: string | null,
  from?: string | null,
): UseQueryResult<FolderAccess[]> {
  const { allowsWideSharing } = usePolicy();
  return useQuery({
    queryKey: ['folder-access', folder, from],
    queryFn: () => fetchFolderAccess(folder && allowsWideSharing ? [folder] : [], from),
  });
}

export function Audience({ grants }: { grants: FolderAccess[] }): ReactNode {
  return (
    <List size="sm" style={{ overflowWrap: 'anywhere' }}>
      {grants.map((grant) => (
        <List.Item key={grant.id}>
          <SubjectName id={grant.subjectId} listsMembers /> can {grant.access} what is in {grant.folder}
        </List.Item>
      ))}
    </List>
  );
}

interface FolderAudienceProps {
  folder: string | null | undefined;
  /** Where the document is now. Those who see it there already are left out. */
  from?: string | null;
  /** False if the user has no say in who sees the document. */
  mayShare?: boolean;
}

/** Goes under a folder's input, and says who will see what is put there. */
export function FolderAudience({ folder, from, mayShare = true }: FolderAudienceProps): ReactNode {
  const [settled] = useDebouncedValue(folder, 150);
  const { data = [], error } = useFolderAccess(settled, from);
  const gained = data.filter(({ isNew }) => isNew);
  if (error) return <Failure error={error} />;
  if (gained.length === 0) return null;
  return (
    <Alert
      role="status"
      color={mayShare ? 'blue' : 'red'}
      icon={<IconUsers aria-hidden />}
      title="This folder is shared"
    >
      <Audience grants={gained} />
      {!mayShare && (
        <Text size="sm" mt="xs">
          Only the document's owner or an admin may move it there.
        </Text>
      )}
    </Alert>
  );
}
