import { ok } from '@dpq/client';
import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { Time } from '../../shared/display/time.tsx';
import { askForReason, confirmAction } from '../../shared/forms/dialogs.tsx';
import { Paged } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { about, api, type Document, type Schemas, usePolicy, useMe } from '../api.ts';
import { Entries, Entry } from '../../shared/display/entries.tsx';
import { offers } from '../documents/offers.ts';
import { MemberName } from '../members/member-name.tsx';
import { MemberSelect } from '../members/member-select.tsx';

const ORIGINS = { owner: 'Shared by', delegated: 'Passed on by', derived: 'Comes with the share by' };

function ShareForm({ documentId }: { documentId: string }): ReactNode {
  const [subjectId, setSubjectId] = useState<string | null>(null);
  const share = useAction(async () => {
    await api.POST('/api/v1/documents/{documentId}/grants', {
      ...about(documentId),
      body: { subjectId: subjectId! },
    });
    setSubjectId(null);
  });
  return (
    <Group gap="xs" wrap="nowrap">
      <MemberSelect
        aria-label="Share with"
        placeholder="Share with…"
        flex={1}
        value={subjectId}
        onChange={setSubjectId}
      />
      <Button disabled={!subjectId} loading={share.isPending} onClick={() => share.mutate()}>
        Share
      </Button>
    </Group>
  );
}

function Revocation({ document, grant }: { document: Document; grant: Schemas['Grant'] }): ReactNode {
  const params = { path: { documentId: document.id, grantId: grant.id } };
  const revoke = (): void =>
    confirmAction({
      title: `Revoke the access of ${grant.subjectName}?`,
      text: 'Everybody they passed it on to loses it too, unless they also have it by another way.',
      label: 'Revoke access',
      danger: true,
      submit: () => api.DELETE('/api/v1/documents/{documentId}/grants/{grantId}', { params }),
    });
  const ask = (): void =>
    askForReason({
      title: `Ask to revoke the access of ${grant.subjectName}`,
      text: 'Whoever holds this document decides.',
      label: 'Send request',
      done: 'The request has been sent.',
      submit: (reason) =>
        api.POST('/api/v1/documents/{documentId}/grants/{grantId}/revocation-requests', {
          params,
          body: { reason },
        }),
    });
  if (!grant.revocable && !offers(document, 'share')) return null;
  return (
    <Button variant="default" size="compact-xs" onClick={grant.revocable ? revoke : ask}>
      {grant.revocable ? 'Revoke' : 'Ask to revoke'}
    </Button>
  );
}

function readersOf({ visibility }: Document, hasCustodians: boolean): string {
  if (hasCustodians) return 'Only its custodian and the people below can read it.';
  if (visibility === 'tenant') return 'Everyone in the organization can read it.';
  return 'Its uploader, managers, admins and the people below can read it.';
}

export function Sharing({ document }: { document: Document }): ReactNode {
  const documentId = document.id;
  const pages = usePages(['grants', { documentId }], (cursor) =>
    ok(
      api.GET('/api/v1/documents/{documentId}/grants', {
        params: { path: { documentId }, query: { cursor } },
      }),
    ),
  );
  const me = useMe();
  // Reading what everyone may read is no grant that could be passed on.
  const hasAccessToPassOn =
    document.rights.includes('manageAccess') ||
    document.visibility !== 'tenant' ||
    pages.data?.items.some(({ subjectId }) => subjectId === me.id);
  return (
    <>
      <Text c="dimmed">{readersOf(document, usePolicy().hasCustodians)}</Text>
      {offers(document, 'share') && hasAccessToPassOn && <ShareForm documentId={documentId} />}
      <Paged pages={pages} empty="Shared with nobody.">
        {(grants) => (
          <Entries label="Shared with">
            {grants.map((grant) => (
              <Entry
                key={grant.id}
                title={grant.subjectName}
                aside={<Revocation document={document} grant={grant} />}
              >
                {ORIGINS[grant.type]} <MemberName id={grant.grantedBy} /> · <Time value={grant.createdAt} />
              </Entry>
            ))}
          </Entries>
        )}
      </Paged>
    </>
  );
}
