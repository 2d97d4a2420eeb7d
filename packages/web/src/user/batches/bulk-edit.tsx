import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAction } from '../../shared/api/use-action.ts';
import { Facts } from '../../shared/display/facts.tsx';
import { useMe } from '../api.ts';
import { undoEdit } from '../documents/follow-edit.tsx';
import { TypeName } from '../documents/vocabulary.ts';
import type { Batch } from './outcomes.tsx';

interface Changes {
  folder?: string | null;
  addTags?: string[];
  removeTags?: string[];
  docType?: string | null;
  correspondentId?: string | null;
  correspondentName?: string;
}

/** What a bulk edit sets. */
export function EditedValues({ batch }: { batch: Batch }): ReactNode {
  if (!batch.changes) return null;
  const { folder, addTags, removeTags, docType, correspondentId, correspondentName } =
    batch.changes as Changes;
  const correspondent = correspondentId && <Link to={`/correspondents/${correspondentId}`}>Show it</Link>;
  return (
    <Facts
      facts={{
        Folder: folder === null ? 'None' : folder,
        'Tags added': addTags?.join(', '),
        'Tags removed': removeTags?.join(', '),
        Type: docType === null ? 'Decided by DPQ' : docType && <TypeName docType={docType} />,
        Correspondent: correspondentId === null ? 'None' : (correspondentName ?? correspondent),
      }}
    />
  );
}

export function UndoButton({ batch }: { batch: Batch }): ReactNode {
  const me = useMe();
  const undo = useAction(() => undoEdit(batch));
  if (batch.undoneBy) {
    return (
      <Button variant="default" component={Link} to={`/batches/${batch.undoneBy}`}>
        Show its undo
      </Button>
    );
  }
  if (batch.kind !== 'edit' || (batch.createdBy !== me.id && me.role !== 'admin')) return null;
  return (
    <Button variant="default" loading={undo.isPending} onClick={() => undo.mutate()}>
      {batch.status === 'finished' ? 'Undo' : 'Stop and undo'}
    </Button>
  );
}
