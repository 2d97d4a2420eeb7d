import { t } from '@lingui/core/macro';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { jobName } from '../../shared/audit/platform-names.ts';
import { CodeBlock, Mono } from '../../shared/display/code.tsx';
import { Facts } from '../../shared/display/facts.tsx';
import { formatDateTime, formatDuration } from '../../shared/display/format.ts';
import { Time } from '../../shared/display/time.tsx';
import { failureText } from '../../shared/errors/failures.ts';
import { type Column, DataTable } from '../../shared/lists/data-table.tsx';
import type { Schemas } from '../api.ts';
import { RowLink, StateBadge, TwoLines } from '../parts/cells.tsx';
import { Section } from '../parts/section.tsx';
import { jobPath } from '../paths.ts';
import { errorLabel } from '../labels.ts';

type Attempt = Schemas['Attempt'];

export function durationOf({
  startedAt,
  finishedAt,
}: Pick<Schemas['Job'], 'startedAt' | 'finishedAt'>): ReactNode {
  if (!startedAt || !finishedAt) return null;
  const duration = formatDuration((Date.parse(finishedAt) - Date.parse(startedAt)) / 1000);
  return <span style={{ whiteSpace: 'nowrap' }}>{duration}</span>;
}

export const ERROR_COLUMN: Column<Pick<Attempt, 'errorCode' | 'errorMessage'>> = {
  title: t`Error`,
  from: 'md',
  width: '21%',
  cell: ({ errorCode, errorMessage }) =>
    errorCode && (
      <TwoLines below={failureText({ code: errorCode, message: errorMessage })}>
        {errorLabel(errorCode)}
      </TwoLines>
    ),
};

const COLUMNS: Column<Attempt>[] = [
  { title: t`Job`, cell: ({ jobId, type }) => <RowLink to={jobPath(jobId)}>{jobName(type)}</RowLink> },
  { title: t`Attempt`, from: 'sm', cell: ({ attempt }) => attempt },
  { title: t`Outcome`, cell: ({ outcome }) => <StateBadge state={outcome} /> },
  ERROR_COLUMN,
  { title: t`Took`, from: 'sm', align: 'right', cell: durationOf },
  { title: t`Ended`, from: 'xs', align: 'right', cell: ({ finishedAt }) => <Time value={finishedAt} /> },
];

function AttemptDetails({
  startedAt,
  workerId,
  errorType,
  errorCode,
  errorMessage,
  errorStack,
}: Attempt): ReactNode {
  return (
    <Stack>
      <Facts
        facts={{
          [t`Started`]: formatDateTime(startedAt),
          [t`Worker`]: <Mono>{workerId}</Mono>,
          [t`Error`]: errorCode && <Mono>{[errorType, errorCode].filter(Boolean).join(' ')}</Mono>,
          [t`Message`]: errorMessage,
        }}
      />
      {errorStack && <CodeBlock>{errorStack}</CodeBlock>}
    </Stack>
  );
}

export function Attempts({ attempts }: { attempts: Attempt[] }): ReactNode {
  if (attempts.length === 0) return null;
  return (
    <Section title={t`Attempts`}>
      <DataTable
        label={t`Attempts`}
        rows={attempts}
        columns={COLUMNS}
        rowKey={({ jobId, finishedAt }) => jobId + finishedAt}
        rowName={({ type, attempt }) => t`attempt ${attempt} of ${jobName(type)}`}
        details={(attempt) => <AttemptDetails {...attempt} />}
      />
    </Section>
  );
}
