import { Anchor, Code, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts } from '../../shared/display/facts.tsx';
import { formatBytes, formatDate, formatDateTime, plural } from '../../shared/display/format.ts';
import { about, type Document, queries } from '../api.ts';
import { CorrespondentLink } from '../documents/correspondent-link.tsx';
import { DocumentLink } from '../documents/document-link.tsx';
import { VISIBILITIES } from '../documents/metadata-form.tsx';
import { TypeName } from '../documents/vocabulary.ts';
import { MemberName } from '../members/member-name.tsx';
import { SetBy, SuggestedTitle, TagsWithSources } from './set-by.tsx';
import { useSuggestedFiling } from './suggestions.tsx';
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
  const suggested = useSuggestedFiling(document);
  const facts = {
    Title: setBy.title === 'rule' && (
      <SetBy document={document} value="title">
        {document.title}
      </SetBy>
    ),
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
    'Suggested type': suggested.docType,
    Date: setBy.documentDate && (
      <SetBy document={document} value="documentDate">
        {documentDate ? formatDate(documentDate) : 'None'}
      </SetBy>
    ),
    Folder: setBy.folder && (
      <SetBy document={document} value="folder">
        {folder ? (
          <Anchor component={Link} to={`/documents?${new URLSearchParams({ folder })}`}>
            {folder}
          </Anchor>
        ) : (
          'None'
        )}
      </SetBy>
    ),
    'Suggested folder': suggested.folder,
    Tags: tags.length > 0 && <TagsWithSources document={document} />,
    'Suggested tags': suggested.tags,
    Visibility: VISIBILITIES.find(({ value }) => value === document.visibility)?.label,
    Source: <Source document={document} />,
    'External id': document.externalId,
    Metadata: Object.keys(document.metadata).length > 0 && (
      <Code block>{JSON.stringify(document.metadata, null, 2)}</Code>
    ),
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
