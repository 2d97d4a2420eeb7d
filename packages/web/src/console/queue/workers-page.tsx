import { ok } from '@dpq/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Badge, Stack } from '@mantine/core';
import { IconServerOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { laneName } from '../../shared/audit/platform-names.ts';
import { CodeBlock, Mono } from '../../shared/display/code.tsx';
import { Facts } from '../../shared/display/facts.tsx';
import { formatDateTime, formatDuration } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { Page, Panel } from '../../shared/layout/page.tsx';
import type { Column } from '../../shared/lists/data-table.tsx';
import { PagedTable } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { api, LIVE, type Schemas } from '../api.ts';
import { useStats } from '../figures.ts';
import { noProtection } from '../labels.ts';
import { StateBadge, TwoLines } from '../parts/cells.tsx';
import { Section } from '../parts/section.tsx';
import { Lanes, Load } from './lanes.tsx';

type Worker = Schemas['Worker'];

const COLUMNS: Column<Worker>[] = [
  { title: t`Host`, cell: ({ host, pid }) => <TwoLines below={t`Process ${pid}`}>{host}</TwoLines> },
  { title: t`Lane`, cell: ({ lane }) => laneName(lane) },
  {
    title: t`State`,
    cell: ({ dependenciesDown, running }) =>
      dependenciesDown.length > 0 ? (
        <Badge color="red">
          <Trans>Down: {dependenciesDown.join(', ')}</Trans>
        </Badge>
      ) : (
        <StateBadge state={running > 0 ? 'working' : 'idle'} />
      ),
  },
  {
    title: t`Slots`,
    from: 'xs',
    cell: ({ running, slots }) => <Load used={running} of={slots} label={t`Share of the slots in use`} />,
  },
  { title: t`Started`, from: 'md', cell: ({ startedAt }) => <Time value={startedAt} /> },
  { title: t`Last seen`, from: 'md', cell: ({ seenAt }) => <Time value={seenAt} /> },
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
    <Panel title={t`Malware scanner`}>
      <Facts
        facts={{
          [t`Engine`]: engine,
          [t`Signatures`]: officialSignatures
            ? t`Official, version ${signaturesVersion!}`
            : t`No official ones`,
          [t`Built`]: signaturesBuiltAt && formatDateTime(signaturesBuiltAt),
          [t`Age`]: signatureAgeHours && formatDuration(signatureAgeHours * 3600),
          [t`Warning`]: warning && noProtection(warning),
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
      title={t`Lanes and workers`}
      description={t`Each lane has its own workers and caps, so a backlog in one never holds up another.`}
    >
      <Lanes />
      <Section title={t`Workers`}>
        <PagedTable
          label={t`Workers`}
          pages={pages}
          columns={COLUMNS}
          rowName={({ lane, pid }) => t`${lane} worker ${pid}`}
          details={(worker) => <WorkerDetails {...worker} />}
          empty={{
            icon: IconServerOff,
            title: t`No worker is running`,
            hint: t`Jobs wait until one starts.`,
          }}
        />
      </Section>
      <ScannerPanel />
    </Page>
  );
}
