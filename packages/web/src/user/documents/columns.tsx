import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatBytes, formatDate, plural } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import type { Document } from '../api.ts';
import { MemberName } from '../members/member-name.tsx';
import { DocumentMenu } from './actions.tsx';
import { DocumentLink } from './document-link.tsx';
import classes from './documents.module.css';
import { isExtracted } from './status.ts';
import { Thumbnail } from './thumbnail.tsx';
import { TypeName } from './vocabulary.ts';

const MAX_TAGS = 2;

interface CaptionProps {
  document: Document;
  /** The sender and the date stand beside it in columns, except at phone width. */
  hasColumns?: boolean;
  amount?: string | null;
  noteCount?: number;
}

export function Caption({ document, hasColumns, amount, noteCount }: CaptionProps): ReactNode {
  const { id, title, suggestedTitle, correspondent, documentDate, folder, pageCount, size, version } =
    document;
  const origin = [correspondent?.name, documentDate && formatDate(documentDate), amount];
  const facts = [
    !hasColumns && (suggestedTitle ?? correspondent?.name),
    folder,
    noteCount && plural(noteCount, 'note'),
    version > 1 && `Version ${version}`,
    pageCount && plural(pageCount, 'page'),
    formatBytes(size),
  ];
  return (
    <div className={classes.name}>
      <Text component="div" truncate title={title}>
        <DocumentLink id={id}>{title}</DocumentLink>
      </Text>
      {hasColumns && (
        <Text size="xs" hiddenFrom="sm">
          {origin.filter(Boolean).join(' · ')}
        </Text>
      )}
      <Text size="xs" c="dimmed" truncate>
        {facts.filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}

export function Tags({ tags, max = Infinity }: { tags: string[]; max?: number }): ReactNode {
  return (
    <Group gap={4} w={max === Infinity ? undefined : 'max-content'}>
      {tags.slice(0, max).map((tag) => (
        <Badge
          key={tag}
          component={Link}
          to={`/documents?${new URLSearchParams({ tag })}`}
          color="gray"
          className={classes.tag}
        >
          {tag}
        </Badge>
      ))}
      {tags.length > max && <Badge color="gray">+{tags.length - max}</Badge>}
    </Group>
  );
}

export function NameCell(props: CaptionProps): ReactNode {
  const { document } = props;
  return (
    <Group gap="sm" wrap="nowrap">
      <Thumbnail
        documentId={document.id}
        mediaType={document.mediaType}
        isExtracted={isExtracted(document)}
        size="row"
      />
      <Caption {...props} />
    </Group>
  );
}

export const COLUMNS = {
  name: { title: 'Name', width: '100%', cell: (document) => <NameCell document={document} /> },
  type: {
    title: 'Type',
    from: 'md',
    cell: ({ docType, splitState }) =>
      splitState && splitState !== 'declined' ? (
        <Badge color={splitState === 'split' ? 'gray' : 'yellow'}>
          {splitState === 'split' ? 'Split stack' : 'Stack to split'}
        </Badge>
      ) : (
        docType && (
          <Text truncate maw={120}>
            <TypeName docType={docType} />
          </Text>
        )
      ),
  },
  date: {
    title: 'Date',
    from: 'sm',
    cell: ({ documentDate }) => documentDate && <Text truncate>{formatDate(documentDate)}</Text>,
  },
  tags: { title: 'Tags', from: 'lg', cell: ({ tags }) => <Tags tags={tags} max={MAX_TAGS} /> },
  uploader: {
    title: 'Uploader',
    from: 'lg',
    cell: ({ uploaderId }) => (
      <Text truncate maw={140}>
        <MemberName id={uploaderId} />
      </Text>
    ),
  },
  added: { title: 'Added', from: 'sm', cell: ({ createdAt }) => <Time value={createdAt} /> },
  deleted: { title: 'Deleted', from: 'xs', cell: ({ archivedAt }) => <Time value={archivedAt} /> },
  menu: {
    title: 'Actions',
    untitled: true,
    width: 52,
    cell: (document) => <DocumentMenu document={document} />,
  },
} satisfies Record<string, Column<Document>>;
