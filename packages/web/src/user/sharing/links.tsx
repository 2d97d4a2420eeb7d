import { ok } from '@dpq/client';
import { Button, NativeSelect, PasswordInput, Text } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Entries, Entry } from '../../shared/display/entries.tsx';
import { formatDateTime, plural } from '../../shared/display/format.ts';
import { revealSecret } from '../../shared/display/secret.tsx';
import { confirmAction, DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { Paged } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { about, api, type Document, type Schemas, useMe } from '../api.ts';
import { MemberName } from '../members/member-name.tsx';

type ShareLink = Schemas['ShareLink'];

const DAY_MS = 86_400_000;
const PERIODS = [1, 7, 30, 90, 365].map((days) => ({ value: String(days), label: plural(days, 'day') }));

function LinkForm({ documentId }: { documentId: string }): ReactNode {
  const [days, setDays] = useInputState('7');
  const [password, setPassword] = useInputState('');
  function create(): Promise<{ url: string }> {
    const expiresAt = new Date(Date.now() + Number(days) * DAY_MS).toISOString();
    const body = { expiresAt, password: password || undefined };
    return ok(api.POST('/api/v1/documents/{documentId}/links', { ...about(documentId), body }));
  }
  return (
    <DialogForm label="Create link" submit={create} onDone={({ url }) => revealSecret('Your link', url)}>
      <Text>Whoever has the link can download this version of the file, and sees nothing else.</Text>
      <NativeSelect label="Expires after" data={PERIODS} value={days} onChange={setDays} />
      <PasswordInput
        label="Password"
        description="Optional, and at least 6 characters. Send it separately."
        autoComplete="new-password"
        minLength={6}
        value={password}
        onChange={setPassword}
      />
    </DialogForm>
  );
}

export function LinkEntry({
  link,
  title,
  mayRevoke,
}: {
  link: ShareLink;
  title: ReactNode;
  mayRevoke: boolean;
}): ReactNode {
  const params = { path: { documentId: link.documentId, linkId: link.id } };
  const revoke = (): void =>
    confirmAction({
      title: 'Revoke this link?',
      text: 'It stops working at once. What has been downloaded cannot be taken back.',
      label: 'Revoke link',
      danger: true,
      submit: () => api.DELETE('/api/v1/documents/{documentId}/links/{linkId}', { params }),
    });
  const button = (
    <Button variant="default" size="compact-xs" onClick={revoke}>
      Revoke
    </Button>
  );
  return (
    <Entry title={title} aside={mayRevoke && button}>
      By <MemberName id={link.createdBy} /> · until {formatDateTime(link.expiresAt)} ·{' '}
      {plural(link.downloadCount, 'download')}
      {link.hasPassword && ' · with a password'}
    </Entry>
  );
}

export function NewLinkButton({ document }: { document: Document }): ReactNode {
  const isAllowed =
    useMe().tenant.settings.allowShareLinks &&
    document.rights.includes('manageAccess') &&
    document.actions.includes('share') &&
    document.scanVerdict === 'clean';
  if (!isAllowed) return null;
  const open = (): void => openDialog('Share by link', <LinkForm documentId={document.id} />);
  return (
    <Button variant="default" size="xs" onClick={open}>
      New link
    </Button>
  );
}

function LinkList({ document }: { document: Document }): ReactNode {
  const documentId = document.id;
  const pages = usePages(['links', { documentId }], (cursor) =>
    ok(
      api.GET('/api/v1/documents/{documentId}/links', {
        params: { path: { documentId }, query: { cursor } },
      }),
    ),
  );
  return (
    <Paged pages={pages} empty="There is no link for people without an account.">
      {(links) => (
        <Entries label="Links">
          {links.map((link) => (
            <LinkEntry
              key={link.id}
              link={link}
              title={link.documentId === documentId ? 'Link' : `Link to version ${link.version}`}
              mayRevoke={document.rights.includes('manageAccess')}
            />
          ))}
        </Entries>
      )}
    </Paged>
  );
}

export function Links({ document }: { document: Document }): ReactNode {
  const { settings, policyRules } = useMe().tenant;
  if (!policyRules.allowsWideSharing)
    return <Text c="dimmed">A record in custody is never shared by link.</Text>;
  if (!settings.allowShareLinks) return <Text c="dimmed">An admin has turned links off.</Text>;
  return <LinkList document={document} />;
}
