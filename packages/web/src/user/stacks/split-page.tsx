import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Alert, Button, Paper } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useAction } from '../../shared/api/use-action.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { confirmAction } from '../../shared/forms/dialogs.tsx';
import { Page } from '../../shared/layout/page.tsx';
import { about, api, type Document, queries, type Schemas } from '../api.ts';
import { offers } from '../documents/offers.ts';
import { LoadedPage } from '../loaded-page.tsx';
import { covers, pagesUpTo, planOf, rangesOf } from './plan.ts';
import { Strip } from './strip.tsx';
import { keepWhole, useSplit } from './use-split.ts';

function SplitForm({ document, split }: { document: Document; split: Schemas['Split'] }): ReactNode {
  const pageCount = document.pageCount ?? 1;
  const [plan, setPlan] = useState(() => planOf(split.ranges, pageCount));
  const isSplitOff = (page: number): boolean => split.parts.some(({ range }) => covers(range, page));
  const ranges = rangesOf(plan, pageCount, isSplitOff);
  const navigate = useNavigate();
  const back = (): void => void navigate(`/documents/${document.id}`);

  const isWhole = ranges.length === 1 && covers(ranges[0]!, 1) && covers(ranges[0]!, pageCount);
  const cut = useAction(
    async () => {
      await api.POST('/api/v1/documents/{documentId}/split', { ...about(document.id), body: { ranges } });
      back();
    },
    plural(ranges.length, { one: `# document is being made.`, other: `# documents are being made.` }),
  );
  const keep = useAction(() => keepWhole(document).then(back));
  const undo = (): void =>
    confirmAction({
      title: t`Undo the split?`,
      text: plural(split.parts.length, {
        one: `# part goes to the bin, and this file counts as one document again.`,
        other: `# parts go to the bin, and this file counts as one document again.`,
      }),
      label: t`Undo the split`,
      danger: true,
      submit: () => keepWhole(document),
      onDone: back,
    });

  const buttons = (
    <>
      {split.parts.length > 0 ? (
        <Button variant="default" onClick={undo}>
          <Trans>Undo the split</Trans>
        </Button>
      ) : (
        <Button variant="default" loading={keep.isPending} onClick={() => keep.mutate()}>
          <Trans>Keep as one document</Trans>
        </Button>
      )}
      <Button disabled={isWhole || ranges.length === 0} loading={cut.isPending} onClick={() => cut.mutate()}>
        {isWhole || ranges.length === 0
          ? t`Split`
          : plural(ranges.length, { one: `Make # document`, other: `Make # documents` })}
      </Button>
    </>
  );
  const isOffered = offers(document, 'split');
  return (
    <Page
      title={t`Split into documents`}
      parent={{ to: `/documents/${document.id}`, label: document.title }}
      description={
        pagesUpTo(pageCount).every(isSplitOff)
          ? t`Every page has been split off. To change a cut, delete the parts beside it and split their pages again, or undo the split.`
          : t`Set or remove a cut with the scissors, or drag it to another page. Untick a page to leave it out. The original is kept.`
      }
      actions={isOffered && buttons}
    >
      {isOffered ? (
        <Paper withBorder p="md" pl={4}>
          <Strip
            documentId={document.id}
            pageCount={pageCount}
            split={split}
            plan={plan}
            ranges={ranges}
            onChange={setPlan}
          />
        </Paper>
      ) : (
        <Alert color="yellow">
          <Trans>Only a PDF or a TIFF of several pages can be split, by somebody who may edit it.</Trans>
        </Alert>
      )}
    </Page>
  );
}

function SplitView({ document }: { document: Document }): ReactNode {
  return (
    <Loaded query={useSplit(document.id)}>
      {(split) => <SplitForm document={document} split={split} />}
    </Loaded>
  );
}

export function SplitPage(): ReactNode {
  const query = queries.useQuery('get', '/api/v1/documents/{documentId}', about(useParams().documentId!));
  return (
    <LoadedPage query={query}>{(document) => <SplitView key={document.id} document={document} />}</LoadedPage>
  );
}
