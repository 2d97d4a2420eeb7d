import { ok } from '@dpq/client';
import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatPercent, humanize, plural } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { Paged } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, type Document, type Schemas } from '../api.ts';
import { ENGINES, formatCost } from '../documents/engines.ts';
import { ActorName } from '../members/member-name.tsx';
import { Entries, Entry } from '../../shared/display/entries.tsx';

type Run = Schemas['Extraction'];

const COLORS = { queued: 'blue', running: 'blue', succeeded: 'gray', failed: 'red', cancelled: 'gray' };

function outcomeOf({
  pages,
  ocrPages,
  recognizers,
  confidence,
  costCents,
  cached,
  consent,
  outdated,
}: Run): string {
  const engines = [recognizers?.paddle && 'PP-OCR', recognizers?.tesseract && 'Tesseract'].filter(Boolean);
  const facts = [
    pages && plural(pages, 'page'),
    ocrPages && `${ocrPages} by ${engines.join(' and ') || 'OCR'}`,
    ocrPages && confidence !== null && `${formatPercent(confidence)} confidence`,
    costCents && formatCost(costCents),
    outdated && 'by an older engine',
    cached && 'from the cache',
    consent && (consent.type === 'run' ? 'sent out with consent' : 'sent out with standing consent'),
  ];
  return facts.filter(Boolean).join(' · ');
}

function RunEntry({ run }: { run: Run }): ReactNode {
  const badge = run.current ? (
    <Badge color="green">In use</Badge>
  ) : (
    <Badge color={COLORS[run.status]}>{humanize(run.status)}</Badge>
  );
  return (
    <Entry title={`Engine: ${ENGINES[run.engine]}`} aside={badge}>
      <ActorName {...run.triggeredBy} /> · <Time value={run.createdAt} />
      <div>{outcomeOf(run)}</div>
      {run.error && (
        <Text size="xs" c="red">
          {run.error.message}
        </Text>
      )}
    </Entry>
  );
}

export function Runs({ document: { id: documentId } }: { document: Document }): ReactNode {
  const pages = usePages(['runs', { documentId }], (cursor) =>
    ok(
      api.GET('/api/v1/documents/{documentId}/extractions', {
        params: { path: { documentId }, query: { cursor } },
      }),
    ),
  );
  return (
    <Paged pages={pages} empty="It has not been read yet.">
      {(runs) => (
        <Entries label="Extraction runs">
          {runs.map((run) => (
            <RunEntry key={run.id} run={run} />
          ))}
        </Entries>
      )}
    </Paged>
  );
}
