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
import { ACCESS_LABELS, useFolderAccess } from '../sharing/folder-audience.tsx';
import { SubjectName, useGroups } from '../sharing/subjects.tsx';

function ShareForm({ document }: { document: Document }): ReactNode {
  const me = useMe();
  const groups = useGroups();
  const [subjectId, setSubjectId] = useState<string | null>(null);
  const share = useAction(async () => {
    await api.POST('/api/v1/documents/{documentId}/grants', {
      ...about(document.id),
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
        activeOnly
        offers={({ id, role }) => id !== me.id && (role !== 'admin' || me.tenant.policyRules.readsByRole)}
        groups={document.rights.includes('manageAccess') ? groups : []}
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
  const folderGrants = useFolderAccess(document.folder).data ?? [];
  const me = useMe();
  // Reading through a folder, a group or the visibility is no grant that could be passed on.
  const hasAccessToPassOn =
    document.rights.includes('manageAccess') ||
    Boolean(pages.next ?? pages.previous) ||
    pages.data?.items.some(({ subjectId }) => subjectId === me.id);
  return (
    <>
      <Text c="dimmed">{readersOf(document, usePolicy().hasCustodians)}</Text>
      {offers(document, 'share') && hasAccessToPassOn && <ShareForm document={document} />}
      {folderGrants.length > 0 && (
        <Entries label="Shared through its folder">
          {folderGrants.map((grant) => (
            <Entry key={grant.id} title={<SubjectName id={grant.subjectId} listsMembers />} aside={null}>
              {ACCESS_LABELS[grant.access]} through the folder {grant.folder}
            </Entry>
          ))}
        </Entries>
      )}
      <Paged
        pages={pages}
        empty={folderGrants.length > 0 ? 'Shared with nobody else.' : 'Shared with nobody.'}
      >
        {(grants) => (
          <Entries label="Shared with">
            {grants
              // A derived grant and its parent are one share, and are revoked together.
              .filter(({ type }) => type !== 'derived')
              .map((grant) => (
                <Entry
                  key={grant.id}
                  title={<SubjectName id={grant.subjectId} listsMembers />}
                  aside={<Revocation document={document} grant={grant} />}
                >
                  {grant.type === 'owner' ? 'Shared by' : 'Passed on by'} <MemberName id={grant.grantedBy} />{' '}
                  · <Time value={grant.createdAt} />
                </Entry>
              ))}
          </Entries>
        )}
      </Paged>
    </>
  );
}
