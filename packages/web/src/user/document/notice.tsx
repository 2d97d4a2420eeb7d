import { ok } from '@dpq/client';
import { Alert, Anchor, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAction } from '../../shared/api/use-action.ts';
import { Time } from '../../shared/display/time.tsx';
import type { MenuAction } from '../../shared/lists/action-menu.tsx';
import { about, api, type Document, useMe } from '../api.ts';
import type { Actions } from '../documents/actions.tsx';
import { offers } from '../documents/offers.ts';
import { type Mark, statusOf } from '../documents/status.ts';

const TONES: Partial<Record<Mark, { color: string; title: string }>> = {
  delayed: { color: 'yellow', title: 'This document is delayed' },
  failed: { color: 'red', title: 'This document could not be processed' },
  harmful: { color: 'red', title: 'This file was rejected as harmful' },
  waiting: { color: 'violet', title: 'This document has not been read yet' },
  superseded: { color: 'gray', title: 'This is an earlier version' },
  deleted: { color: 'gray', title: 'This document is in the bin' },
};

export function ActionButton({ action, size }: { action?: MenuAction; size?: 'xs' }): ReactNode {
  if (!action) return null;
  const { label, icon: ButtonIcon, run } = action;
  return (
    <Button
      variant="default"
      size={size}
      leftSection={ButtonIcon && <ButtonIcon size={16} stroke={1.7} />}
      onClick={() => run()}
    >
      {label}
    </Button>
  );
}

function SupportContact(): ReactNode {
  const contact = useMe().tenant.settings.supportContact;
  if (!contact) return "your organization's admin";
  if (/^https?:\/\/\S+$/.test(contact)) return <Anchor href={contact}>{contact}</Anchor>;
  if (/^[\w.+-]+@[\w.-]+$/.test(contact)) return <Anchor href={`mailto:${contact}`}>{contact}</Anchor>;
  return contact;
}

/** The versions of a document, newest first. */
function useVersions(documentId: string): Document[] {
  // Any change to a document may be one to another version of this one, so the key names no single document.
  const { data } = useQuery({
    queryKey: ['latest-versions', documentId],
    queryFn: () => ok(api.GET('/api/v1/documents/{documentId}/versions', about(documentId))),
  });
  return data?.items ?? [];
}

function OpenVersion({ version }: { version: Document | undefined }): ReactNode {
  if (!version) return null;
  return (
    <Button component={Link} to={`/documents/${version.id}`} variant="default" size="xs" mt="sm">
      Open version {version.version}
    </Button>
  );
}

function CurrentVersion({ documentId }: { documentId: string }): ReactNode {
  const live = useVersions(documentId).filter(({ status }) => status === 'ACTIVE' || status === 'STORED');
  return <OpenVersion version={live.find(({ status }) => status === 'ACTIVE') ?? live[0]} />;
}

/** The list shows only the current version, so its page tells of a newer one that is not ready. */
function NewerVersion({ document }: { document: Document }): ReactNode {
  const newer = useVersions(document.id).find(
    ({ version, status }) => version > document.version && status !== 'ARCHIVED',
  );
  if (!newer) return null;
  const { label, explanation } = statusOf(newer);
  return (
    <Alert color="gray" title={`Version ${newer.version}: ${label}`}>
      <Text>{explanation}</Text>
      <OpenVersion version={newer} />
    </Alert>
  );
}

function EnrichmentFailed({ document }: { document: Document }): ReactNode {
  const retry = useAction(() => api.POST('/api/v1/documents/{documentId}/enrichment', about(document.id)));
  return (
    <Alert color="yellow" title="Its type and fields could not be worked out">
      <Text>The document can be searched and downloaded as usual.</Text>
      {offers(document, 'extract') && (
        <Button
          variant="default"
          size="xs"
          mt="sm"
          loading={retry.isPending}
          onClick={() => retry.mutate(undefined)}
        >
          Try again
        </Button>
      )}
    </Alert>
  );
}

/** Says what is the matter with a document that is not simply ready or under way, and offers the way on. */
export function Notice({ document, actions }: { document: Document; actions: Actions }): ReactNode {
  const { mark, explanation } = statusOf(document);
  const tone = TONES[mark];
  if (!tone) {
    return (
      <>
        {document.enrichment === 'failed' && <EnrichmentFailed document={document} />}
        {document.status === 'ACTIVE' && <NewerVersion document={document} />}
      </>
    );
  }

  const remedies = mark === 'failed' ? [actions.extract, actions.delete] : [actions.extract, actions.restore];
  return (
    <Alert {...tone}>
      <Text>{explanation}</Text>
      {mark === 'delayed' && (
        <Text>
          Next attempt: <Time value={document.error?.nextRetryAt} />
        </Text>
      )}
      {tone.color === 'red' && (
        <Text>
          For help, contact <SupportContact />.
        </Text>
      )}
      {(mark === 'superseded' || mark === 'deleted') && <CurrentVersion documentId={document.id} />}
      {remedies.some(Boolean) && (
        <Group gap="xs" mt="sm">
          {remedies.map((action, index) => (
            <ActionButton key={index} action={action} size="xs" />
          ))}
        </Group>
      )}
    </Alert>
  );
}
