import { ok } from '@dpq/client';
import { Badge, Stack } from '@mantine/core';
import { IconServerOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CodeBlock, Mono } from '../../shared/display/code.tsx';
import { Facts } from '../../shared/display/facts.tsx';
import { formatDateTime, formatDuration, humanize } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { Page, Panel } from '../../shared/layout/page.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, LIVE, type Schemas } from '../api.ts';
import { useStats } from '../figures.ts';
import { StateBadge, TwoLines } from '../parts/cells.tsx';
import { Section } from '../parts/section.tsx';
import { Lanes, Load } from './lanes.tsx';

type Worker = Schemas['Worker'];

const COLUMNS: Column<Worker>[] = [
  { title: 'Host', cell: ({ host, pid }) => <TwoLines below={`Process ${pid}`}>{host}</TwoLines> },
  { title: 'Lane', cell: ({ lane }) => humanize(lane) },
  {
    title: 'State',
    cell: ({ dependenciesDown, running }) =>
      dependenciesDown.length > 0 ? (
        <Badge color="red">Down: {dependenciesDown.join(', ')}</Badge>
      ) : (
        <StateBadge state={running > 0 ? 'working' : 'idle'} />
      ),
  },
  {
    title: 'Slots',
    from: 'xs',
    cell: ({ running, slots }) => <Load used={running} of={slots} label="Share of the slots in use" />,
  },
  { title: 'Started', from: 'md', cell: ({ startedAt }) => <Time value={startedAt} /> },
  { title: 'Last seen', from: 'md', cell: ({ seenAt }) => <Time value={seenAt} /> },
];

function WorkerDetails({ id, info }: Worker): ReactNode {
  return (
    <Stack>
      <Facts facts={{ ID: <Mono>{id}</Mono> }} />
      {Object.keys(info).length > 0 && <CodeBlock>{JSON.stringify(info, null, 2)}</CodeBlock>}
    </Stack>
  );
}

function ScannerPanel(): ReactNode {
  const scanner = useStats().data?.scanner;
  if (!scanner) return null;
  const { engine, officialSignatures, signaturesVersion, signaturesBuiltAt, signatureAgeHours, warning } =
    scanner;
  return (
    <Panel title="Malware scanner">
      <Facts
        facts={{
          Engine: engine,
          Signatures: officialSignatures ? `Official, version ${signaturesVersion}` : 'No official ones',
          Built: signaturesBuiltAt && formatDateTime(signaturesBuiltAt),
          Age: signatureAgeHours && formatDuration(signatureAgeHours * 3600),
          Warning: warning,
        }}
      />
    </Panel>
  );
}

export function WorkersPage(): ReactNode {
  const pages = usePages(
    ['workers'],
    async () => ({ ...(await ok(api.GET('/api/v1/workers'))), nextCursor: null }),
    LIVE,
  );
  return (
    <Page
      title="Lanes and workers"
      description="Each lane has its own workers and caps, so a backlog in one never holds up another."
    >
      <Lanes />
      <Section title="Workers">
        <PagedTable
          label="Workers"
          pages={pages}
          columns={COLUMNS}
          rowName={({ lane, pid }) => `${lane} worker ${pid}`}
          details={(worker) => <WorkerDetails {...worker} />}
          empty={{ icon: IconServerOff, title: 'No worker is running', hint: 'Jobs wait until one starts.' }}
        />
      </Section>
      <ScannerPanel />
    </Page>
  );
}
