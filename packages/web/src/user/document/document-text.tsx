import { ok } from '@dpq/client';
import { Button, Divider, Highlight } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import { Empty, Loaded } from '../../shared/display/states.tsx';
import { api, type Schemas } from '../api.ts';
import classes from './document.module.css';
import { scrollWithinViewer } from './scroll-within.ts';

interface DocumentTextProps {
  documentId: string;
  page: number;
  /** The words of a search hit. */
  marks: string[];
}

export function DocumentText({ documentId, page, marks }: DocumentTextProps): ReactNode {
  const query = useInfiniteQuery({
    queryKey: ['chunks', { documentId }],
    initialPageParam: undefined as string | undefined,
    queryFn({ pageParam: cursor }) {
      const params = { path: { documentId }, query: { cursor, limit: 200 } };
      return ok(api.GET('/api/v1/documents/{documentId}/chunks', { params }));
    },
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
  });
  const { data: chunks = [], hasNextPage, isFetching, isError, fetchNextPage } = query;

  const isWanted = (chunk: Schemas['Chunk']): boolean => (chunk.page ?? 1) >= page;
  const hit = chunks.find((chunk) => isWanted(chunk) && marks.some((mark) => chunk.text.includes(mark)));
  const target = hit ?? chunks.find(isWanted);
  const mustReadOn = hasNextPage && !isFetching && !isError && !(marks.length > 0 ? hit : target);
  useEffect(() => {
    if (mustReadOn) void fetchNextPage();
  }, [mustReadOn, fetchNextPage]);

  const start = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    scrollWithinViewer(start.current?.querySelector('mark') ?? start.current?.previousElementSibling);
  }, [target?.ordinal]);

  return (
    <div className={`${classes.viewport} ${classes.text}`} data-viewer tabIndex={0}>
      <Loaded query={query}>
        {() =>
          chunks.map((chunk, index) => (
            <Fragment key={chunk.ordinal}>
              {chunk.page && chunk.page !== chunks[index - 1]?.page && (
                <Divider label={`Page ${chunk.page}`} mb="sm" />
              )}
              <Highlight
                ref={chunk === target ? start : undefined}
                highlight={marks}
                highlightStyles={{ background: 'var(--highlight)', color: 'inherit' }}
                mb="sm"
                maw="80ch"
              >
                {chunk.text}
              </Highlight>
            </Fragment>
          ))
        }
      </Loaded>
      {query.data?.length === 0 && <Empty title="No text was found in this document" />}
      {hasNextPage && (
        <Button variant="default" loading={isFetching} onClick={() => fetchNextPage()}>
          Show more
        </Button>
      )}
    </div>
  );
}
