import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Anchor, Code, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { failureText } from '../../shared/errors/failures.ts';
import { Facts } from '../../shared/display/facts.tsx';
import { formatBytes, formatDate, formatDateTime } from '../../shared/display/format.ts';
import { about, type Document, queries } from '../api.ts';
import { CorrespondentLink } from '../documents/correspondent-link.tsx';
import { DocumentLink } from '../documents/document-link.tsx';
import { formatOf } from '../documents/formats.ts';
import { VISIBILITIES } from '../documents/metadata-form.tsx';
import { TypeName } from '../documents/vocabulary.ts';
import { MemberName } from '../members/member-name.tsx';
import { SetBy, SuggestedTitle, TagsWithSources } from './set-by.tsx';
import { useSuggestedFiling } from './suggestions.tsx';
import { Source } from './source.tsx';
import { describeOrigin } from '../stacks/plan.ts';
import { suggestedTitleOf } from '../documents/suggested-title.ts';

type Relative = {
  documentId: string | null;
  fileName: string | null;
  refusal?: string | null;
  refusalCode?: string | null;
};

function listOf(relatives: Relative[] = []): ReactNode {
  if (relatives.length === 0) return null;
  return (
    <Stack gap={4}>
      {relatives.map(({ documentId, fileName, refusal, refusalCode }, index) => (
        <div key={index}>
          <DocumentLink id={documentId}>{fileName ?? t`An attachment`}</DocumentLink>
          {refusal && ` (${failureText({ code: refusalCode, message: refusal })})`}
        </div>
      ))}
    </Stack>
  );
}

export function Details({ document }: { document: Document }): ReactNode {
  const { id, docType, documentDate, correspondent, setBy, folder, tags, sha256, batchId } = document;
  const suggestedTitle = suggestedTitleOf(document);
  const options = { enabled: document.scanVerdict === 'clean' };
  const related = queries.useQuery(
    'get',
    '/api/v1/documents/{documentId}/attachments',
    about(id),
    options,
  ).data;
  const suggested = useSuggestedFiling(document);
  const facts = {
    [t`Title`]: setBy.title === 'rule' && (
      <SetBy document={document} value="title">
        {document.title}
      </SetBy>
    ),
    [t`Suggested title`]: suggestedTitle && <SuggestedTitle document={document} title={suggestedTitle} />,
    [t({ message: 'From', context: 'sender' })]: setBy.correspondent && (
      <SetBy document={document} value="correspondent">
        {correspondent ? <CorrespondentLink {...correspondent} /> : t`Nobody`}
      </SetBy>
    ),
    [t`Type`]: docType && (
      <SetBy document={document} value="docType">
        <TypeName docType={docType} />
      </SetBy>
    ),
    [t`Suggested type`]: suggested.docType,
    [t`Date`]: setBy.documentDate && (
      <SetBy document={document} value="documentDate">
        {documentDate ? formatDate(documentDate) : t`None`}
      </SetBy>
    ),
    [t`Folder`]: setBy.folder && (
      <SetBy document={document} value="folder">
        {folder ? (
          <Anchor component={Link} to={`/documents?${new URLSearchParams({ folder })}`}>
            {folder}
          </Anchor>
        ) : (
          t`None`
        )}
      </SetBy>
    ),
    [t`Suggested folder`]: suggested.folder,
    [t`Tags`]: tags.length > 0 && <TagsWithSources document={document} />,
    [t`Suggested tags`]: suggested.tags,
    [t`Visibility`]: VISIBILITIES.find(({ value }) => value === document.visibility)?.label,
    [t`Source`]: <Source document={document} />,
    [t`External id`]: document.externalId,
    [t`Metadata`]: Object.keys(document.metadata).length > 0 && (
      <Code block>{JSON.stringify(document.metadata, null, 2)}</Code>
    ),
    [t`Uploader`]: <MemberName id={document.uploaderId} />,
    [t`Added`]: formatDateTime(document.createdAt),
    [t`Batch`]: batchId && (
      <Anchor component={Link} to={`/batches/${batchId}`}>
        <Trans>Show the batch</Trans>
      </Anchor>
    ),
    [t`Attachments`]: listOf(related?.attachments),
    [t`Came with`]: listOf(related?.mails),
    [t`Cut from`]: document.stackId && document.stackPages && (
      <DocumentLink id={document.stackId}>{describeOrigin(document.stackPages)}</DocumentLink>
    ),
    [t`File name`]: document.fileName,
    [t`Format`]: <span title={document.mediaType}>{formatOf(document.mediaType).name}</span>,
    [t`Size`]: formatBytes(document.size),
    [t`Pages`]: document.pageCount,
    [t`Text`]: document.lowConfidence && (
      <Text c="yellow">
        <Trans>The scan was hard to read, so it may have mistakes.</Trans>
      </Text>
    ),
    [t`Not read`]: document.unreadParts > 0 && (
      <Text c="yellow">
        {plural(document.unreadParts, { one: '# page or enclosed file', other: '# pages or enclosed files' })}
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
