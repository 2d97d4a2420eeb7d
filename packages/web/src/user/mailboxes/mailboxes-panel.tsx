import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Badge, Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { Time } from '../../shared/display/time.tsx';
import { confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import { ActionMenu } from '../../shared/lists/action-menu.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { Named } from '../../shared/lists/named.tsx';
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
      title: t`Remove ${name}?`,
      text: t`DPQ forgets its login and takes no more mail from it. Documents that have arrived stay.`,
      label: t`Remove`,
      danger: true,
      submit: () => api.DELETE('/api/v1/mailboxes/{mailboxId}', ofMailbox(id)),
    });
  const actions = [
    !paused && { label: t`Check now`, run: () => check.mutate(false) },
    !paused && { label: t`Try refused mail again`, run: () => check.mutate(true) },
    account.auth !== 'password' && { label: t`Sign in`, run: () => signInAgain.mutate() },
    { label: t`Edit`, run: () => openDialog(t`Edit ${name}`, <MailboxForm mailbox={mailbox} />, 'lg') },
    problem !== 'SIGN_IN_NEEDED' && { label: paused ? t`Resume` : t`Pause`, run: () => toggle.mutate() },
    { label: t`Remove`, danger: true, run: remove },
  ];
  return <ActionMenu name={name} actions={actions} />;
}

function badgeOf({ paused, problem, checking }: Mailbox): ReactNode {
  if (paused)
    return (
      <Badge color={problem ? 'red' : 'gray'}>
        <Trans>Paused</Trans>
      </Badge>
    );
  if (checking) return <Badge color="blue">{t({ message: 'Checking', context: 'mailbox' })}</Badge>;
  return problem ? (
    <Badge color="yellow">
      <Trans>Will try again</Trans>
    </Badge>
  ) : (
    <Badge color="green">{t({ message: 'Working', context: 'mailbox' })}</Badge>
  );
}

const COLUMNS: Column<Mailbox>[] = [
  {
    title: t`Mailbox`,
    cell: (mailbox) => (
      <>
        <Named name={mailbox.name}>{badgeOf(mailbox)}</Named>
        <Text c="dimmed">{mailbox.mailFolder}</Text>
        {mailbox.problem && (
          <Text mt={4} maw={480}>
            {PROBLEMS[mailbox.problem]}
          </Text>
        )}
      </>
    ),
  },
  { title: t`Last checked`, from: 'sm', cell: ({ checkedAt }) => checkedAt && <Time value={checkedAt} /> },
  { title: t`Actions`, untitled: true, width: 52, cell: (mailbox) => <MailboxMenu mailbox={mailbox} /> },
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
    <Button variant="default" onClick={() => openDialog(t`Add a mailbox`, <MailboxForm />, 'lg')}>
      <Trans>Add a mailbox</Trans>
    </Button>
  );
  return (
    <Panel
      title={t`Mailboxes`}
      description={t`Mail and its attachments become documents as they arrive.`}
      actions={add}
    >
      <PagedTable
        label={t`Mailboxes`}
        pages={pages}
        columns={COLUMNS}
        rowName={({ name }) => name}
        details={(mailbox) => <Refusals mailbox={mailbox} />}
        empty={t`No mailbox is connected.`}
      />
    </Panel>
  );
}
