import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { CodeBlock, Mono } from '../../shared/display/code.tsx';
import { Facts } from '../../shared/display/facts.tsx';
import { formatDateTime } from '../../shared/display/format.ts';
import type { Schemas } from '../api.ts';
import { ERROR_TYPES, STAGES } from '../labels.ts';

type Failure = Omit<Schemas['FailedDocument'], 'state'>;

export const attemptsOf = ({ attemptCount, maxAttempts }: Failure): string =>
  maxAttempts ? `${attemptCount} of ${maxAttempts}` : String(attemptCount);

export function FailureDetails({ failure }: { failure: Failure }): ReactNode {
  const { errorMessage, errorCode, errorType, errorStack, stage, failedAt, nextRetryAt, storageKey } =
    failure;
  return (
    <Stack>
      <Facts
        facts={{
          Message: errorMessage,
          Code: errorCode && <Mono>{errorCode}</Mono>,
          Type: errorType && ERROR_TYPES[errorType],
          Stage: stage && STAGES[stage],
          Attempt: failure.attemptCount > 0 && attemptsOf(failure),
          'Last attempt': failedAt && formatDateTime(failedAt),
          'Next attempt': nextRetryAt && formatDateTime(nextRetryAt),
          'Storage key': storageKey && <Mono>{storageKey}</Mono>,
        }}
      />
      {errorStack && <CodeBlock>{errorStack}</CodeBlock>}
    </Stack>
  );
}
