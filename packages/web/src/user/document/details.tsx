import { Anchor, Button, Code, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAction } from '../../shared/api/use-action.ts';
import { Facts } from '../../shared/display/facts.tsx';
import { formatBytes, formatDate, formatDateTime, plural } from '../../shared/display/format.ts';
import { about, type Document, queries } from '../api.ts';
import { editDocument } from '../documents/calls.ts';
import { Tags } from '../documents/columns.tsx';
import { CorrespondentLink } from '../documents/correspondent-link.tsx';
import { DocumentLink } from '../documents/document-link.tsx';
import { VISIBILITIES } from '../documents/metadata-form.tsx';
import { offers } from '../documents/offers.ts';
import { TypeName } from '../documents/vocabulary.ts';
import { MemberName } from '../members/member-name.tsx';
import { SetBy, SuggestedTitle } from './set-by.tsx';
import { Source } from './source.tsx';
import { describeRange } from '../stacks/plan.ts';

type Relative = { documentId: string | null; fileName: string | null; refusal?: string | null };

function listOf(relatives: Relative[] = []): ReactNode {
  if (relatives.length === 0) return null;
  return (
    <Stack gap={4}>
      {relatives.map(({ documentId, fileName, refusal }, index) => (
        <div key={index}>
          <DocumentLink id={documentId}>{fileName ?? 'An attachment'}</DocumentLink>
          {refusal && ` (${refusal})`}
        </div>
      ))}
    </Stack>
  );
}

/** Offers the folder that the document's type or a rule suggests, while it is in none. */
function useSuggestedFolder(document: Document): ReactNode {
  const enabled = !document.folder && document.docType !== null && offers(document, 'edit');
  const path = '/api/v1/documents/{documentId}/classification';
  const folder = queries.useQuery('get', path, about(document.id), { enabled }).data?.suggestedFolder;
  const move = useAction(() => editDocument(document, { folder }));
  if (!enabled || !folder) return null;
  return (
    <Button variant="default" size="compact-xs" loading={move.isPending} onClick={() => move.mutate()}>
      Move to {folder}
    </Button>
  );
}

export function Details({ document }: { document: Document }): ReactNode {
  const { id, docType, documentDate, correspondent, suggestedTitle, setBy, folder, tags, sha256, batchId } =
    document;
  const options = { enabled: document.scanVerdict === 'clean' };
  const related = queries.useQuery(
    'get',
    '/api/v1/documents/{documentId}/attachments',
    about(id),
    options,
  ).data;
  const suggestion = useSuggestedFolder(document);
  const facts = {
    'Suggested title': suggestedTitle && <SuggestedTitle document={document} title={suggestedTitle} />,
    From: setBy.correspondent && (
      <SetBy document={document} value="correspondent">
        {correspondent ? <CorrespondentLink {...correspondent} /> : 'Nobody'}
      </SetBy>
    ),
    Type: docType && (
      <SetBy document={document} value="docType">
        <TypeName docType={docType} />
      </SetBy>
    ),
    Date: setBy.documentDate && (
      <SetBy document={document} value="documentDate">
        {documentDate ? formatDate(documentDate) : 'None'}
      </SetBy>
    ),
    Folder: folder && (
      <Anchor component={Link} to={`/documents?${new URLSearchParams({ folder })}`}>
        {folder}
      </Anchor>
    ),
    'Suggested folder': suggestion,
    Tags: tags.length > 0 && <Tags tags={tags} />,
    Visibility: VISIBILITIES.find(({ value }) => value === document.visibility)?.label,
    Source: <Source document={document} />,
    Uploader: <MemberName id={document.uploaderId} />,
    Added: formatDateTime(document.createdAt),
    Batch: batchId && (
      <Anchor component={Link} to={`/batches/${batchId}`}>
        Show the batch
      </Anchor>
    ),
    Attachments: listOf(related?.attachments),
    'Came with': listOf(related?.mails),
    'Cut from': document.stackId && document.stackPages && (
      <DocumentLink id={document.stackId}>A stack, {describeRange(document.stackPages)}</DocumentLink>
    ),
    'File name': document.fileName,
    Format: document.mediaType,
    Size: formatBytes(document.size),
    Pages: document.pageCount,
    Text: document.lowConfidence && (
      <Text c="yellow">The scan was hard to read, so it may have mistakes.</Text>
    ),
    'Not read': document.unreadParts > 0 && (
      <Text c="yellow">
        {plural(document.unreadParts, 'page or enclosed file', 'pages or enclosed files')}
      </Text>
    ),
    'SHA-256': sha256 && (
      <Code p={0} bg="none">
        {sha256}
      </Code>
    ),
  };
  return <Facts facts={facts} />;
}
