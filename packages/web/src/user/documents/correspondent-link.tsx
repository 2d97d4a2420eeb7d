import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../api.ts';

export type Correspondent = Schemas['Correspondent'];

export const CORRESPONDENT_PATH = '/api/v1/correspondents/{correspondentId}';

export const aboutCorrespondent = (
  correspondentId: string,
): { params: { path: { correspondentId: string } } } => ({
  params: { path: { correspondentId } },
});

export function CorrespondentLink({ id, name }: Pick<Correspondent, 'id' | 'name'>): ReactNode {
  return (
    <Anchor component={Link} to={`/correspondents/${id}`} style={{ overflowWrap: 'anywhere' }}>
      {name}
    </Anchor>
  );
}
