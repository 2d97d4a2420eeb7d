import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Anchor, Box, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAction } from '../../shared/api/use-action.ts';
import { Time, useNow } from '../../shared/display/time.tsx';
import type { MenuAction } from '../../shared/lists/action-menu.tsx';
import { about, api, type Document, useMe } from '../api.ts';
import type { Actions } from '../documents/actions.tsx';
import { ExtractionForm, isLockedPdf } from '../documents/extraction-form.tsx';
import { offers } from '../documents/offers.ts';
import { type Mark, statusOf } from '../documents/status.ts';
import { ResolutionNote, WaitNote } from './processing-notes.tsx';

const TONES: Partial<Record<Mark, { color: string; title: string }>> = {
  stalled: { color: 'yellow', title: t`This upload has stopped` },
  delayed: { color: 'yellow', title: t`This document is delayed` },
  failed: { color: 'red', title: t`This document could not be processed` },
  harmful: { color: 'red', title: t`This file was rejected as harmful` },
  waiting: { color: 'violet', title: t`This document has not been read yet` },
  superseded: { color: 'gray', title: t`This is an earlier version` },
  deleted: { color: 'gray', title: t`This document is in the bin` },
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
  if (!contact) return <Text>{t`For help, contact your organization's admin.`}</Text>;
  const isAddress = /^[\w.+-]+@[\w.-]+$/.test(contact);
  const href = isAddress ? `mailto:${contact}` : /^https?:\/\/\S+$/.exec(contact)?.[0];
  const whom = href ? <Anchor href={href}>{contact}</Anchor> : contact;
  return (
    <Text>
      <Trans>For help, contact {whom}.</Trans>
    </Text>
  );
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
      <Trans>Open version {version.version}</Trans>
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
    <Alert color="gray" title={t`Version ${newer.version}: ${label}`}>
      <Text>{explanation}</Text>
      <OpenVersion version={newer} />
    </Alert>
  );
}

function EnrichmentFailed({ document }: { document: Document }): ReactNode {
  const retry = useAction(() => api.POST('/api/v1/documents/{documentId}/enrichment', about(document.id)));
  return (
    <Alert color="yellow" title={t`Its type and fields could not be worked out`}>
      <Text>
        <Trans>The document can be searched and downloaded as usual.</Trans>
      </Text>
      {offers(document, 'extract') && (
        <Button
          variant="default"
          size="xs"
          mt="sm"
          loading={retry.isPending}
          onClick={() => retry.mutate(undefined)}
        >
          <Trans>Try again</Trans>
        </Button>
      )}
    </Alert>
  );
}

function Locked({ document }: { document: Document }): ReactNode {
  return (
    <Alert color="yellow" title={statusOf(document).explanation}>
      <Box maw={420}>
        <ExtractionForm document={document} label={t`Unlock`} inline />
      </Box>
    </Alert>
  );
}

/** Says what is the matter with a document that is not simply ready or under way, and offers the way on. */
export function Notice({ document, actions }: { document: Document; actions: Actions }): ReactNode {
  const { mark, explanation } = statusOf(document, useNow());
  if (isLockedPdf(document) && actions.extract) return <Locked document={document} />;
  const tone = TONES[mark];
  if (!tone) {
    return (
      <>
        {mark === 'processing' && document.activity !== 'uploading' && <WaitNote document={document} />}
        {document.enrichment === 'failed' && <EnrichmentFailed document={document} />}
        {document.status === 'ACTIVE' && <NewerVersion document={document} />}
      </>
    );
  }

  const remedies = [
    actions.extract,
    mark === 'failed' || mark === 'stalled' ? actions.delete : actions.restore,
  ];
  return (
    <Alert {...tone}>
      <Text>{explanation}</Text>
      {(mark === 'deleted' || mark === 'waiting') && <ResolutionNote document={document} />}
      {mark === 'delayed' && (
        <Text>
          <Trans>
            Next attempt: <Time value={document.error?.nextRetryAt} />
          </Trans>
        </Text>
      )}
      {tone.color === 'red' && <SupportContact />}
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
