import {
  IconArrowBackUp,
  IconDownload,
  IconEraser,
  IconFileAlert,
  IconFileTypePdf,
  IconMarkdown,
  IconPencil,
  IconPlayerPause,
  IconPlayerPlay,
  IconRefresh,
  IconScissors,
  IconTrash,
  IconVersions,
  IconX,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type NavigateFunction, useNavigate } from 'react-router';
import { toastError, toastWhile, useAction } from '../../shared/api/use-action.ts';
import { askForReason, confirmAction, openDialog } from '../../shared/forms/dialogs.tsx';
import { ActionMenu, type MenuAction } from '../../shared/lists/action-menu.tsx';
import { about, api, type Document } from '../api.ts';
import { pickFiles } from '../uploads/pickers.tsx';
import { addUploads } from '../uploads/upload-queue.ts';
import {
  cancelDocument,
  deleteDocument,
  deleteVersion,
  downloadDocument,
  downloadMarkdown,
  downloadSearchablePdf,
  resetDocument,
  restoreDocument,
} from './calls.ts';
import { ErasureForm } from './erasure-form.tsx';
import { MetadataForm } from './metadata-form.tsx';
import { type Offer, offers } from './offers.ts';
import { ExtractionForm } from './extraction-form.tsx';
import { hasPictures } from './pictures.ts';
import { isExtracted } from './status.ts';

export type Actions = Partial<
  Record<
    Offer | 'download' | 'searchablePdf' | 'markdown' | 'newVersion' | 'deleteVersion' | 'erase',
    MenuAction
  >
>;

const EXTRACT_LABELS: Partial<Record<Document['status'], string>> = {
  STORED: 'Read now',
  ACTIVE: 'Reprocess',
};

const hasEarlierVersions = ({ status, version }: Document): boolean => status === 'ACTIVE' && version > 1;
const isOneOfSeveral = ({ status, version }: Document): boolean =>
  status === 'SUPERSEDED' || (status !== 'ACTIVE' && version > 1);

function confirmVersionDeletion(document: Document): void {
  confirmAction({
    title: `Delete version ${document.version} of ${document.title}?`,
    text: 'It goes to the bin, and the version before it becomes current again.',
    label: 'Delete this version',
    done: 'Moved to the bin.',
    danger: true,
    submit: () => deleteVersion(document),
  });
}

function confirmDeletion(document: Document): void {
  confirmAction({
    title: isOneOfSeveral(document)
      ? `Delete version ${document.version} of ${document.title}?`
      : `Delete ${document.title}?`,
    text:
      document.scanVerdict === 'clean'
        ? `It goes to the bin${hasEarlierVersions(document) ? ' with all its versions' : ''}, and can be restored for 30 days.`
        : 'It never passed the security scan, so it cannot be restored.',
    label: 'Delete',
    done: 'Moved to the bin.',
    danger: true,
    submit: () => deleteDocument(document),
  });
}

function confirmCancellation(document: Document): void {
  confirmAction({
    title: `Stop the work on ${document.title}?`,
    text:
      document.status === 'ACTIVE'
        ? 'The document keeps the text that it has now.'
        : 'A file that has not passed the security scan yet must then be uploaded again.',
    label: 'Stop',
    danger: true,
    submit: () => cancelDocument(document),
  });
}

function markInError({ id, title }: Document, navigate: NavigateFunction): void {
  askForReason({
    title: `Was ${title} filed under the wrong person?`,
    text: 'It is hidden from everybody for good and its grants are revoked. You can then file it anew.',
    label: 'Mark as entered in error',
    danger: true,
    submit: (reason) =>
      api.POST('/api/v1/documents/{documentId}/entered-in-error', { ...about(id), body: { reason } }),
    onDone: () => void navigate(`/records/${id}`),
  });
}

function uploadVersion({ id: versionOf }: Document): void {
  pickFiles({}, (files) => void addUploads(files.map((file) => ({ file, options: { versionOf } }))));
}

/** What the user can do with a document now, in the order of its menu. */
export function useActions(document: Document): Actions {
  const restore = useAction(restoreDocument, 'Restored.');
  const reset = useAction(resetDocument);
  const navigate = useNavigate();
  const label = EXTRACT_LABELS[document.status] ?? 'Retry';

  const all: Actions = {
    download: {
      label: 'Download',
      icon: IconDownload,
      run: () => downloadDocument(document).catch(toastError),
    },
    searchablePdf: {
      label: 'Download as searchable PDF',
      icon: IconFileTypePdf,
      run: () => toastWhile('Preparing the PDF…', downloadSearchablePdf(document)),
    },
    markdown: {
      label: 'Download as Markdown',
      icon: IconMarkdown,
      run: () => downloadMarkdown(document).catch(toastError),
    },
    edit: {
      label: 'Edit',
      icon: IconPencil,
      run: () => openDialog('Edit details', <MetadataForm document={document} />),
    },
    newVersion: { label: 'Upload a new version', icon: IconVersions, run: () => uploadVersion(document) },
    split: {
      label: 'Split into documents',
      icon: IconScissors,
      run: () => navigate(`/documents/${document.id}/split`),
    },
    extract: {
      label,
      icon: document.status === 'STORED' ? IconPlayerPlay : IconRefresh,
      run: () =>
        openDialog(`${label}: ${document.title}`, <ExtractionForm document={document} label={label} />),
    },
    reset: { label: 'Keep it unread', icon: IconPlayerPause, run: () => reset.mutate(document) },
    markInError: {
      label: 'Entered in error',
      icon: IconFileAlert,
      danger: true,
      run: () => markInError(document, navigate),
    },
    restore: { label: 'Restore', icon: IconArrowBackUp, run: () => restore.mutate(document) },
    cancel: { label: 'Stop processing', icon: IconX, run: () => confirmCancellation(document) },
    deleteVersion: {
      label: 'Delete only this version',
      icon: IconTrash,
      danger: true,
      run: () => confirmVersionDeletion(document),
    },
    delete: { label: 'Delete', icon: IconTrash, danger: true, run: () => confirmDeletion(document) },
    erase: {
      label: 'Erase for good',
      icon: IconEraser,
      danger: true,
      run: () =>
        openDialog(
          `Erase ${document.title} for good?`,
          <ErasureForm document={document} navigate={navigate} />,
        ),
    },
  };
  const offered = [
    ...document.actions,
    offers(document, 'edit') && 'newVersion',
    offers(document, 'delete') && hasEarlierVersions(document) && 'deleteVersion',
    (offers(document, 'delete') || offers(document, 'restore')) && 'erase',
    document.scanVerdict === 'clean' && 'download',
    isExtracted(document) && 'markdown',
    isExtracted(document) && hasPictures(document.mediaType) && 'searchablePdf',
  ];
  return Object.fromEntries(Object.entries(all).filter(([action]) => offered.includes(action)));
}

export function DocumentMenu({ document }: { document: Document }): ReactNode {
  return <ActionMenu name={document.title} actions={Object.values(useActions(document))} />;
}
