import { Alert, Box, Button, Paper } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'react-router';
import { useAction } from '../../shared/api/use-action.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { Time } from '../../shared/display/time.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { about, api, type Document, queries, type Schemas, type PageRegion } from '../api.ts';
import classes from '../document/document.module.css';
import { Viewer } from '../document/viewer.tsx';
import { ChangesSinceApproval } from '../fields/changes-since-approval.tsx';
import { FieldInputs } from '../fields/field-inputs.tsx';
import { NoFields } from '../fields/fields-panel.tsx';
import { useCorrections } from '../fields/use-corrections.ts';
import { type Invoice, useInvoice } from '../fields/use-invoice.ts';
import { Warnings } from '../fields/warnings.tsx';
import { LoadedPage } from '../loaded-page.tsx';
import { MemberName } from '../members/member-name.tsx';
import { StackNotice } from '../stacks/stack-notice.tsx';
import { Decision } from './decision.tsx';
import { useClaim } from './use-claim.ts';
import { aboutReview } from './use-next-review.ts';

type Review = Schemas['Review'];

function ReviewPanes({
  review,
  document,
  invoice,
}: {
  review: Review;
  document: Document;
  invoice: Invoice | null;
}): ReactNode {
  const [page, setPage] = useState(1);
  const [region, setRegion] = useState<PageRegion>();
  const corrections = useCorrections(invoice);
  const isPending = review.state === 'pending';
  const refusal = useClaim(review.id, isPending);
  const mayDecide = isPending && !refusal;

  const show = (next: PageRegion): void => {
    setRegion(next);
    if (next.page) setPage(next.page);
  };
  return (
    <>
      {invoice && <Warnings invoice={invoice} corrections={corrections} />}
      {refusal && <Alert color="yellow">{refusal.message}</Alert>}
      {invoice && <ChangesSinceApproval invoice={invoice} />}
      <StackNotice document={document} />
      <div className={classes.split}>
        <Viewer document={document} page={page} onPage={setPage} region={region} />
        <Paper component="section" aria-label="Fields" withBorder style={{ overflow: 'clip' }}>
          <Box p="md">
            {invoice ? (
              <FieldInputs
                invoice={invoice}
                corrections={corrections}
                readOnly={!mayDecide}
                onSelect={show}
                autoFocus
              />
            ) : (
              <NoFields document={document} />
            )}
          </Box>
          {mayDecide && <Decision reviewId={review.id} invoice={invoice} corrections={corrections} />}
        </Paper>
      </div>
    </>
  );
}

function ReviewStatus({ review }: { review: Review }): ReactNode {
  if (review.state === 'pending') {
    return (
      <>
        Uploaded by <MemberName id={review.uploaderId} /> · {review.overdue ? 'Was due' : 'Due'}{' '}
        <Time value={review.dueAt} />
        {review.invoiceState === 'approved' && ' · Another upload of this file is approved already'}
        {review.sampled && ' · A routine invoice, drawn as a sample'}
      </>
    );
  }
  return (
    <>
      {review.state === 'approved' ? 'Approved' : 'Rejected'}{' '}
      {review.decidedBy ? (
        <>
          by <MemberName id={review.decidedBy} />
        </>
      ) : (
        'automatically'
      )}{' '}
      · <Time value={review.decidedAt} />
      {review.reason && ` · ${review.reason}`}
    </>
  );
}

function ReviewView({ review }: { review: Review }): ReactNode {
  const document = queries.useQuery('get', '/api/v1/documents/{documentId}', about(review.documentId));
  const invoice = useInvoice(review.documentId);
  const both = {
    data:
      document.data && invoice.data !== undefined
        ? { document: document.data, invoice: invoice.data }
        : undefined,
    error: document.isLoadingError || invoice.isLoadingError ? (document.error ?? invoice.error) : null,
    refetch: () => Promise.all([document.refetch(), invoice.refetch()]),
  };
  const reopen = useAction(
    () => api.POST('/api/v1/reviews/{reviewId}/reopen', aboutReview(review.id)),
    'It waits for review again.',
  );
  const actions = (
    <>
      {review.state !== 'pending' && invoice.data?.canCorrect && (
        <Button variant="default" loading={reopen.isPending} onClick={() => reopen.mutate()}>
          {review.state === 'approved' ? 'Undo approval' : 'Undo rejection'}
        </Button>
      )}
      <Button component={Link} to={`/documents/${review.documentId}`} variant="default">
        Open the document
      </Button>
    </>
  );
  return (
    <Page
      title={review.fileName}
      parent={{ to: '/reviews', label: 'Review' }}
      description={<ReviewStatus review={review} />}
      actions={actions}
    >
      <Loaded query={both}>{(loaded) => <ReviewPanes review={review} {...loaded} />}</Loaded>
    </Page>
  );
}

export function ReviewPage(): ReactNode {
  const query = queries.useQuery('get', '/api/v1/reviews/{reviewId}', aboutReview(useParams().reviewId!));
  return <LoadedPage query={query}>{(review) => <ReviewView key={review.id} review={review} />}</LoadedPage>;
}
