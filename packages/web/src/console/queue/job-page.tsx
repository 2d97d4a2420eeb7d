import { t } from '@lingui/core/macro';
import { Anchor, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { jobName, laneName } from '../../shared/audit/platform-names.ts';
import { CodeBlock, Mono } from '../../shared/display/code.tsx';
import { Facts } from '../../shared/display/facts.tsx';
import { formatDateTime } from '../../shared/display/format.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { failureText } from '../../shared/errors/failures.ts';
import { Page, Panel } from '../../shared/layout/page.tsx';
import { LIVE, queries, type Schemas } from '../api.ts';
import { PRIORITIES, WAIT_REASONS } from '../labels.ts';
import { PageActions } from '../parts/actions.tsx';
import { StateBadge } from '../parts/cells.tsx';
import { documentPath } from '../paths.ts';
import { TenantName } from '../tenants/directory.tsx';
import { ActorName } from '../staff/actor-name.tsx';
import { Attempts, durationOf } from './attempts.tsx';
import { stateOf, useJobActions } from './job-actions.tsx';

type Job = Schemas['Job'];

const idFact = (id: string | null): ReactNode => id && <Mono>{id}</Mono>;

function JobFacts({ job }: { job: Job }): ReactNode {
  const { subjectId, startedAt, finishedAt } = job;
  const { documentId } = (job.payload ?? {}) as { documentId?: string };
  const linked = (id: string, to: string): ReactNode => (
    <Anchor component={Link} to={to}>
      {idFact(id)}
    </Anchor>
  );
  return (
    <Facts
      facts={{
        ID: idFact(job.id),
        [t`Type`]: <Mono>{job.type}</Mono>,
        [t`Tenant`]: <TenantName id={job.tenantId} />,
        [t`Document`]: documentId && linked(documentId, documentPath(documentId)),
        [t`Works on`]: !documentId && subjectId && linked(subjectId, `/admin/jobs?subjectId=${subjectId}`),
        [t`Lane`]: laneName(job.lane),
        [t`Priority`]: PRIORITIES[job.priority],
        [t`Waiting`]: job.waitReason && WAIT_REASONS[job.waitReason],
        [t`Attempts`]: job.attempts,
        [t`Created`]: formatDateTime(job.createdAt),
        [t`Due`]: !finishedAt && formatDateTime(job.runAt),
        [t`Started`]: startedAt && formatDateTime(startedAt),
        [t`Ended`]: finishedAt && formatDateTime(finishedAt),
        [t`Took`]: durationOf(job),
        [t`Created by`]: job.createdBy && <ActorName id={job.createdBy} />,
        [t`Worker`]: idFact(job.workerId),
        [t`Trace`]: idFact(job.traceparent),
      }}
    />
  );
}

function JsonPanel({ title, value }: { title: string; value: unknown }): ReactNode {
  if (value === null || value === undefined) return null;
  return (
    <Panel title={title}>
      <CodeBlock>{JSON.stringify(value, null, 2)}</CodeBlock>
    </Panel>
  );
}

function JobActions({ job }: { job: Job }): ReactNode {
  return <PageActions actions={useJobActions(job)} />;
}

export function JobPage(): ReactNode {
  const path = { jobId: useParams().jobId! };
  const query = queries.useQuery('get', '/api/v1/jobs/{jobId}', { params: { path } }, LIVE);
  const { data } = query;
  return (
    <Page
      title={data ? jobName(data.type) : t`Job`}
      parent={{ to: '/admin/jobs', label: t`Jobs` }}
      description={data && <StateBadge state={stateOf(data.status)} />}
      actions={data && <JobActions job={data} />}
    >
      <Loaded query={query}>
        {(job) => (
          <>
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <Panel title={t`Details`}>
                <JobFacts job={job} />
              </Panel>
              <Stack>
                {job.errorCode && (
                  <Panel title={t`Last error`}>
                    <Facts
                      facts={{
                        [t`Code`]: <Mono>{job.errorCode}</Mono>,
                        [t`Message`]: failureText({ code: job.errorCode, message: job.errorMessage }),
                      }}
                    />
                  </Panel>
                )}
                <JsonPanel title={t`Payload`} value={job.payload} />
                <JsonPanel title={t`Result`} value={job.result} />
              </Stack>
            </SimpleGrid>
            <Attempts attempts={job.history} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
