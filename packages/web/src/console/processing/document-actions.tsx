import type { ReactNode } from 'react';
import { useMatch, useNavigate } from 'react-router';
import { askForReason, confirmAction } from '../../shared/forms/dialogs.tsx';
import { api, useIsAdmin } from '../api.ts';
import { type Actions, RowActions, useRunAction } from '../parts/actions.tsx';
import { documentPath, tabPath } from '../paths.ts';
import { nameOf } from '../labels.ts';

export interface Subject {
  id: string;
  fileName: string | null;
  state: string;
  replaced?: boolean;
}

/** What the signed-in person may do to a document in its state, the most usual action first. */
export function useDocumentActions(document: Subject): Actions {
  const isAdmin = useIsAdmin();
  const perform = useRunAction();
  const navigate = useNavigate();
  const isOnItsPage = useMatch(documentPath(document.id)) !== null;
  const name = nameOf(document);
  const params = { path: { documentId: document.id } };

  const post =
    (verb: 'retry' | 'cancel-retry' | 'notify-uploader' | 'extend-quarantine', done: string) => () =>
      perform(() => api.POST(`/api/v1/processing/documents/{documentId}/${verb}`, { params }), done);
  const retry = post('retry', `${name} is being retried.`);
  const notify = { label: 'Notify uploader', run: post('notify-uploader', 'The uploader has been told.') };

  const resolve = (): void =>
    askForReason({
      title: `Resolve ${name}?`,
      text: 'It is archived without being processed. Its uploader is told, and sees your reason.',
      label: 'Resolve',
      done: `${name} is resolved.`,
      submit: (reason) =>
        api.POST('/api/v1/processing/documents/{documentId}/resolve', { params, body: { reason } }),
    });

  const override = (): void =>
    askForReason({
      title: `Override the finding in ${name}?`,
      text: 'This one signature is waived for this one file, which is scanned again and released if nothing else is reported. clamd reports only its first match, so a waived signature can hide another.',
      label: 'Override and rescan',
      danger: true,
      done: `${name} is being scanned again.`,
      submit: (reason) =>
        api.POST('/api/v1/processing/documents/{documentId}/override', { params, body: { reason } }),
    });

  const remove = (): void =>
    confirmAction({
      title: `Delete ${name}?`,
      text: 'The file is removed from the store and the database. This cannot be undone.',
      label: 'Delete for good',
      danger: true,
      done: `${name} is deleted.`,
      submit: () => api.POST('/api/v1/processing/documents/{documentId}/delete-infected', { params }),
      onDone: () => isOnItsPage && void navigate(tabPath('quarantine'), { replace: true }),
    });

  switch (document.state) {
    case 'retrying':
      return [
        { label: 'Retry now', run: retry },
        { label: 'Cancel retry', run: post('cancel-retry', `${name} now needs attention.`) },
        { label: 'Resolve…', run: resolve },
      ];
    case 'needs_attention':
      return [
        !document.replaced && { label: 'Retry', run: retry },
        { label: 'Resolve…', run: resolve },
        notify,
      ];
    case 'infected':
      return [
        notify,
        { label: 'Keep 30 days longer', run: post('extend-quarantine', 'The quarantine is extended.') },
        isAdmin && !document.replaced && { label: 'False positive…', run: override },
        isAdmin && { label: 'Delete…', danger: true, run: remove },
      ];
    default:
      return [];
  }
}

export function DocumentActions({ document }: { document: Subject }): ReactNode {
  return <RowActions name={nameOf(document)} actions={useDocumentActions(document)} />;
}
