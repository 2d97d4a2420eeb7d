import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { about, type Document, queries, usePolicy } from '../api.ts';
import { editDocument } from '../documents/calls.ts';
import { offers } from '../documents/offers.ts';
import { suggestedFolderOf } from '../documents/type-names.ts';
import { TypeName, useTypes } from '../documents/vocabulary.ts';
import { fetchFolderAccess, FolderAudience } from '../sharing/folder-audience.tsx';

function Suggestion({ accept, children }: { accept(): Promise<unknown>; children: ReactNode }): ReactNode {
  const { isPending, mutate } = useAction(accept);
  return (
    <Button
      variant="default"
      size="compact-xs"
      maw="100%"
      h="auto"
      mih={22}
      styles={{ label: { whiteSpace: 'normal', lineHeight: 1.3 } }}
      loading={isPending}
      onClick={() => mutate()}
    >
      {children}
    </Button>
  );
}

/** One click moves the document, unless that shares it. The user is then told with whom, and asked. */
async function moveOrAsk(document: Document, folder: string, mayBeGranted: boolean): Promise<unknown> {
  const move = (): Promise<unknown> => editDocument(document, { folder });
  const grants = mayBeGranted ? await fetchFolderAccess([folder], document.folder) : [];
  if (!grants.some(({ isNew }) => isNew)) return move();
  const mayShare = document.rights.includes('manageAccess');
  openDialog(
    t`Move to ${folder}?`,
    <DialogForm label={t`Move and share`} submit={move} disabled={!mayShare}>
      <FolderAudience folder={folder} from={document.folder} mayShare={mayShare} />
    </DialogForm>,
  );
}

const row = (buttons: ReactNode[]): ReactNode => buttons.length > 0 && <Group gap={4}>{buttons}</Group>;

/** What was learned, and for an unfiled document the folder that its type or a classification rule suggests. */
export function useSuggestedFiling(document: Document): Record<'folder' | 'tags' | 'docType', ReactNode> {
  const { hasMemory, allowsWideSharing } = usePolicy();
  const isOpen = document.enrichment !== null && offers(document, 'edit');
  const isUnfiled = isOpen && !document.folder && document.docType !== null;
  const learned = queries.useQuery('get', '/api/v1/documents/{documentId}/suggestions', about(document.id), {
    enabled: isOpen && hasMemory,
  }).data;
  const verdict = queries.useQuery(
    'get',
    '/api/v1/documents/{documentId}/classification',
    about(document.id),
    {
      enabled: isUnfiled,
    },
  ).data;
  const { folders = [], tags = [], docTypes = [] } = (isOpen && learned) || {};
  const types = useTypes();
  const ofType =
    isUnfiled &&
    verdict &&
    types &&
    (verdict.ruleId || !folders.some(({ sure }) => sure)) &&
    suggestedFolderOf(verdict, types);
  const learnedFolders = folders.map(({ value }) => value);
  const ordered = verdict?.ruleId ? [ofType, ...learnedFolders] : [...learnedFolders, ofType];
  const names = new Set(ordered.filter((folder) => typeof folder === 'string'));
  return {
    folder: row(
      [...names].map((folder) => (
        <Suggestion key={folder} accept={() => moveOrAsk(document, folder, allowsWideSharing)}>
          <Trans>Move to {folder}</Trans>
        </Suggestion>
      )),
    ),
    tags: row(
      tags.map(({ value }) => (
        <Suggestion key={value} accept={() => editDocument(document, { addTags: [value] })}>
          <Trans>Add {value}</Trans>
        </Suggestion>
      )),
    ),
    docType: row(
      docTypes.map(({ value }) => (
        <Suggestion key={value} accept={() => editDocument(document, { docType: value })}>
          <Trans>
            Change to <TypeName docType={value} />
          </Trans>
        </Suggestion>
      )),
    ),
  };
}
