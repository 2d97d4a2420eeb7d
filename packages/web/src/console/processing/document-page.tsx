import { Anchor, Group, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { statusOf } from '../../shared/api/connection.ts';
import { EVENT_COLUMNS } from '../../shared/audit/audit-log.tsx';
import { type AuditEvent, EventDetails, eventTitle } from '../../shared/audit/event-details.tsx';
import { Mono } from '../../shared/display/code.tsx';
import { Facts } from '../../shared/display/facts.tsx';
import { formatBytes, formatDateTime } from '../../shared/display/format.ts';
import { Empty, Loaded } from '../../shared/display/states.tsx';
import { Page, Panel } from '../../shared/layout/page.tsx';
import { type Column, DataTable } from '../../shared/lists/data-table.tsx';
import { LIVE, queries, type Schemas } from '../api.ts';
import { PageActions } from '../parts/actions.tsx';
import { StateBadge } from '../parts/cells.tsx';
import { Section } from '../parts/section.tsx';
import { PROCESSING_PATH } from '../paths.ts';
import { Attempts } from '../queue/attempts.tsx';
import { ActorName } from '../staff/actor-name.tsx';
import { useDocumentActions } from './document-actions.tsx';
import { FailureDetails } from './failure-details.tsx';
import { nameOf, STAGES, WAIT_REASONS } from '../labels.ts';

type Detail = Schemas['DocumentDetail'];

const PARENT = { to: PROCESSING_PATH, label: 'Document processing' };

const COLUMNS: Column<AuditEvent>[] = [
  EVENT_COLUMNS.time,
  EVENT_COLUMNS.event,
  { title: 'By', from: 'sm', cell: ({ actorType, actorId }) => <ActorName type={actorType} id={actorId} /> },
  EVENT_COLUMNS.status,
];

const when = (iso: string | null): string | null => iso && formatDateTime(iso);

function stateOf({ status, nextRetryAt }: Detail): string {
  if (status !== 'PROCESSING_FAILED') return status.toLowerCase();
  return nextRetryAt ? 'retrying' : 'needs_attention';
}

function FilePanel({ document }: { document: Detail }): ReactNode {
  const { id, tenant, uploader } = document;
  return (
    <Panel title="File">
      <Facts
        facts={{
          ID: <Mono>{id}</Mono>,
          Tenant: `${tenant.name} (${tenant.slug})`,
          Uploader: `${uploader.name}, ${uploader.email}`,
          Format: document.mediaType,
          Size: formatBytes(document.size),
          Pages: document.pageCount,
          Uploaded: when(document.createdAt),
          Replaced: document.replaced && 'The same file was uploaded again, so this one cannot be processed.',
        }}
      />
    </Panel>
  );
}

function ProcessingPanel({ document }: { document: Detail }): ReactNode {
  const { scan, stage, progress, waitReason } = document;
  return (
    <Panel title="Scan and processing">
      <Facts
        facts={{
          Verdict: scan.verdict ? <StateBadge state={scan.verdict} /> : 'Not scanned yet',
          Signature: scan.signature,
          Waived: scan.waivedSignatures.join(', '),
          Engine: scan.engine,
          Scanned: when(scan.scannedAt),
          Deletion: when(scan.quarantineUntil),
          Stage: stage && `${STAGES[stage]}${progress ? `, ${progress}%` : ''}`,
          Waiting: waitReason && WAIT_REASONS[waitReason],
          Started: when(document.processingStartedAt),
          Completed: when(document.completedAt),
        }}
      />
    </Panel>
  );
}

function DocumentView({ document }: { document: Detail }): ReactNode {
  const state = stateOf(document);
  const actions = useDocumentActions({ ...document, state });
  const description = (
    <Group gap="sm">
      <StateBadge state={state} />
      <Anchor component={Link} to={`/admin/jobs?subjectId=${document.id}`}>
        Its jobs
      </Anchor>
    </Group>
  );
  return (
    <Page
      title={nameOf(document)}
      parent={PARENT}
      description={description}
      actions={<PageActions actions={actions} />}
    >
      {document.errorCode && state !== 'infected' && (
        <Panel title="Error">
          <FailureDetails failure={document} />
        </Panel>
      )}
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <FilePanel document={document} />
        <ProcessingPanel document={document} />
      </SimpleGrid>
      <Attempts attempts={document.attempts} />
      <Section title="Events">
        <DataTable
          label="Events"
          rows={document.events}
          columns={COLUMNS}
          rowName={({ event }) => eventTitle(event)}
          details={(event) => <EventDetails event={event} />}
        />
      </Section>
    </Page>
  );
}

export function DocumentPage(): ReactNode {
  const path = { documentId: useParams().documentId! };
  const query = queries.useQuery(
    'get',
    '/api/v1/processing/documents/{documentId}',
    { params: { path } },
    LIVE,
  );
  if (query.data && !query.error) return <DocumentView document={query.data} />;
  const events = (
    <Anchor component={Link} to={`/admin/audit?documentId=${path.documentId}`}>
      Look in the audit log
    </Anchor>
  );
  return (
    <Page title="Document" parent={PARENT}>
      {statusOf(query.error) === 404 ? (
        <Empty
          title="There is no such document"
          hint="If it was purged, its events remain."
          action={events}
        />
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </Page>
  );
}
