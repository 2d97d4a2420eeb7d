import { Button, CloseButton, Group, Paper, Text } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { formatNumber, plural } from '../../shared/display/format.ts';
import { confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { api } from '../api.ts';
import { setTrayOpen } from '../uploads/tray-state.ts';
import { type Bulk, BulkEditForm } from './bulk-edit-form.tsx';
import { deleteDocument, editDocument, restoreDocument } from './calls.ts';
import { forAll } from './for-all.ts';
import { type Offer, offers } from './offers.ts';
import type { DocumentSelection } from './use-document-list.ts';

const countOf = ({ documents }: Bulk): string => plural(documents.length, 'document');

function confirmDeletion(bulk: Bulk): void {
  confirmAction({
    title: `Delete ${countOf(bulk)}?`,
    text: 'They go to the bin with their versions. Those that passed the security scan can be restored for 30 days.',
    label: 'Delete',
    danger: true,
    submit: () => forAll(bulk.documents, 'deleted', deleteDocument),
    onDone: bulk.onDone,
  });
}

function confirmTitles({ documents, onDone }: Bulk): void {
  const untitled = documents.filter(({ suggestedTitle }) => suggestedTitle);
  confirmAction({
    title: `Give ${plural(untitled.length, 'document')} the suggested title?`,
    text: `Such as "${untitled[0]?.suggestedTitle}". A title that somebody has set stays.`,
    label: 'Use the titles',
    submit: () =>
      forAll(untitled, 'renamed', (document) => editDocument(document, { title: document.suggestedTitle! })),
    onDone,
  });
}

function confirmReprocessing(bulk: Bulk): void {
  const body = { name: `Reprocessing of ${countOf(bulk)}`, documentIds: bulk.documents.map(({ id }) => id) };
  confirmAction({
    title: `Reprocess ${countOf(bulk)}?`,
    text: "They are read as a batch, with your organization's engine. Their present text serves until then.",
    label: 'Reprocess',
    done: 'Started. Follow it under Batches.',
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
      aria-label="Selected documents"
      withBorder
      shadow="lg"
      p="xs"
      pos="sticky"
      bottom="calc(16px + var(--tray-height, 0px))"
      mx="auto"
    >
      <Group gap="xs">
        <Text fw={600} px="xs" role="status">
          {formatNumber(rows.length)} selected
        </Text>
        {selectAll && (
          <Button variant="subtle" size="xs" loading={widen.isPending} onClick={() => widen.mutate()}>
            Select all pages
          </Button>
        )}
        {button('Edit', 'edit', (bulk) => openDialog(`Edit ${countOf(bulk)}`, <BulkEditForm {...bulk} />))}
        {rows.some((row) => row.suggestedTitle && offers(row, 'edit')) &&
          button('Use titles', 'edit', confirmTitles)}
        {onExport && button('Export', isExportable, onExport)}
        {button('Reprocess', 'extract', confirmReprocessing)}
        {button('Restore', 'restore', restore.mutate)}
        {button('Delete', 'delete', confirmDeletion)}
        <CloseButton aria-label="Clear the selection" onClick={clear} />
      </Group>
    </Paper>
  );
}
