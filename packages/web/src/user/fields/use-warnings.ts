import { ok } from '@dpq/client';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { about, api, type Schemas } from '../api.ts';
import type { Changes, Corrections } from './use-corrections.ts';
import type { Invoice } from './use-invoice.ts';

export type Warning = Schemas['Warning'];

const PAUSE_MS = 400;

export async function previewWarnings(documentId: string, body: Changes): Promise<Warning[]> {
  return (
    await ok(api.POST('/api/v1/documents/{documentId}/fields/warnings', { ...about(documentId), body }))
  ).warnings;
}

/** The invoice's warnings as they are with what has been typed and not saved yet. */
export function useWarnings(
  { documentId, revision, warnings }: Invoice,
  { changes, hasChanges }: Corrections,
): Warning[] {
  const [typed] = useDebouncedValue(hasChanges ? changes : undefined, PAUSE_MS);
  const { data } = useQuery({
    queryKey: ['warnings', { documentId }, revision, typed],
    queryFn: () => previewWarnings(documentId, typed!),
    enabled: typed !== undefined,
    placeholderData: keepPreviousData,
  });
  return (hasChanges && data) || warnings;
}
