import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, CloseButton, Group, Paper, Text } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { formatNumber } from '../../shared/display/format.ts';
import { confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { api } from '../api.ts';
import { setTrayOpen } from '../uploads/tray-state.ts';
import { type Bulk, BulkEditForm } from './bulk-edit-form.tsx';
import { deleteDocument, editDocument, restoreDocument } from './calls.ts';
import { forAll } from './for-all.ts';
import { type Offer, offers } from './offers.ts';
import type { DocumentSelection } from './use-document-list.ts';
import { suggestedTitleOf } from './suggested-title.ts';

function openEdit(bulk: Bulk): void {
  openDialog(
    plural(bulk.documents.length, { one: `Edit # document`, other: `Edit # documents` }),
    <BulkEditForm {...bulk} />,
  );
}

function confirmDeletion(bulk: Bulk): void {
  confirmAction({
    title: plural(bulk.documents.length, { one: `Delete # document?`, other: `Delete # documents?` }),
    text: t`They go to the bin with their versions. Those that passed the security scan can be restored for 30 days.`,
    label: t`Delete`,
    danger: true,
    submit: () => forAll(bulk.documents, 'deleted', deleteDocument),
    onDone: bulk.onDone,
  });
}

function confirmTitles({ documents, onDone }: Bulk): void {
  const untitled = documents.filter(({ suggestedTitle }) => suggestedTitle);
  const example = untitled.map(suggestedTitleOf)[0] ?? '';
  confirmAction({
    title: plural(untitled.length, {
      one: `Give # document the suggested title?`,
      other: `Give # documents the suggested title?`,
    }),
    text: t`Such as "${example}". A title that somebody has set stays.`,
    label: t`Use the titles`,
    submit: () =>
      forAll(untitled, 'renamed', (document) =>
        editDocument(document, { title: suggestedTitleOf(document)! }),
      ),
    onDone,
  });
}

function confirmReprocessing(bulk: Bulk): void {
  const body = { documentIds: bulk.documents.map(({ id }) => id) };
  confirmAction({
    title: plural(bulk.documents.length, { one: `Reprocess # document?`, other: `Reprocess # documents?` }),
    text: t`They are read as a batch, with your organization's engine. Their present text serves until then.`,
    label: t`Reprocess`,
    done: t`Started. Follow it under Batches.`,
    submit: () => api.POST('/api/v1/batches/reprocess', { body }),
    onDone: bulk.onDone,
  });
}

/** A document that has failed can be reset only if it has passed the malware scan. */
const isExportable = (document: Bulk['documents'][number]): boolean =>
  ['ACTIVE', 'STORED', 'SUPERSEDED'].includes(document.status) || offers(document, 'reset');

/** Each action is offered for those of the selected documents that allow it, and ends the selection. */
export function BulkBar({
  selection,
  onExport,
}: {
  selection: DocumentSelection;
  onExport?(bulk: Bulk): void;
}): ReactNode {
  const { rows, selectAll, clear } = selection;
  const restore = useAction(({ documents }: Bulk) =>
    forAll(documents, 'restored', restoreDocument).then(clear),
  );
  const widen = useAction(async () => selectAll?.());
  const isShown = rows.length > 0;
  useEffect(() => {
    if (isShown) setTrayOpen(false);
  }, [isShown]);
  if (!isShown) return null;

  const button = (
    label: string,
    action: Offer | typeof isExportable,
    run: (bulk: Bulk) => void,
  ): ReactNode => {
    const documents = rows.filter((row) => (typeof action === 'string' ? offers(row, action) : action(row)));
    if (documents.length === 0) return null;
    return (
      <Button
        variant="default"
        size="xs"
        disabled={restore.isPending || widen.isPending}
        onClick={() => run({ documents, onDone: clear })}
      >
        {documents.length < rows.length ? `${label} (${formatNumber(documents.length)})` : label}
      </Button>
    );
  };
  return (
    <Paper
      role="toolbar"
      aria-label={t`Selected documents`}
      withBorder
      shadow="lg"
      p="xs"
      pos="sticky"
      bottom="calc(16px + var(--tray-height, 0px))"
      mx="auto"
    >
      <Group gap="xs">
        <Text fw={600} px="xs" role="status">
          <Trans>{formatNumber(rows.length)} selected</Trans>
        </Text>
        {selectAll && (
          <Button variant="subtle" size="xs" loading={widen.isPending} onClick={() => widen.mutate()}>
            <Trans>Select all pages</Trans>
          </Button>
        )}
        {button(t`Edit`, 'edit', openEdit)}
        {rows.some((row) => row.suggestedTitle && offers(row, 'edit')) &&
          button(t`Use titles`, 'edit', confirmTitles)}
        {onExport && button(t`Export`, isExportable, onExport)}
        {button(t`Reprocess`, 'extract', confirmReprocessing)}
        {button(t`Restore`, 'restore', restore.mutate)}
        {button(t`Delete`, 'delete', confirmDeletion)}
        <CloseButton aria-label={t`Clear the selection`} onClick={clear} />
      </Group>
    </Paper>
  );
}
