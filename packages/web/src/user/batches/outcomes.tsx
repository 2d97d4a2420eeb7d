import { Badge, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDateTime } from '../../shared/display/format.ts';
import type { Schemas } from '../api.ts';

export type Batch = Schemas['Batch'];
export type Outcome = Schemas['BatchItem']['outcome'];

export const OUTCOME_COLORS: Record<Outcome, string> = {
  processed: 'green',
  stored: 'violet',
  duplicate: 'gray',
  skipped: 'gray',
  cancelled: 'gray',
  removed: 'gray',
  failed: 'red',
  infected: 'red',
  pending: 'blue',
};

export const OUTCOMES = Object.keys(OUTCOME_COLORS) as Outcome[];

const STATUSES = {
  open: { color: 'yellow', children: 'Open for files' },
  closed: { color: 'blue', children: 'Running' },
  finished: { color: 'gray', children: 'Finished' },
};

const KINDS = { upload: 'Batch', reprocess: 'Batch', edit: 'Bulk edit', undo: 'Undo' };

export const nameOf = ({ name, kind, createdAt }: Batch): string =>
  name ?? `${KINDS[kind]} of ${formatDateTime(createdAt)}`;

export function BatchStatus({ batch }: { batch: Batch }): ReactNode {
  return <Badge {...STATUSES[batch.status]} />;
}

export function OutcomeBar({ batch: { counts } }: { batch: Batch }): ReactNode {
  const settled = OUTCOMES.filter((outcome) => outcome !== 'pending' && counts[outcome]);
  return (
    <Progress.Root size="md" miw={80}>
      {settled.map((outcome) => (
        <Progress.Section
          key={outcome}
          aria-label={outcome}
          value={(100 * counts[outcome]!) / counts.total!}
          color={`${OUTCOME_COLORS[outcome]}.6`}
        />
      ))}
    </Progress.Root>
  );
}
