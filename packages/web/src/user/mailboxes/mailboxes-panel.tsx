import { ok } from '@dpq/client';
import { Badge, Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { Time } from '../../shared/display/time.tsx';
import { confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api } from '../api.ts';
import type { Mailbox } from './form-values.ts';
import { MailboxForm } from './mailbox-form.tsx';
import { Refusals } from './refusals.tsx';
import { ofMailbox, signIn } from './sign-in.tsx';
import { PROBLEMS } from './words.ts';

function MailboxMenu({ mailbox }: { mailbox: Mailbox }): ReactNode {
  const { id, name, paused, problem, account } = mailbox;
  const check = useAction((again: boolean) =>
    api.POST('/api/v1/mailboxes/{mailboxId}/checks', { ...ofMailbox(id), body: { again } }),
  );
  const toggle = useAction(() =>
    api.PATCH('/api/v1/mailboxes/{mailboxId}', { ...ofMailbox(id), body: { paused: !paused } }),
  );
  const signInAgain = useAction(() => signIn(id));
  const remove = (): void =>
    confirmAction({
      title: `Remove ${name}?`,
      text: 'DPQ forgets its login and takes no more mail from it. Documents that have arrived stay.',
      label: 'Remove',
      danger: true,
      submit: () => api.DELETE('/api/v1/mailboxes/{mailboxId}', ofMailbox(id)),
    });
  const actions = [
    !paused && { label: 'Check now', run: () => check.mutate(false) },
    !paused && { label: 'Try refused mail again', run: () => check.mutate(true) },
    account.auth !== 'password' && { label: 'Sign in', run: () => signInAgain.mutate() },
    { label: 'Edit', run: () => openDialog(`Edit ${name}`, <MailboxForm mailbox={mailbox} />, 'lg') },
    problem !== 'SIGN_IN_NEEDED' && { label: paused ? 'Resume' : 'Pause', run: () => toggle.mutate() },
    { label: 'Remove', danger: true, run: remove },
  ];
  return <ActionMenu name={name} actions={actions} />;
}

function badgeOf({ paused, problem, checking }: Mailbox): ReactNode {
  if (paused) return <Badge color={problem ? 'red' : 'gray'}>Paused</Badge>;
  if (checking) return <Badge color="blue">Checking</Badge>;
  return problem ? <Badge color="yellow">Will try again</Badge> : <Badge color="green">Working</Badge>;
}

const COLUMNS: Column<Mailbox>[] = [
  {
    title: 'Mailbox',
    cell: ({ name, mailFolder }) => (
      <>
        <Text fw={550} style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Text>
        <Text c="dimmed">{mailFolder}</Text>
      </>
    ),
  },
  {
    title: 'State',
    cell: (mailbox) => (
      <>
        {badgeOf(mailbox)}
        {mailbox.problem && (
          <Text mt={4} maw={480}>
            {PROBLEMS[mailbox.problem]}
          </Text>
        )}
      </>
    ),
  },
  { title: 'Last checked', from: 'sm', cell: ({ checkedAt }) => checkedAt && <Time value={checkedAt} /> },
  { title: 'Actions', untitled: true, width: 52, cell: (mailbox) => <MailboxMenu mailbox={mailbox} /> },
];

export function MailboxesPanel(): ReactNode {
  const pages = usePages(
    ['mailboxes'],
    (cursor) => ok(api.GET('/api/v1/mailboxes', { params: { query: { cursor } } })),
    {
      refetchInterval: (page) => (page?.items.some(({ checking }) => checking) ? 1000 : 30_000),
    },
  );
  const add = (
    <Button variant="default" onClick={() => openDialog('Add a mailbox', <MailboxForm />, 'lg')}>
      Add a mailbox
    </Button>
  );
  return (
    <Panel
      title="Mailboxes"
      description="Mail and its attachments become documents as they arrive."
      actions={add}
    >
      <PagedTable
        label="Mailboxes"
        pages={pages}
        columns={COLUMNS}
        rowName={({ name }) => name}
        details={(mailbox) => <Refusals mailbox={mailbox} />}
        empty="No mailbox is connected."
      />
    </Panel>
  );
}
