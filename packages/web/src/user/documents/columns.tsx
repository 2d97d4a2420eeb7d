import { plural, t } from '@lingui/core/macro';
import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatBytes, formatDate } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import type { Document } from '../api.ts';
import { MemberName } from '../members/member-name.tsx';
import { DocumentMenu } from './actions.tsx';
import { DocumentLink } from './document-link.tsx';
import classes from './documents.module.css';
import { RowLink } from './row-link.tsx';
import { isExtracted } from './status.ts';
import { isRightToLeft } from './text-thumbnail.ts';
import { Thumbnail } from './thumbnail.tsx';
import { TypeName } from './vocabulary.ts';
import { suggestedTitleOf } from './suggested-title.ts';

const MAX_TAGS = 2;

/** A right-to-left name is isolated, or it would draw the figure after it to its other side. */
const inLine = (facts: unknown[]): string =>
  facts
    .filter(Boolean)
    .map(String)
    .map((fact) => (isRightToLeft(fact) ? `\u2067${fact}\u2069` : fact))
    .join(' · ');

interface CaptionProps {
  document: Document;
  /** The sender and the date stand beside it in columns, except at phone width. */
  hasColumns?: boolean;
  amount?: string | null;
  noteCount?: number;
}

export function Caption({ document, hasColumns, amount, noteCount }: CaptionProps): ReactNode {
  const { id, title, correspondent, documentDate, folder, pageCount, size, version } = document;
  const origin = [correspondent?.name, documentDate && formatDate(documentDate), amount];
  const facts = [
    !hasColumns && (suggestedTitleOf(document) ?? correspondent?.name),
    folder,
    noteCount && plural(noteCount, { one: '# note', other: '# notes' }),
    version > 1 && t`Version ${version}`,
    pageCount && plural(pageCount, { one: '# page', other: '# pages' }),
    formatBytes(size),
  ];
  return (
    <div className={classes.name}>
      <div className={classes.cut} title={title}>
        <DocumentLink id={id}>{title}</DocumentLink>
      </div>
      {hasColumns && <div className={`${classes.origin} mantine-hidden-from-sm`}>{inLine(origin)}</div>}
      <div className={`${classes.cut} ${classes.facts}`}>{inLine(facts)}</div>
    </div>
  );
}

/** A cell's value on one line. */
export function Cut({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <div className={`${classes.cut} ${classes.value}`} title={title}>
      {children}
    </div>
  );
}

export function Tags({ tags, max = Infinity }: { tags: string[]; max?: number }): ReactNode {
  return (
    <div className={classes.tags} data-wraps={max === Infinity || undefined}>
      {tags.slice(0, max).map((tag) => (
        <RowLink
          key={tag}
          to={`/documents?${new URLSearchParams({ tag })}`}
          className={classes.cut}
          title={tag}
        >
          {tag}
        </RowLink>
      ))}
      {tags.length > max && <span>+{tags.length - max}</span>}
    </div>
  );
}

export function NameCell(props: CaptionProps): ReactNode {
  const { document } = props;
  return (
    <div className={classes.nameCell}>
      <Thumbnail
        documentId={document.id}
        mediaType={document.mediaType}
        isExtracted={isExtracted(document)}
        size="row"
      />
      <Caption {...props} />
    </div>
  );
}

export const COLUMNS = {
  name: { title: t`Name`, width: '100%', cell: (document) => <NameCell document={document} /> },
  type: {
    title: t`Type`,
    from: 'md',
    cell: ({ docType, splitState }) =>
      splitState && splitState !== 'declined' ? (
        <Badge color={splitState === 'split' ? 'gray' : 'yellow'}>
          {splitState === 'split' ? t`Split stack` : t`Stack to split`}
        </Badge>
      ) : (
        docType && (
          <Cut>
            <TypeName docType={docType} />
          </Cut>
        )
      ),
  },
  date: {
    title: t`Date`,
    from: 'sm',
    cell: ({ documentDate }) => documentDate && <Cut>{formatDate(documentDate)}</Cut>,
  },
  tags: { title: t`Tags`, from: 'lg', cell: ({ tags }) => <Tags tags={tags} max={MAX_TAGS} /> },
  uploader: {
    title: t`Uploader`,
    from: 'lg',
    cell: ({ uploaderId }) => (
      <Cut>
        <MemberName id={uploaderId} />
      </Cut>
    ),
  },
  added: { title: t`Added`, from: 'sm', cell: ({ createdAt }) => <Time value={createdAt} /> },
  deleted: { title: t`Deleted`, from: 'xs', cell: ({ archivedAt }) => <Time value={archivedAt} /> },
  menu: {
    title: t`Actions`,
    untitled: true,
    width: 52,
    cell: (document) => <DocumentMenu document={document} />,
  },
} satisfies Record<string, Column<Document>>;
